import { EAST, NORTH, SOUTH, WEST } from '../../grid/directions.ts';
import type { Board } from '../board.ts';

// Eller's algorithm makes one row at a time, and remembers only which of the row's columns are already connected.
// Connected columns form a ring, in order from west to east:
//
//    column   0   1   2   3        `after` leads round each ring, and `before` leads back.
//           | ,-----------, |
//           | | | ,---, | | |      Passages cannot cross, so a column is connected to the next one
//    after    3   2   1   0        exactly when that one comes after it in its ring.
//
// Each cell may join its eastern neighbour, which merges two rings, and may then stay shut below, which takes its
// column out of its ring. Both choices are random, so branching on them takes twice as long as computing with masks.

/** All ones for yes, and 0 for no. */
type Mask = number;

const isBelow = (a: number, b: number): Mask => (a - b) >> 31;
const differ = (a: number, b: number): Mask => (0 - (a ^ b)) >> 31;
const choose = (mask: Mask, yes: number, no: number) => no ^ ((no ^ yes) & mask);

/** Out of 256: how often a cell joins the next where it may, and how often it stays shut below where it may. */
const JOIN = 128;
const STAY_SHUT = 150;

export function eller({ grid, random, linkBits, log }: Board): void {
  const { width, height } = grid;
  const after = new Int32Array(2 * width + 2);
  const before = after.subarray(width + 1);
  for (let x = 0; x <= width; x++) after[x] = before[x] = x;

  for (let y = 0, cell = 0; y < height; y++) {
    const lastRow: Mask = y === height - 1 ? -1 : 0;
    // In the top row this reads the cell itself, which has no links yet.
    const above = y === 0 ? 0 : width;
    let west: Mask = 0;
    for (let x = 0; x < width; x++, cell = (cell + 1) | 0) {
      const draw = random.bits();

      // The last row joins all that is still apart. A join puts the next column's whole ring in after this column.
      const follower = after[x];
      const mayJoin = differ(follower, x + 1) & isBelow(x + 1, width);
      const east = mayJoin & (isBelow(draw & 255, JOIN) | lastRow);
      const beforeFollower = choose(east, before[x + 1], x);
      after[beforeFollower] = follower;
      before[follower] = beforeFollower;
      const next = choose(east, x + 1, follower);

      // A column that is alone in its ring must go on down. One that stays shut becomes a ring of its own.
      const shut = differ(next, x) & isBelow((draw >> 8) & 255, STAY_SHUT) & ~lastRow;
      const previous = before[x];
      after[previous] = choose(shut, next, x);
      before[next] = choose(shut, previous, x);
      after[x] = choose(shut, x, next);
      before[x] = choose(shut, x, previous);

      const south = ~(shut | lastRow);
      const north = (linkBits[(cell - above) | 0] >> SOUTH) & 1;
      linkBits[cell] = (north << NORTH) | (east & (1 << EAST)) | (south & (1 << SOUTH)) | (west & (1 << WEST));
      west = east;
    }
    // The log is kept out of the loop above, which gains a twentieth.
    if (log) logRow(linkBits, cell - width, width, log);
  }
}

function logRow(linkBits: Uint8Array, first: number, width: number, log: number[]): void {
  for (let cell = first; cell < first + width; cell++) {
    if (linkBits[cell] & (1 << EAST)) log.push(cell, cell + 1);
    if (linkBits[cell] & (1 << SOUTH)) log.push(cell, cell + width);
  }
}
