import { BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { solve } from '../../solve/solve.ts';
import type { ParseOptions } from '../options.ts';
import { blobsOf } from '../picture/blobs.ts';
import { type Line, refuseLine } from './lines.ts';

// In a table of 0 and 1, 1 is wall. Many programs mean the opposite, and without an outer wall only the layout can tell.

/** The fills of the top, bottom, left and right sides. */
function sidesOf({ width, height, fill }: Maze): Uint8Array[] {
  const column = (x: number) => Uint8Array.from({ length: height }, (_, y) => fill[y * width + x]);
  return [fill.subarray(0, width), fill.subarray(-width), column(0), column(width - 1)];
}

const openIn = (side: Uint8Array) => side.filter((fill) => fill === OPEN).length;

/** The pieces of wall or of floor, with `ends` counted as wall. */
function piecesOf({ fill, width }: Maze, kind: number, ends: readonly number[]) {
  const chosen = fill.map((each) => +(each === kind));
  for (const cell of ends) chosen[cell] = +(kind === BLOCK);
  return blobsOf(chosen, width, false);
}

/** Why the walls of a maze are more likely to be its path, if they are. */
function signOfPath(maze: Maze, marked: boolean): string | undefined {
  const sides = sidesOf(maze);
  const enclosed = sides.every((side) => 2 * openIn(side) < side.length);
  if (enclosed && sides.reduce((gaps, side) => gaps + openIn(side), 0) <= 2) return undefined;
  const hasRoute = solve(maze) !== null;
  if (enclosed && hasRoute) return undefined;
  const inCorners = !marked && maze.fill[0] === BLOCK && maze.fill.at(-1) === BLOCK;
  if (hasRoute && !inCorners) return undefined;
  const ends = marked ? [maze.start, ...maze.goals] : [];
  const { blobs, labels } = piecesOf(maze, BLOCK, ends);
  if (inCorners && labels[0] === labels.at(-1)) return 'the 1s lead from the first corner to the last';
  // One wall across a map leaves two pieces of floor. A path with branches leaves more.
  const branches = !hasRoute && blobs.length === 1 && piecesOf(maze, OPEN, ends).blobs.length > 2;
  return branches ? 'the 1s all join up and the 0s give no route' : undefined;
}

/** Refuses a maze of 0 and 1 in which 1 seems to be the path, unless an option has said what is floor. */
export function checkOnesAreWalls(maze: Maze, lines: readonly Line[], options: ParseOptions): void {
  if (options.invert || options.wall || options.floor || options.start || options.goal) return;
  const has = (symbols: RegExp) => lines.some(({ text }) => symbols.test(text));
  if (has(/[#█X]/i) || !has(/1/) || !has(/0/)) return;
  // The exponent of `1.0e+00` is no mark.
  const sign = signOfPath(maze, has(/[SGF]|E(?![+-])/i));
  if (sign) refuseLine(lines[0], `${sign}; say whether 1 is the path (--invert) or a wall (--wall 1)`);
}
