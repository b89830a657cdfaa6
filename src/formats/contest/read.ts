import { SQUARE_STEPS } from '../../grid/square.ts';
import { Maze } from '../../maze/maze.ts';
import { checkCellCount } from '../../options/limits.ts';
import { MazeError } from '../../options/maze-error.ts';
import { type ParseOptions, refuseOptions } from '../options.ts';
import type { Reading, Source } from '../source.ts';
import { isBlank, refuseLine, splitLines } from '../text/lines.ts';
import { thinMaze } from '../tile-map.ts';
import { contestEnds, NUM_LINE } from './layout.ts';

/** `walls` has each cell's bits, column by column. Neighbours must agree about the wall between them. */
function contestMaze(columns: number, rows: number, walls: Uint8Array): Maze {
  const [width, height] = [2 * columns + 1, 2 * rows + 1];
  const tiles = new Uint8Array(width * height);
  const seen = new Uint8Array(tiles.length);
  for (let i = 0; i < walls.length; i++) {
    const [x, y] = [Math.floor(i / rows), i % rows];
    SQUARE_STEPS.forEach(([across, down], side) => {
      const tile = (2 * (rows - y) - 1 + down) * width + 2 * x + 1 + across;
      const wall = (walls[i] >> side) & 1;
      if (seen[tile]++ && tiles[tile] !== wall) {
        throw new MazeError(
          'bad-file',
          `cells ${x},${y} and ${x + across},${y - down} disagree about the wall between them`,
        );
      }
      tiles[tile] = wall;
    });
  }
  return new Maze({ ...thinMaze({ width, height, tiles }), ...contestEnds(columns, rows) });
}

export function readMaz({ bytes }: Source, options: ParseOptions): Reading {
  refuseOptions(options, [], 'a contest maze');
  const side = Math.sqrt(bytes.length);
  checkCellCount(4 * bytes.length, `a maze of ${side} by ${side}`);
  return { maze: contestMaze(side, side, bytes) };
}

export function readNum(source: Source, options: ParseOptions): Reading {
  refuseOptions(options, [], 'a contest maze');
  const all = splitLines(source.text()).filter((line) => !isBlank(line) && /[^\s,;]/.test(line.text));
  const isCell = ({ text }: { text: string }) => NUM_LINE.test(text);
  const lines = all.slice(all.findIndex(isCell), all.findLastIndex(isCell) + 1);
  const cells = lines.map((line) => {
    const [, x, y, sides] =
      NUM_LINE.exec(line.text) ?? refuseLine(line, 'a cell needs x, y and four walls of 0 or 1', 'bad-file');
    return {
      line,
      x: Number(x),
      y: Number(y),
      bits: [...sides.replace(/\D/g, '')].reduce((bits, wall, side) => bits | (Number(wall) << side), 0),
    };
  });
  const [columns, rows] = (['x', 'y'] as const).map((axis) =>
    cells.reduce((most, cell) => Math.max(most, cell[axis] + 1), 0),
  );
  if (cells.length !== columns * rows) {
    throw new MazeError(
      'bad-file',
      `the file lists ${cells.length} cells, and a maze of ${columns} by ${rows} has ${columns * rows}`,
    );
  }
  const UNLISTED = 255;
  const walls = new Uint8Array(cells.length).fill(UNLISTED);
  for (const { line, x, y, bits } of cells) {
    if (walls[x * rows + y] !== UNLISTED) refuseLine(line, `cell ${x},${y} is listed twice`, 'bad-file');
    walls[x * rows + y] = bits;
  }
  return { maze: contestMaze(columns, rows, walls) };
}
