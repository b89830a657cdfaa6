import { firstDirection, SET_SIZE } from '../grid/directions.ts';
import type { Board } from './board.ts';

/** Opens one more way out of a dead end, if it can. With `pairUp` it may remove a second dead end by the same cut. */
export type BreakThrough = (board: Board, deadEnd: number, pairUp: boolean) => void;

/** Opens a thin wall of a dead end. */
export const breakThroughWall: BreakThrough = (board, deadEnd, pairUp) => {
  const { grid, linkBits } = board;
  const walls = board.touching[deadEnd] & ~linkBits[deadEnd];
  let preferred = 0;
  for (let rest = walls; rest; rest &= rest - 1) {
    const direction = firstDirection(rest);
    if ((SET_SIZE[linkBits[grid.step(deadEnd, direction)]] === 1) === pairUp) preferred |= 1 << direction;
  }
  if (walls !== 0) board.carve(deadEnd, board.anyOf(preferred || walls));
};

/** Removes a share of the dead ends, chosen at random. One with no wall to open, as in a mask's tip, stays. */
export function addLoops(board: Board, share: number, breakThrough: BreakThrough): void {
  const { linkBits, grid } = board;
  const isDeadEnd = (cell: number) => SET_SIZE[linkBits[cell]] === 1;
  const deadEnds = new Int32Array(grid.cellCount);
  let count = 0;
  for (let cell = 0; cell < grid.cellCount; cell++) {
    deadEnds[count] = cell;
    count += +isDeadEnd(cell);
  }
  const order = board.random.shuffle(deadEnds.subarray(0, count));
  const deadEndsAround = (cell: number) => {
    let found = 0;
    for (let rest = board.touching[cell]; rest; rest &= rest - 1) {
      found += +isDeadEnd(grid.step(cell, firstDirection(rest)));
    }
    return found;
  };
  let left = Math.round(share * count);
  for (let i = 0; i < count && left > 0; i++) {
    const cell = order[i];
    if (!isDeadEnd(cell)) continue;
    const before = deadEndsAround(cell);
    breakThrough(board, cell, left > 1);
    if (!isDeadEnd(cell)) left -= 1 + before - deadEndsAround(cell);
  }
}
