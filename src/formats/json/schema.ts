import * as v from 'valibot';
import { SHAPES } from '../../grid/grid.ts';
import { LAYOUTS, ROOM_KINDS } from '../../maze/layers.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import { count, whole } from '../whole-numbers.ts';
import { JSON_FORMAT, JSON_VERSION } from './layout.ts';

const place = v.pipe(v.array(whole), v.minLength(2), v.maxLength(3));
const square = v.strictTuple([whole, whole]);
const exits = v.array(square);
const runs = v.array(v.pipe(whole, v.maxValue(0xffffffff)));

const DUNGEON = v.object({
  layout: v.optional(v.picklist(LAYOUTS), 'rogue'),
  depth: count,
  slots: v.optional(v.strictTuple([count, count])),
  exact: v.boolean(),
  rooms: v.array(
    v.object({
      x: whole,
      y: whole,
      w: whole,
      h: whole,
      kind: v.picklist(ROOM_KINDS),
      dark: v.boolean(),
      exits,
    }),
  ),
  passages: v.array(v.object({ number: whole, exits })),
  passageRuns: runs,
  caveRuns: v.optional(runs),
  locks: v.optional(v.array(v.object({ doors: v.pipe(exits, v.minLength(1)), key: square })), []),
});

const MAZE = v.object({
  title: v.fallback(v.optional(v.string()), undefined),
  seed: v.optional(v.union([v.pipe(v.number(), v.safeInteger()), v.pipe(v.string(), v.nonEmpty(), v.maxLength(4000))])),
  shape: v.picklist(SHAPES),
  width: count,
  height: count,
  storeys: count,
  walls: v.picklist(['thin', 'block']),
  start: place,
  goals: v.pipe(v.array(place), v.minLength(1)),
  openings: v.array(v.object({ at: place, side: whole })),
  bridges: v.optional(v.array(square)),
  dungeon: v.optional(DUNGEON),
  cells: v.array(v.string()),
});

const HEADER = v.object({ format: v.literal(JSON_FORMAT), version: count });

export type MazeFile = v.InferOutput<typeof MAZE>;
export type DungeonFields = v.InferOutput<typeof DUNGEON>;

/** Refuses a file, naming the field at fault. */
export function damaged(field: string, problem: string): never {
  throw new MazeError('bad-file', `the maze's JSON is damaged: ${field} ${problem}`);
}

/** Checks the version, and the type of every field. */
export function checkFields(data: unknown): MazeFile {
  if (!v.is(HEADER, data)) {
    throw new MazeError(
      'bad-file',
      `this JSON is not a maze: it needs "format": "${JSON_FORMAT}" and a "version" number`,
    );
  }
  if (data.version > JSON_VERSION) {
    const versions = `format version ${data.version}, and this Mazewright reads up to ${JSON_VERSION}`;
    throw new MazeError('unsupported', `the file has ${versions}; upgrade to open it`);
  }
  const result = v.safeParse(MAZE, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const problem = issue.input === undefined ? 'is missing' : `cannot be ${quote(issue.input)}`;
  return damaged(v.getDotPath(issue) ?? 'the file', problem);
}
