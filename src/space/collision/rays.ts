import type { Point } from '../../grid/lattice.ts';
import type { Maze } from '../../maze/maze.ts';

const OUTLINES_KEPT = 4096;

/** Straight lines through the links of one storey, followed from cell to cell. */
export class Rays {
  private readonly maze: Maze;
  private readonly outlines = new Map<number, readonly Point[]>();

  constructor(maze: Maze) {
    this.maze = maze;
  }

  /**
   * Follows a line from a place in a cell toward another place, and says whether it got there. `enter` is told of
   * each further cell, and returns false to stop the line in it. A line that ends over or under the cell `goal` has missed.
   */
  reaches(start: number, from: Point, to: Point, enter: (cell: number) => boolean, goal = -1): boolean {
    const { grid, linkBits } = this.maze;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    for (let cell = start; ; ) {
      const corners = this.outline(cell);
      let exit = -1;
      let soonest = 1;
      for (let side = 0; side < corners.length; side++) {
        const a = corners[side];
        const b = corners[side + 1 === corners.length ? 0 : side + 1];
        const outward = (b.y - a.y) * dx - (b.x - a.x) * dy;
        if (outward <= 0) continue;
        const time = ((b.y - a.y) * (a.x - from.x) - (b.x - a.x) * (a.y - from.y)) / outward;
        if (time >= soonest) continue;
        exit = side;
        soonest = time;
      }
      if (exit < 0) return cell !== grid.otherLevel(goal);
      if (!(linkBits[cell] & (1 << exit))) return false;
      cell = grid.step(cell, exit);
      if (!enter(cell)) return false;
    }
  }

  private outline(cell: number): readonly Point[] {
    let corners = this.outlines.get(cell);
    if (!corners) {
      if (this.outlines.size >= OUTLINES_KEPT) this.outlines.clear();
      corners = this.maze.grid.corners(cell);
      this.outlines.set(cell, corners);
    }
    return corners;
  }
}
