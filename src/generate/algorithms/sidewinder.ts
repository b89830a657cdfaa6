import { EAST, NORTH } from '../../grid/directions.ts';
import type { Board } from '../board.ts';

/** Cuts each row into random runs, and opens each run to the north at one cell. The top row is one corridor. */
export function sidewinder(board: Board): void {
  const { width, cellCount } = board.grid;
  for (let row = 0; row < cellCount; row += width) {
    const last = row + width - 1;
    let runStart = row;
    for (let cell = row; cell <= last; cell++) {
      if (cell < last && (row === 0 || board.random.bits() < 0)) {
        board.carve(cell, EAST);
      } else if (row > 0) {
        board.carve(runStart + board.random.below(cell - runStart + 1), NORTH);
        runStart = cell + 1;
      }
    }
  }
}
