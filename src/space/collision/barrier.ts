import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';

/** Low enough to hop, and to see over. */
export const LOW_WALL_HEIGHT = 0.3;

/** Something solid that stands along a line on one storey's floor. */
export interface Barrier {
  readonly from: Point;
  readonly to: Point;
  /** How far each face stands from the line. */
  readonly inset: number;
  readonly height: number;
  /** A body whose feet are below this height passes under it. */
  readonly bottom?: number;
  /** For a door, its cell, by which it is switched. */
  readonly door?: number;
}

/** The point of a barrier's line that is nearest to a place. */
export function nearestOn({ from, to }: Barrier, x: number, y: number): Point {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy), 0, 1);
  return { x: from.x + along * dx, y: from.y + along * dy };
}

/** The distance from a place to a barrier's face, which is negative inside it. */
export function clearance(barrier: Barrier, x: number, y: number): number {
  const nearest = nearestOn(barrier, x, y);
  return Math.sqrt((x - nearest.x) ** 2 + (y - nearest.y) ** 2) - barrier.inset;
}
