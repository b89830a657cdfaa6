import type { Board } from '../board.ts';

/** Walks at random, and carves wherever it enters a cell for the first time. Every possible maze is equally likely. */
export function aldousBroder(board: Board): void {
  const { grid, touching, linkBits } = board;
  let cell = board.anyCell();
  for (let left = board.openCount - 1; left > 0; ) {
    const direction = board.anyOf(touching[cell]);
    const next = grid.step(cell, direction);
    if (linkBits[next] === 0) {
      board.carve(cell, direction);
      left--;
    }
    cell = next;
  }
}
