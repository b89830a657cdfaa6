import { MathUtils, type Object3D, type PerspectiveCamera, Vector3 } from 'three';

import type { Pose } from '../game/level/level.ts';
import { STOREY_HEIGHT } from '../space/dimensions.ts';

import type { StoreyLayout } from './storey-layout.ts';
import type { GroundPoint, WorldFrame } from './view-types.ts';
import type { Viewpoint } from './viewpoint.ts';

/** Near enough that a corner of the picture never enters a wall that the player is against. */
const NEAR = 0.02;
/**
 * The camera stands this far behind the eye. From the middle of a hexagon, facing a side, two corners lie exactly
 * abreast, and some renderers smear one colour over a wall that has a vertex at a depth of 0.
 */
const SET_BACK = 0.007;
/** On a tall screen the view widens upward, to at most this slope, so that it does not become a slit. */
const TALLEST_SLOPE = 1.25;

/** The tangent of half the upright field of view. `degrees` is the field across a picture of 16 by 9. */
export function slopeFor(degrees: number, aspect: number): number {
  const across = Math.tan(MathUtils.degToRad(degrees) / 2);
  return Math.max((across * 9) / 16, Math.min(TALLEST_SLOPE, (across * 0.75) / aspect));
}

/** Puts an object at a pose. The scene's axes are X east, Y up and Z south. */
export function aim(object: Object3D, { x, y, z, heading, pitch }: Pose): void {
  object.position.set(x, z, y);
  object.rotation.set(pitch, -heading - Math.PI / 2, 0, 'YXZ');
}

export function placeCamera(camera: PerspectiveCamera, view: Viewpoint, roof: number, { covered }: WorldFrame): void {
  const height = Math.max(0, view.z - roof);
  aim(camera, view);
  camera.translateZ(SET_BACK);
  camera.fov = MathUtils.radToDeg(2 * Math.atan(view.slope));
  camera.near = NEAR + height * 0.04;
  camera.far = 500 + height * 8;
  camera.focus = 1.5 + height;
  // The picture slides out from under a panel as the camera rises.
  const [right, bottom] = [covered?.right ?? 0, covered?.bottom ?? 0].map((share) => (share * view.lift) / 2);
  camera.setViewOffset(camera.aspect, 1, right * camera.aspect, bottom, camera.aspect, 1);
  camera.updateMatrixWorld();
}

/** The place in the maze at a point of the picture, given from −1 to 1 rightward and upward. */
export function groundUnder(
  camera: PerspectiveCamera,
  layout: StoreyLayout,
  x: number,
  y: number,
): GroundPoint | undefined {
  const { grid } = layout.maze;
  const eye = camera.position;
  const ray = new Vector3(x, y, 0).unproject(camera).sub(eye);
  for (let storey = grid.storeys - 1; storey >= 0; storey--) {
    const shift = layout.shiftOf(storey);
    // From above, a corridor is seen between the tops of its walls more than by its floor.
    const distance = (storey * STOREY_HEIGHT + shift.z + 0.7 - eye.y) / ray.y;
    const point = { x: eye.x + ray.x * distance - shift.x, y: eye.z + ray.z * distance - shift.y, storey };
    if (distance > 0 && grid.locate(point.x, point.y, storey) >= 0) return point;
  }
  return undefined;
}
