import type { Board } from '../board.ts';

const IN_TREE = 0xff;

/** Adds loop-erased random walks to the tree. Every possible maze is equally likely. */
export function wilson(board: Board): void {
  const { grid, touching } = board;
  // The direction in which a walk last left each cell. Overwriting it is what erases a loop.
  const leftBy = new Uint8Array(grid.cellCount);
  leftBy[board.anyCell()] = IN_TREE;
  for (let first = 0; first < grid.cellCount; first++) {
    if (touching[first] === 0) continue;
    for (let cell = first; leftBy[cell] !== IN_TREE; ) {
      const direction = board.anyOf(touching[cell]);
      leftBy[cell] = direction;
      cell = grid.step(cell, direction);
    }
    for (let cell = first; leftBy[cell] !== IN_TREE; ) {
      const direction = leftBy[cell];
      leftBy[cell] = IN_TREE;
      cell = board.carve(cell, direction);
    }
  }
}
