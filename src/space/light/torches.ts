import type { Point } from '../../grid/lattice.ts';
import { WALL_HEIGHT } from '../dimensions.ts';
import { randomAt } from '../mesh/scatter.ts';
import type { Face } from '../mesh/wall-faces.ts';

/** The height of a flame above the floor. */
export const TORCH_HEIGHT = 0.7;
/** How far a flame stands out from its wall. */
export const TORCH_STANDOFF = 0.11;
/** A torch lights nothing farther away than this. */
export const TORCH_RANGE = 3.6;

/** The place of a flame, and the way that its wall faces. */
export interface Torch extends Point {
  readonly normal: Point;
}

/**
 * One torch in each square of side `spacing`, on the wall nearest a spot that belongs to that square.
 * So chunks agree on a torch whenever both know the faces of its whole square.
 */
export function placeTorches(faces: readonly Face[], spacing: number): Torch[] {
  const chosen = new Map<number, { face: Face; miss: number }>();
  for (const face of faces) {
    if (face.outer || face.length < 0.6 || face.height < WALL_HEIGHT) continue;
    const square = { x: Math.floor(face.middle.x / spacing), y: Math.floor(face.middle.y / spacing) };
    const random = randomAt(square);
    const across = face.middle.x / spacing - square.x - 0.3 - random() * 0.4;
    const down = face.middle.y / spacing - square.y - 0.3 - random() * 0.4;
    const miss = across * across + down * down;
    const key = square.y * 2 ** 26 + square.x;
    if (miss < (chosen.get(key)?.miss ?? Infinity)) chosen.set(key, { face, miss });
  }
  return [...chosen.values()].map(({ face: { middle, normal } }) => ({
    x: middle.x + normal.x * TORCH_STANDOFF,
    y: middle.y + normal.y * TORCH_STANDOFF,
    normal,
  }));
}
