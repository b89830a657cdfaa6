import { grouped } from './counts.ts';
import { MazeError } from './maze-error.ts';

/** The most cells that a maze may have, walls of a block maze included. */
export const CELL_LIMIT = 100_000_000;

/** Refuses a size past the limit. Call it before allocating. `what` describes the size, as in "size 9x9". */
export function checkCellCount(count: number, what: string): void {
  if (count <= CELL_LIMIT) return;
  throw new MazeError('too-large', `${what} needs ${grouped(count)} cells; the limit is ${grouped(CELL_LIMIT)}`);
}
