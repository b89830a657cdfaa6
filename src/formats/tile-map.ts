import { Grid } from '../grid/grid.ts';
import { SQUARE_STEPS } from '../grid/square.ts';
import { linkOpenCells } from '../maze/blocks.ts';
import { blockEnds, type Marks, settleEnds } from '../maze/ends.ts';
import { ABSENT, Maze, OPEN, type Opening } from '../maze/maze.ts';
import type { Seed } from '../options/declare.ts';

/** What the readers of text and pictures find: a rectangle of `OPEN`, `BLOCK` and `ABSENT`, and marked tiles. */
export interface TileMap extends Marks {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
  readonly seed?: Seed;
}

const SIDES = [0, 1, 2, 3];

/** Each tile is a cell. */
export function blockMaze(map: TileMap): Maze {
  const { width, height, tiles: fill, seed } = map;
  const grid = new Grid({ shape: 'square', width, height, storeys: 1 });
  const { start, goals, openings } = blockEnds(grid, fill, map);
  const opened = new Set(openings.map(({ cell }) => cell));
  const masked = fill.includes(ABSENT);
  const intoMask = [...new Set([start, ...goals])].flatMap((cell) => {
    const side = SIDES.find((outward) => (fill[grid.neighbor(cell, outward)] ?? ABSENT) === ABSENT);
    return masked && side !== undefined && !opened.has(cell) ? [{ cell, side }] : [];
  });
  const linkBits = linkOpenCells(grid, fill);
  return new Maze({ grid, walls: 'block', fill, linkBits, start, goals, openings: [...openings, ...intoMask], seed });
}

/** Room x,y is tile 2x + 1, 2y + 1, and the tiles beside it are its walls. A mark in a wall goes to a room beside it. */
export function thinMaze(map: TileMap): Maze {
  const { tiles, seed } = map;
  const width = map.width >> 1;
  const height = map.height >> 1;
  const grid = new Grid({ shape: 'square', width, height, storeys: 1 });
  const fill = new Uint8Array(grid.cellCount);
  const linkBits = new Uint8Array(grid.cellCount);
  const openings: Opening[] = [];
  for (let cell = 0, y = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const room = (2 * y + 1) * map.width + 2 * x + 1;
      fill[cell] = tiles[room];
      for (let side = 0; side < SIDES.length && fill[cell] === OPEN; side++) {
        const step = SQUARE_STEPS[side];
        const toWall = step[1] * map.width + step[0];
        if (tiles[room + toWall] !== OPEN) continue;
        const beyond = grid.cellAt(x + step[0], y + step[1]) < 0 ? ABSENT : tiles[room + 2 * toWall];
        if (beyond === OPEN) linkBits[cell] |= 1 << side;
        else if (beyond === ABSENT) openings.push({ cell, side });
      }
    }
  }
  const roomOf = (tile: number) =>
    grid.cellAt(Math.min((tile % map.width) >> 1, width - 1), Math.min((tile / map.width) >> 1, height - 1));
  const marks = {
    start: map.start === undefined ? undefined : roomOf(map.start),
    goals: [...new Set(map.goals?.map(roomOf))],
  };
  const ends = settleEnds(
    fill,
    openings.map(({ cell }) => cell),
    marks,
  );
  return new Maze({ grid, walls: 'thin', fill, linkBits, openings, seed, ...ends });
}
