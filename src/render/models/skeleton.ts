import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import type { Vector } from '../../space/mesh/mesh-builder.ts';

// A bone is the matrix that takes the parts on it from where they were modelled to where they are now.

export const MOST_BONES = 20;
export const ROOT = new Matrix4();

/** How a creature holds itself. Each number eases toward what its mood asks for, and is 0 at rest. */
export interface Stance {
  /** Down toward the ground, at most 1. */
  readonly crouch: number;
  /** Up on its hind legs, or with its arm raised, at most 1. */
  readonly rear: number;
  /** Its mouth, open at 1. */
  readonly gape: number;
  /** The head's turn to the right and upward, in radians. */
  readonly yaw: number;
  readonly pitch: number;
}

/** All that poses a creature in one frame. */
export interface Motion extends Stance {
  readonly time: number;
  /** The phase of the gait in radians, and its size from 0, standing, to 1, running. */
  readonly gait: number;
  readonly pace: number;
  /** Where each foot is, in the model's own axes. */
  readonly feet: readonly Vector3[];
}

/** How a creature walks. */
export interface Gait {
  /** Each foot's place at rest, and the share of a cycle at which it lifts in a walk and in a run. */
  readonly feet: readonly (readonly [x: number, z: number, walk: number, run: number])[];
  /** The distance covered by one cycle of a walk and of a run. */
  readonly cycle: readonly [number, number];
  /** The speed of a full run. */
  readonly run: number;
  /** How high a foot lifts. */
  readonly lift: number;
}

/** How a creature's model moves. */
export interface Rig {
  readonly gait: Gait;
  pose(motion: Motion): Matrix4[];
  /** Where its eyes and its light are, in a pose. */
  eyes(bones: readonly Matrix4[]): Vector3[];
  lamp?(bones: readonly Matrix4[]): Vector3;
}

/** A bone that turns about a pivot on its parent: to the right, upward, and about its length. It may be moved too. */
export function hinged(parent: Matrix4, pivot: Vector, [yaw, pitch, roll]: Vector, [x, y, z]: Vector = [0, 0, 0]) {
  return new Matrix4()
    .makeRotationFromEuler(new Euler(roll, -yaw, pitch, 'YZX'))
    .setPosition(pivot[0] + x, pivot[1] + y, pivot[2] + z)
    .multiply(new Matrix4().makeTranslation(-pivot[0], -pivot[1], -pivot[2]))
    .premultiply(parent);
}

/** Where a place of the model is, once its bone has moved it. */
export const carried = (bone: Matrix4, place: Vector): Vector3 => new Vector3(...place).applyMatrix4(bone);

/** The bone that takes one line of the model onto another. */
function aligned(from: Vector3, to: Vector3, newFrom: Vector3, newTo: Vector3): Matrix4 {
  const [old, fresh] = [to.clone().sub(from), newTo.clone().sub(newFrom)];
  const turn = new Quaternion().setFromUnitVectors(old.normalize(), fresh.normalize());
  return new Matrix4()
    .makeRotationFromQuaternion(turn)
    .setPosition(from.clone().applyQuaternion(turn).negate().add(newFrom));
}

/**
 * The upper, lower and end bones of a limb that reaches for a place. `joints` are its root, middle and end as modelled,
 * and it bends the way that it was modelled. The end stays level, but for `pitch`.
 */
export function limb(parent: Matrix4, joints: readonly Vector[], target: Vector3, pitch = 0): Matrix4[] {
  const [root, middle, end] = joints.map((joint) => new Vector3(...joint));
  const [upper, lower] = [root.distanceTo(middle), middle.distanceTo(end)];
  const start = carried(parent, joints[0]);
  const line = target
    .clone()
    .sub(start)
    .clampLength(Math.abs(upper - lower) + 0.01, upper + lower - 0.001);
  const finish = start.clone().add(line);
  const span = line.length();
  const along = (span ** 2 + upper ** 2 - lower ** 2) / (2 * span);
  const modelled = end.clone().sub(root).normalize();
  const bend = middle.clone().sub(root).projectOnPlane(modelled);
  bend.applyQuaternion(new Quaternion().setFromUnitVectors(modelled, line.normalize()));
  const knee = bend
    .setLength(Math.sqrt(upper ** 2 - along ** 2))
    .addScaledVector(line, along)
    .add(start);
  return [
    aligned(root, middle, start, knee),
    aligned(middle, end, knee, finish),
    hinged(ROOT, joints[2], [0, pitch, 0], finish.clone().sub(end).toArray()),
  ];
}
