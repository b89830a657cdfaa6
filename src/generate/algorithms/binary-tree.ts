import { EAST, NORTH } from '../../grid/directions.ts';
import type { Board } from '../board.ts';

/** Opens each cell to the north or the east. The top row and the last column are corridors. */
export function binaryTree(board: Board): void {
  const { width, height } = board.grid;
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const choices = (y > 0 ? 1 << NORTH : 0) | (x < width - 1 ? 1 << EAST : 0);
      if (choices !== 0) board.carve(cell, board.anyOf(choices));
    }
  }
}
