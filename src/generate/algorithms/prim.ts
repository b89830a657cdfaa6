import type { Board } from '../board.ts';
import { Growth } from '../growth.ts';

/** Joins a random frontier cell to the tree until none is left. Many short dead ends, radiating from one cell. */
export function prim(board: Board): void {
  const frontier: number[] = [];
  let size = 0;
  const add = (cell: number) => {
    frontier[size++] = cell;
  };
  const first = board.anyCell();
  const tree = new Growth(board, first);
  tree.newFrontier(first, add);
  while (size > 0) {
    const index = board.random.below(size);
    const cell = frontier[index];
    frontier[index] = frontier[--size];
    tree.attach(cell);
    tree.newFrontier(cell, add);
  }
}
