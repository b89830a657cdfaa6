import { endsOfSide } from '../../grid/geometry.ts';
import type { Point } from '../../grid/lattice.ts';
import type { Maze, Opening } from '../../maze/maze.ts';

/** The place so far `out` from the middle of an opening, and so far to the `right` as one looks out. */
export function beyond({ grid }: Maze, { cell, side }: Opening, out: number, right = 0): Point {
  const { from, to } = endsOfSide(grid.corners(cell), side);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [east, south] = [(to.y - from.y) / length, (from.x - to.x) / length];
  return { x: (from.x + to.x) / 2 + east * out - south * right, y: (from.y + to.y) / 2 + south * out + east * right };
}
