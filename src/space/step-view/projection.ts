import type { Point } from '../../grid/lattice.ts';

/** An eye that looks level, so that the horizon and the one vanishing point are in the centre. */
export interface Eye extends Point {
  readonly z: number;
  readonly heading: number;
  /** The tangent of half the angle of view across the picture. */
  readonly halfWidth: number;
}

/** Corners in the picture, as tangents from its centre: x to the right and y downward. */
export type Quad = readonly [Point, Point, Point, Point];

/** Nearer than the player's margin from a wall. */
const NEAR = 0.02;

/** One of a pair of eyes for stereo, moved to the right by a distance, or to the left by a negative one. */
export function shiftEye(eye: Eye, right: number): Eye {
  return { ...eye, x: eye.x - Math.sin(eye.heading) * right, y: eye.y + Math.cos(eye.heading) * right };
}

/** A place as the eye has it: `x` to its right and `y` ahead. */
export function relativeTo(eye: Eye, { x, y }: Point): Point {
  const cos = Math.cos(eye.heading);
  const sin = Math.sin(eye.heading);
  return { x: (y - eye.y) * cos - (x - eye.x) * sin, y: (x - eye.x) * cos + (y - eye.y) * sin };
}

/** An upright rectangle that stands on a line. Cutting the line where it passes the eye leaves it four corners. */
export function projectUpright(eye: Eye, from: Point, to: Point, bottom: number, top: number): Quad | undefined {
  const a = relativeTo(eye, from);
  const b = relativeTo(eye, to);
  if (a.y < NEAR && b.y < NEAR) return undefined;
  const cut = () => ({ x: a.x + ((b.x - a.x) * (NEAR - a.y)) / (b.y - a.y), y: NEAR });
  const [first, second] = [a, b].map((end) => (end.y < NEAR ? cut() : end));
  const at = ({ x, y }: Point, z: number) => ({ x: x / y, y: (eye.z - z) / y });
  return [at(first, top), at(second, top), at(second, bottom), at(first, bottom)];
}

/** Four corners of a flat figure that stands at a place and faces the eye, as `x, height` pairs in cell widths. */
export function projectFacing(eye: Eye, place: Point & { z: number }, corners: readonly number[]): Quad | undefined {
  const { x, y } = relativeTo(eye, place);
  if (y < 5 * NEAR) return undefined;
  const at = (i: number) => ({ x: (x + corners[2 * i]) / y, y: (eye.z - place.z - corners[2 * i + 1]) / y });
  return [at(0), at(1), at(2), at(3)];
}
