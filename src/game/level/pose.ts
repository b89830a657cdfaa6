import type { Point } from '../../grid/lattice.ts';
import type { Pose, Spot } from './level.ts';

/** The same angle, from −π to π. */
export function wrapAngle(angle: number): number {
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}

export function headingTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** How far to the right of a pose's facing a place lies, from −π to π. */
export function bearingTo(pose: Pick<Pose, 'x' | 'y' | 'heading'>, to: Point): number {
  return wrapAngle(headingTo(pose, to) - pose.heading);
}

/** The distance over the ground. It is the same in every engine, which `Math.hypot` is not. */
export function distanceBetween(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function poseAt({ x, y, z }: Spot, heading = 0): Pose {
  return { x, y, z, heading, pitch: 0 };
}

/** The pose a share of the way from one to another, turning the short way round. */
export function blendPoses(from: Pose, to: Pose, share: number): Pose {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    z: from.z + (to.z - from.z) * share,
    heading: wrapAngle(from.heading + wrapAngle(to.heading - from.heading) * share),
    pitch: from.pitch + (to.pitch - from.pitch) * share,
  };
}
