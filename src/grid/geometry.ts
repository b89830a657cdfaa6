import type { Point } from './lattice.ts';

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

export function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** The two ends of a cell's side, given the cell's corners. */
export function endsOfSide(corners: readonly Point[], side: number): { from: Point; to: Point } {
  return { from: corners[side], to: corners[(side + 1) % corners.length] };
}

/** An angle in whole eighths of a turn, from 0 to 7. */
export function eighthOf(angle: number): number {
  return Math.round(angle / (Math.PI / 4)) & 7;
}

/** The nearest of the eight compass points to a heading, where 0 is east and π/2 south. */
export function compassOf(heading: number): string {
  return COMPASS[eighthOf(heading)];
}
