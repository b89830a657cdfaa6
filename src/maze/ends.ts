import { EAST, NORTH, SOUTH, WEST } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import { MazeError } from '../options/maze-error.ts';
import { type MazeParts, OPEN, type Opening } from './maze.ts';

/** The start and goals that a file marks or a caller gives. */
export interface Marks {
  readonly start?: number;
  readonly goals?: readonly number[];
}

/**
 * Ends that are not marked go to the gaps in the outer wall, first and last in reading order,
 * or else to the first and last open cells. `gaps` holds one cell for each gap.
 */
export function settleEnds(
  fill: Uint8Array,
  gaps: readonly number[],
  marks: Marks,
): Pick<MazeParts, 'start' | 'goals'> {
  const first = fill.indexOf(OPEN);
  if (first < 0) throw new MazeError('too-small', 'a maze needs at least one open cell, and this one is all wall');
  const last = fill.lastIndexOf(OPEN);
  const marked = marks.goals ?? [];
  const sorted = gaps.toSorted((a, b) => a - b);
  const start = marks.start ?? [...sorted, first, last].find((cell) => !marked.includes(cell)) ?? first;
  if (marked.length > 0) return { start, goals: marked };
  return { start, goals: [[first, last, ...sorted].findLast((cell) => cell !== start) ?? start] };
}

/** The border of a square grid's ground storey, clockwise from the top left, as each cell's outer sides. */
function border({ width, height }: Grid): Opening[] {
  const run = (side: number, length: number, first: number, step: number) =>
    Array.from({ length }, (_, i) => ({ cell: first + i * step, side }));
  return [
    ...run(NORTH, width, 0, 1),
    ...run(EAST, height, width - 1, width),
    ...run(SOUTH, width, width * height - 1, -1),
    ...run(WEST, height, width * (height - 1), -width),
  ];
}

/** The ends and openings of a block map. Its border counts as an outer wall only where most of it is solid. */
export function blockEnds(grid: Grid, fill: Uint8Array, marks: Marks): Pick<MazeParts, 'start' | 'goals' | 'openings'> {
  const around = border(grid);
  const open = around.filter(({ cell }) => fill[cell] === OPEN);
  const walled = open.length * 2 < around.length;
  const gaps = around.filter(({ cell }, i) => fill[cell] === OPEN && fill[around.at(i - 1)?.cell ?? cell] !== OPEN);
  const ends = settleEnds(fill, walled ? gaps.map(({ cell }) => cell) : [], marks);
  const waiting = new Set([ends.start, ...ends.goals]);
  return { ...ends, openings: walled ? open.filter(({ cell }) => waiting.delete(cell)) : [] };
}
