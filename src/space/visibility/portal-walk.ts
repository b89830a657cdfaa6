import { DOWN, UP } from '../../grid/directions.ts';
import type { Point } from '../../grid/lattice.ts';
import { type Maze, OPEN } from '../../maze/maze.ts';

/** An eye below the tops of the walls, and the wedge of ground that it faces. */
export interface Gaze extends Point {
  readonly storey: number;
  /** Radians, 0 east and π/2 south. */
  readonly heading: number;
  /** Half the wedge's angle, up to π for all round. */
  readonly spread: number;
  readonly range: number;
}

/** Slopes grow without bound toward a quarter turn, so a wider wedge is walked in parts. */
const WIDEST_SPREAD = 1.1;
/** How near a side an eye may be before it is treated as standing in the doorway. */
const DOORWAY = 1e-4;

/** The rays that reach a cell, as the least and greatest slope (right over forward). */
interface Window {
  readonly cell: number;
  /** `UP` or `DOWN` once the rays have gone through a hatch, since they cannot then turn back. Otherwise 0. */
  readonly climb: number;
  low: number;
  high: number;
  waiting: boolean;
}

function walkWedge(maze: Maze, gaze: Gaze, visit: (cell: number) => void): boolean {
  const { grid, linkBits } = maze;
  const [cos, sin] = [Math.cos(gaze.heading), Math.sin(gaze.heading)];
  const edge = Math.tan(gaze.spread);
  const windows = new Map<number, Window>();
  const queue: Window[] = [];

  // Windows onto one cell are merged, which keeps an open room's cost in step with its area.
  function reach(cell: number, climb: number, low: number, high: number): void {
    let seen = windows.get(cell);
    if (!seen) {
      seen = { cell, climb, low, high, waiting: false };
      windows.set(cell, seen);
      visit(cell);
    } else if (low >= seen.low && high <= seen.high) return;
    seen.low = Math.min(seen.low, low);
    seen.high = Math.max(seen.high, high);
    if (!seen.waiting) queue.push(seen);
    seen.waiting = true;
  }

  /** Narrows a window to the rays that cross from `a` on the left to `b` on the right, if any do. */
  function narrow({ low, high }: Pick<Window, 'low' | 'high'>, a: Point, b: Point): [number, number] | undefined {
    const [ax, ay, bx, by] = [a.x - gaze.x, a.y - gaze.y, b.x - gaze.x, b.y - gaze.y];
    const facing = ax * by - ay * bx;
    if (Math.abs(facing) < DOORWAY && ax * bx + ay * by < DOORWAY) return [low, high];
    const [aAhead, bAhead] = [ax * cos + ay * sin, bx * cos + by * sin];
    if (facing <= 0 || (aAhead <= 0 && bAhead <= 0)) return undefined;
    if (Math.min(ax * ax + ay * ay, bx * bx + by * by) > (gaze.range + 1) ** 2) return undefined;
    const left = aAhead > 0 ? Math.max(low, (ay * cos - ax * sin) / aAhead) : low;
    const right = bAhead > 0 ? Math.min(high, (by * cos - bx * sin) / bAhead) : high;
    return left < right ? [left, right] : undefined;
  }

  function enterOpenings(): void {
    for (const { cell, side } of maze.openings) {
      const corners = grid.corners(cell);
      const rays = narrow({ low: -edge, high: edge }, corners[(side + 1) % corners.length], corners[side]);
      if (rays) reach(cell, 0, ...rays);
    }
  }

  const home = grid.locate(gaze.x, gaze.y, gaze.storey);
  let outside = home < 0 || maze.fill[home] !== OPEN;
  if (outside) enterOpenings();
  else reach(home, 0, -edge, edge);
  for (const seen of queue) {
    const { cell, climb } = seen;
    seen.waiting = false;
    // The way beneath a bridge can be seen through its railings, and the bridge from below.
    if (grid.isCrossing(cell)) reach(grid.otherLevel(cell), climb, seen.low, seen.high);
    const corners = grid.corners(cell);
    for (let side = 0; side < corners.length; side++) {
      const rays = !maze.hasWall(cell, side) && narrow(seen, corners[side], corners[(side + 1) % corners.length]);
      if (!rays) continue;
      if (linkBits[cell] & (1 << side)) reach(grid.step(cell, side), climb, ...rays);
      else if (!outside) {
        outside = true;
        enterOpenings();
      }
    }
    if (climb !== DOWN && linkBits[cell] & (1 << UP)) reach(grid.step(cell, UP), UP, seen.low, seen.high);
    if (climb !== UP && linkBits[cell] & (1 << DOWN)) reach(grid.step(cell, DOWN), DOWN, seen.low, seen.high);
  }
  return outside;
}

/**
 * Visits every cell that a gaze may see, some more than once, by following its rays from cell to cell through
 * doorways and hatches. Returns whether any ray is outside the maze, where it may meet the outer wall.
 */
export function portalWalk(maze: Maze, gaze: Gaze, visit: (cell: number) => void): boolean {
  const parts = Math.ceil(gaze.spread / WIDEST_SPREAD);
  const spread = gaze.spread / parts;
  let outside = false;
  for (let part = 0; part < parts; part++) {
    const heading = gaze.heading - gaze.spread + (2 * part + 1) * spread;
    if (walkWedge(maze, { ...gaze, heading, spread }, visit)) outside = true;
  }
  return outside;
}
