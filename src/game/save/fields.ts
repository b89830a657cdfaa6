import * as v from 'valibot';
import { MazeError } from '../../options/maze-error.ts';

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

/** A map by number, which is saved as a list of pairs. */
export function mapOf<Value>(key: v.GenericSchema<number>, value: v.GenericSchema<Value>) {
  return v.pipe(
    v.array(v.tuple([key, value])),
    v.transform((entries) => new Map(entries)),
  );
}

/** A part of a save, if it fits its schema. Otherwise the save is refused, with the place that is wrong. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  part: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const where = [part, v.getDotPath(issue)].filter(Boolean).join('.');
  throw new MazeError('bad-save', `this save is damaged at ${where}: ${issue.message.slice(0, 120)}`);
}
