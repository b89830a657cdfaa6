import * as v from 'valibot';
import { MazeError, quote } from '../../options/maze-error.ts';

// The parts of Tiled's JSON format that are read. A TMX file is turned into the same shape, with text for its numbers.

const number = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.nonEmpty(), v.transform(Number))]),
  v.number(),
  v.finite(),
);
const integer = v.pipe(number, v.safeInteger());
const whole = v.pipe(integer, v.minValue(0));
const count = v.pipe(integer, v.minValue(1));
const text = v.optional(v.string(), '');

/** Custom properties by name, as text. */
const properties = v.pipe(
  v.optional(v.array(v.object({ name: v.string(), value: v.optional(v.unknown()) })), []),
  v.transform(
    (list) =>
      new Map(list.map(({ name, value }) => [name.toLowerCase(), typeof value === 'object' ? '' : String(value)])),
  ),
);

/** Tiled 1.9 alone writes `class` for `type`. */
const typed = { type: text, class: text, properties };

const OBJECT = v.object({
  ...typed,
  name: text,
  gid: v.optional(whole, 0),
  x: v.optional(number, 0),
  y: v.optional(number, 0),
  width: v.optional(number, 0),
  height: v.optional(number, 0),
});

/** Text in the layer's encoding, or a list whose items are checked as they are decoded. */
const data = v.union([v.string(), v.custom<unknown[]>(Array.isArray)]);
const CHUNK = v.object({ x: integer, y: integer, width: count, height: count, data });

const LAYER = v.object({
  type: v.string(),
  name: text,
  properties,
  encoding: v.optional(v.picklist(['csv', 'base64']), 'csv'),
  compression: v.optional(v.picklist(['', 'zlib', 'gzip', 'zstd']), ''),
  data: v.optional(data),
  chunks: v.optional(v.array(CHUNK)),
  objects: v.optional(v.array(OBJECT), []),
  /** A group's own layers, which are checked in their turn. */
  layers: v.optional(v.array(v.unknown()), []),
});

const MAP = v.object({
  orientation: v.string(),
  staggeraxis: text,
  staggerindex: text,
  hexsidelength: v.optional(whole, 0),
  width: whole,
  height: whole,
  tilewidth: count,
  tileheight: count,
  properties,
  tilesets: v.optional(
    v.array(
      v.object({ firstgid: count, source: text, tiles: v.optional(v.array(v.object({ id: whole, ...typed })), []) }),
    ),
    [],
  ),
  layers: v.array(v.unknown()),
});

export type TiledObject = v.InferOutput<typeof OBJECT>;
export type Chunk = v.InferOutput<typeof CHUNK>;
export type Layer = v.InferOutput<typeof LAYER>;
/** A map whose groups have been replaced by their layers, from the bottom up. */
export type TiledMap = Omit<v.InferOutput<typeof MAP>, 'layers'> & { readonly layers: readonly Layer[] };

export function damaged(problem: string, cause?: unknown): never {
  throw new MazeError('bad-file', `the Tiled map is damaged: ${problem}`, { cause });
}

function checked<Schema extends v.GenericSchema>(schema: Schema, input: unknown, where: string): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const problem = issue.input === undefined ? 'is missing' : `cannot be ${quote(issue.input)}`;
  return damaged(`${where}${v.getDotPath(issue) ?? 'the whole'} ${problem}`);
}

/** Checks the type of every field. */
export function checkMap(input: unknown): TiledMap {
  const map = checked(MAP, input, '');
  const layers: Layer[] = [];
  for (const waiting = map.layers.toReversed(); waiting.length > 0; ) {
    const layer = checked(LAYER, waiting.pop(), `in layer ${layers.length + 1}, `);
    layers.push(layer);
    for (const inner of layer.layers.toReversed()) waiting.push(inner);
  }
  return { ...map, layers };
}
