import { EAST, SOUTH } from '../../grid/directions.ts';
import type { Board } from '../board.ts';

/** Divides a chamber by a wall with one door, and each half likewise, down to corridors. Long straight walls. */
export function division(board: Board): void {
  const { random, grid } = board;
  // Each chamber is its top-left cell, its width and its height.
  const chambers = [0, grid.width, grid.height];
  for (let top = chambers.length; top > 0; ) {
    const height = chambers[--top];
    const width = chambers[--top];
    const corner = chambers[--top];
    if (width === 1 || height === 1) {
      for (let cell = corner, left = width * height - 1; left > 0; left--) {
        cell = board.carve(cell, width === 1 ? SOUTH : EAST);
      }
      continue;
    }
    const upright = width > height || (width === height && random.bits() < 0);
    const cut = 1 + random.below((upright ? width : height) - 1);
    const across = upright ? 1 : grid.width;
    const door = upright ? random.below(height) * grid.width : random.below(width);
    board.carve(corner + (cut - 1) * across + door, upright ? EAST : SOUTH);
    chambers[top++] = corner + cut * across;
    chambers[top++] = upright ? width - cut : width;
    chambers[top++] = upright ? height : height - cut;
    chambers[top++] = corner;
    chambers[top++] = upright ? cut : width;
    chambers[top++] = upright ? height : cut;
  }
}
