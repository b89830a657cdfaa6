import * as v from 'valibot';
import { fromJson } from '../../formats/json/read.ts';
import { toJson } from '../../formats/json/write.ts';
import { grouped } from '../../options/counts.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import type { Assists } from '../assists.ts';
import { type Game, resumeGame } from '../game.ts';
import { levelSchema } from './level-schema.ts';
import { stateSchema } from './state-schema.ts';

const FORMAT = 'mazewright-save';
export const SAVE_VERSION = 1;
/** The most characters that a save may have: some twenty times a usual one. */
export const SAVE_LIMIT = 2_000_000;

const Header = v.object({ format: v.literal(FORMAT), version: v.number() });
const Parts = v.object({ maze: v.string(), level: v.unknown(), state: v.unknown() });

/**
 * A snapshot of a Descent or a Daily. It holds the level itself and not its seed alone, so it goes on opening when
 * floors are retuned.
 */
export function writeSave({ level: { maze, ...level }, state }: Game): string {
  const { mode } = level.play;
  if (mode !== 'descent' && mode !== 'daily') {
    throw new MazeError('unsupported', `only a Descent or a Daily can be saved, not mode "${mode}"`);
  }
  const asList = (_: string, value: unknown) =>
    value instanceof Map || value instanceof Set || value instanceof Int32Array ? [...value] : value;
  return JSON.stringify({ format: FORMAT, version: SAVE_VERSION, maze: toJson(maze), level, state }, asList);
}

function checked<Schema extends v.GenericSchema>(schema: Schema, value: unknown, part: string): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const where = [part, v.getDotPath(issue)].filter(Boolean).join('.');
  throw new MazeError('bad-save', `this save is damaged at ${where}: ${issue.message.slice(0, 120)}`);
}

/** Runs a reader of part of a save, and passes on its refusal as the save's. */
function read<T>(reader: (text: string) => T, text: string): T {
  try {
    return reader(text);
  } catch (cause) {
    if (!(cause instanceof SyntaxError || cause instanceof MazeError)) throw cause;
    throw new MazeError('bad-save', `this save is damaged: ${cause.message}`, { cause });
  }
}

/** The game that `writeSave` wrote, which goes on exactly as it would have. Anything else is refused with the cause. */
export function readSave(text: string, assists?: Assists): Game {
  if (text.length > SAVE_LIMIT) {
    throw new MazeError(
      'bad-save',
      `this save has ${grouped(text.length)} characters; the limit is ${grouped(SAVE_LIMIT)}`,
    );
  }
  const data: unknown = read(JSON.parse, text.trim());
  const { version } = checked(Header, data, 'save');
  if (version !== SAVE_VERSION) {
    throw new MazeError(
      'bad-save',
      `this save is of version ${quote(version)}, and this game reads version ${SAVE_VERSION}`,
    );
  }
  const parts = checked(Parts, data, 'save');
  const maze = read(fromJson, parts.maze);
  const level = { ...checked(levelSchema(maze), parts.level, 'level'), maze };
  return resumeGame(level, checked(stateSchema(level), parts.state, 'state'), assists);
}
