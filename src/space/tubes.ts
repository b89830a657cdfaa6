import type { Point } from '../grid/lattice.ts';
import { SQUARE_STEPS } from '../grid/square.ts';
import { type Maze, OPEN } from '../maze/maze.ts';
import type { Pen } from './outline-pen.ts';

/** Half the width of a passage in a woven maze. The gap beside it is what shows a passage going under a bridge. */
const TUBE = 0.33;

/**
 * Traces both edges of the passages through some squares of a woven maze. Beneath a bridge there are only stubs,
 * which end at its sides:
 *
 *       │ │
 *     ──┤ ├──
 *     ──┤ ├──
 *       │ │
 */
export function traceTubes(maze: Maze, pen: Pen, cells: Iterable<number>): void {
  const { grid } = maze;
  for (const cell of cells) {
    if (maze.fill[cell] !== OPEN || grid.isBeneath(cell)) continue;
    const centre = grid.centre(cell);
    let last: Point | undefined;
    SQUARE_STEPS.forEach(([east, south], side) => {
      const at = (out: number, right: number): Point => ({
        x: centre.x + east * out - south * right,
        y: centre.y + south * out + east * right,
      });
      const line = (from: Point, to: Point) => {
        if (from.x !== last?.x || from.y !== last.y) pen.moveTo(from.x, from.y);
        pen.lineTo(to.x, to.y);
        last = to;
      };
      const walled = maze.hasWall(cell, side);
      if (walled) line(at(TUBE, -TUBE), at(TUBE, TUBE));
      if (walled && !grid.isCrossing(cell)) return;
      line(at(TUBE, -TUBE), at(0.5, -TUBE));
      line(at(0.5, TUBE), at(TUBE, TUBE));
    });
  }
}

/** Traces the ground between the passages of those squares, as closed loops to be filled. */
export function traceGaps(maze: Maze, pen: Pen, cells: Iterable<number>): void {
  const { grid } = maze;
  for (const cell of cells) {
    if (maze.fill[cell] !== OPEN || grid.isBeneath(cell)) continue;
    const { x, y } = grid.centre(cell);
    SQUARE_STEPS.forEach(([east, south], side) => {
      // The corner on the side's left, and where the side is walled the strip from there to the next corner.
      const end = maze.hasWall(cell, side) && !grid.isCrossing(cell) ? TUBE : -TUBE;
      [-0.5, -0.5, end, end].forEach((right, i) => {
        const out = i === 0 || i === 3 ? TUBE : 0.5;
        pen[i === 0 ? 'moveTo' : 'lineTo'](x + east * out - south * right, y + south * out + east * right);
      });
      pen.closePath();
    });
  }
}
