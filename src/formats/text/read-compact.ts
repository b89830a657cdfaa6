import { EAST, NORTH, SOUTH, WEST } from '../../grid/directions.ts';
import { BLOCK, type Maze } from '../../maze/maze.ts';
import { checkCellCount } from '../../options/limits.ts';
import { quote } from '../../options/maze-error.ts';
import { greatestCommonDivisor } from '../divisor.ts';
import { type ParseOptions, refuseOptions } from '../options.ts';
import { thinMaze } from '../tile-map.ts';
import { isBlank, type Line, refuseLine, unindent, widthOf } from './lines.ts';
import { BOX_POSTS } from './symbols.ts';

// Two forms of thin-wall text take one line for each row, and so leave no room for marks.
//
//   ┌─┬╴╷   Each character is a post,        _ _ _    An underscore is the floor of its cell,
//   │╷╵┌┤   with the walls that meet it.    |_  | |   and a bar is the wall beside it.

const armsOf = (symbol = ' ') => Math.max(0, BOX_POSTS.indexOf(symbol));
const hasArm = (symbol: string | undefined, side: number) => (armsOf(symbol) & (1 << side)) !== 0;

/** Whether box-drawing has corners on lines that would otherwise be those of rooms. */
export function isCompactBoxes(lines: readonly Line[]): boolean {
  const drawn = lines.filter((line) => !isBlank(line));
  return drawn.some(({ text }, i) => i % 2 === 1 && /[┌┐└┘├┤┬┴┼╵╷]/.test(text)) && !hasTallRooms(drawn);
}

/** Whether lines of rooms come between all the lines of posts, however many. */
function hasTallRooms(lines: readonly Line[]): boolean {
  const posts = lines.map(({ text }) => /[─┌┐└┘├┤┬┴┼╵╷╴╶]/.test(text));
  return posts.every((has, i) => !(has && posts[i + 1]));
}

/** The lines of a maze of underscores and bars, from its top wall on, if that is what the text is. */
export function underscoreLines(all: readonly Line[]): Line[] | undefined {
  const lines = all.filter((line) => !isBlank(line));
  const first = lines.findIndex(
    ({ text }, i) => /^[ ._]*_[ ._]*$/.test(text) && /^[ ._|]*\|[ ._|]*$/.test(lines[i + 1]?.text ?? ''),
  );
  const last = lines.findLastIndex(({ text }) => /[_|].*[_|]/.test(text) && /_/.test(text) && !/\p{L}{2}/u.test(text));
  return first >= 0 && last > first ? lines.slice(first, last + 1) : undefined;
}

/** The distance between the columns that have upright walls. Any other symbol than `allowed` is refused. */
function pitchOf(lines: readonly Line[], allowed: string, isUpright: (symbol: string) => boolean): number {
  let pitch = 0;
  for (const line of lines) {
    [...line.text.trimEnd()].forEach((symbol, column) => {
      if (isUpright(symbol)) pitch = greatestCommonDivisor(column, pitch);
      if (allowed.includes(symbol)) return;
      const advice =
        'this form has no room for marks, so remove it and give the ends as options (--start X,Y --goal X,Y)';
      refuseLine(line, `unknown symbol ${quote(symbol)} in column ${column + 1 + (line.indent ?? 0)}; ${advice}`);
    });
  }
  return pitch || refuseLine(lines[0], 'the maze has no side walls', 'bad-file');
}

/** A maze from its walls: whether each post has one to its east, and one to its south. */
function mazeOfWalls(
  lines: readonly Line[],
  pitch: number,
  hasWall: (x: number, y: number, side: number) => boolean,
): Maze {
  const [columns, rows] = [Math.round((widthOf(lines) - 1) / pitch), lines.length - 1];
  checkCellCount(columns * rows, `a maze of ${columns} by ${rows}`);
  const [width, height] = [2 * columns + 1, 2 * rows + 1];
  const tiles = new Uint8Array(width * height);
  for (let y = 0; y <= rows; y++) {
    for (let x = 0, post = 2 * y * width; x <= columns; x++, post += 2) {
      if (x < columns && hasWall(x, y, EAST)) tiles[post + 1] = BLOCK;
      if (y < rows && hasWall(x, y, SOUTH)) tiles[post + width] = BLOCK;
    }
  }
  const maze = thinMaze({ width, height, tiles });
  if (maze.openings.length <= Math.max(2, (columns + rows) / 2)) return maze;
  return refuseLine(lines[lines.length - 1], 'the maze stops here, without a whole outer wall', 'bad-file');
}

export function readCompactBoxes(source: readonly Line[], options: ParseOptions): Maze {
  refuseOptions(options, [], 'compact box-drawing');
  const lines = unindent(source.filter((line) => !isBlank(line)));
  const pitch = pitchOf(lines, ` ${BOX_POSTS}`, (symbol) => hasArm(symbol, NORTH) || hasArm(symbol, SOUTH));
  return mazeOfWalls(lines, pitch, (x, y, side) => {
    const [{ text }, column] = [lines[y], x * pitch];
    if (side === SOUTH) return hasArm(text[column], SOUTH) && hasArm(lines[y + 1].text[column], NORTH);
    return pitch > 1
      ? hasArm(text[column + 1], EAST) && hasArm(text[column + pitch - 1], WEST)
      : hasArm(text[column], EAST) && hasArm(text[column + 1], WEST);
  });
}

export function readUnderscores(source: readonly Line[], options: ParseOptions): Maze {
  refuseOptions(options, [], 'text of underscores and bars');
  const lines = unindent(source);
  const pitch = pitchOf(lines, ' ._|', (symbol) => symbol === '|');
  if (pitch < 2) refuseLine(lines[1], 'the bars are not in columns with room between them', 'bad-file');
  return mazeOfWalls(lines, pitch, (x, y, side) =>
    side === SOUTH ? lines[y + 1].text[x * pitch] === '|' : lines[y].text[x * pitch + 1] === '_',
  );
}
