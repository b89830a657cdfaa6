import { EAST, NORTH, SOUTH, WEST } from '../../grid/directions.ts';
import type { Board } from '../board.ts';

/** Out of 256: how often a cell joins the next where it may, and how often it stays shut below where it may. */
const JOIN = 128;
const STAY = 150;

/**
 * Makes one row at a time, remembering only which of the row's cells are already connected.
 *
 * Connected columns form a ring, in order. Passages cannot cross, so a column is connected to the next exactly when
 * that one follows it in its ring. Decisions are masks of all ones or zero: branching on them takes twice as long.
 */
export function eller({ grid, random, linkBits, log }: Board): void {
  const { width, height } = grid;
  const after = new Int32Array(2 * width + 2);
  const before = after.subarray(width + 1);
  for (let x = 0; x <= width; x++) after[x] = before[x] = x;

  for (let y = 0, cell = 0; y < height; y++) {
    const lastRow = y === height - 1 ? -1 : 0;
    // In the top row this reads the cell itself, which has no links yet.
    const above = y === 0 ? 0 : width;
    let west = 0;
    for (let x = 0; x < width; x++, cell = (cell + 1) | 0) {
      const dice = random.bits();
      const follower = after[x];
      const apart = unequal(follower, x + 1) & ((x + 1 - width) >> 31);
      const east = apart & ((((dice & 255) - JOIN) >> 31) | lastRow);
      // Splice the next column's ring in after this column. The join to `next` is written below.
      const tail = before[x + 1];
      const next = follower ^ ((follower ^ (x + 1)) & east);
      after[x ^ ((x ^ tail) & east)] = follower;
      before[follower] = x ^ ((x ^ tail) & east);

      // A column that stays shut below leaves its ring. The last of a ring must go on down.
      const shut = unequal(next, x) & ((((dice >> 8) & 255) - STAY) >> 31) & ~lastRow;
      const previous = before[x];
      after[previous] = x ^ ((x ^ next) & shut);
      before[next] = x ^ ((x ^ previous) & shut);
      after[x] = next ^ ((next ^ x) & shut);
      before[x] = previous ^ ((previous ^ x) & shut);

      const south = ~(shut | lastRow);
      const north = (linkBits[(cell - above) | 0] >> SOUTH) & 1;
      linkBits[cell] = (north << NORTH) | (east & (1 << EAST)) | (south & (1 << SOUTH)) | (west & (1 << WEST));
      west = east;
    }
    // The log is kept out of the loop above, which gains a twentieth.
    for (let each = cell - width; log && each < cell; each++) {
      if (linkBits[each] & (1 << EAST)) log.push(each, each + 1);
      if (linkBits[each] & (1 << SOUTH)) log.push(each, each + width);
    }
  }
}

/** All ones when two columns differ, and otherwise zero. */
function unequal(a: number, b: number): number {
  return (0 - (a ^ b)) >> 31;
}
