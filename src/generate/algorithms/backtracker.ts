import type { Board } from '../board.ts';
import { Growth } from '../growth.ts';

/** Walks at random into new cells, and when stuck goes back to the last cell that has one. Long, winding passages. */
export function backtracker(board: Board): void {
  let cell = board.anyCell();
  const tree = new Growth(board, cell);
  const { outside } = tree;
  const trail = new Int32Array(board.openCount);
  let depth = 0;
  for (let left = board.openCount - 1; left > 0; left--) {
    while (outside[cell] === 0) cell = trail[--depth];
    const choices = outside[cell];
    // Only cells with a second choice are worth coming back to, which shortens the trail by a third.
    trail[depth] = cell;
    depth += +((choices & (choices - 1)) !== 0);
    cell = tree.extend(cell);
  }
}
