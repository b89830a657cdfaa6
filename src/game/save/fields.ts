import * as v from 'valibot';

/** Far beyond any place, count or time in a saved game, and small enough that arithmetic on it stays exact. */
const LARGEST = 1e9;

export const real = v.pipe(v.number(), v.minValue(-LARGEST), v.maxValue(LARGEST));
export const positive = v.pipe(real, v.minValue(1e-3));
export const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const speed = v.pipe(v.number(), v.minValue(-1000), v.maxValue(1000));
export const point = { x: real, y: real };
export const spot = { ...point, z: real };
export const pose = v.object({ ...spot, heading: real, pitch: real });

/** A whole number from `least` up to, but not including, `limit`. */
export function index(limit: number, least = 0) {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(limit - 1));
}
