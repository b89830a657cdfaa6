import type { Point } from '../../grid/lattice.ts';
import type { ParseOptions } from '../options.ts';
import type { Hints } from './ends.ts';
import { type Candidate, candidateOf, cellPoints, type TileGrid } from './tiles-to-maze.ts';

/** The ends that the caller chose, on a picture that is smaller by `factor`. Cells become points through `pointOf`. */
export function chosenEnds(
  options: ParseOptions,
  factor: number,
  pointOf: (x: number, y: number) => Point,
): Omit<Hints, 'marks'> {
  const end = (cell?: readonly [number, number], pixel?: readonly [number, number]) =>
    pixel ? { x: (pixel[0] + 0.5) / factor, y: (pixel[1] + 0.5) / factor } : cell && pointOf(...cell);
  return { start: end(options.start, options.entry), goal: end(options.goal, options.exit) };
}

export function readGrid(grid: TileGrid, marks: Hints['marks'], options: ParseOptions, factor: number): Candidate {
  return candidateOf(grid, { marks, ...chosenEnds(options, factor, cellPoints(grid)) });
}
