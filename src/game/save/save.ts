import * as v from 'valibot';
import { fromJson } from '../../formats/json/read.ts';
import { toJson } from '../../formats/json/write.ts';
import { count } from '../../formats/whole-numbers.ts';
import { grouped } from '../../options/counts.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import { modeOf } from '../modes/modes.ts';
import type { Assists } from '../rules/assists.ts';
import { addedState } from '../rules/features.ts';
import type { Game } from '../rules/game.ts';
import { resumeGame } from '../rules/start.ts';
import { checked } from './fields.ts';
import { levelSchema } from './level-schema.ts';
import type { SavedParts } from './migrations.ts';
import { MIGRATIONS } from './migrations.ts';
import { stateSchema } from './state-schema.ts';

const FORMAT = 'mazewright-save';
export const SAVE_VERSION = MIGRATIONS.length + 1;
/** The most characters that a save may have: some twenty times a usual one. */
export const SAVE_LIMIT = 2_000_000;

const Header = v.object({ format: v.literal(FORMAT), version: count });
const Parts = v.object({ maze: v.string(), level: v.unknown(), state: v.unknown() });

/**
 * A snapshot of a Descent or a Daily. It holds the level itself and not its seed alone, so it goes on opening when
 * floors are retuned.
 */
export function writeSave({ level: { maze, ...level }, state }: Game): string {
  if (!modeOf(level.play).saved)
    throw new MazeError('unsupported', `a game in mode "${level.play.mode}" cannot be saved`);
  const asList = (_: string, value: unknown) =>
    value instanceof Map || value instanceof Set || value instanceof Int32Array ? [...value] : value;
  return JSON.stringify({ format: FORMAT, version: SAVE_VERSION, maze: toJson(maze), level, state }, asList);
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
  if (version > SAVE_VERSION) {
    throw new MazeError(
      'bad-save',
      `this save is of version ${quote(version)}, and this game reads up to version ${SAVE_VERSION}`,
    );
  }
  const saved = checked(Parts, data, 'save');
  const parts = MIGRATIONS.slice(version - 1).reduce<SavedParts>((older, migrate) => migrate(older), saved);
  const maze = read(fromJson, saved.maze);
  const level = { ...checked(levelSchema(maze), parts.level, 'level'), maze };
  const added = addedState(level, (fields) => checked(fields, parts.state, 'state'));
  return resumeGame(level, { ...added, ...checked(stateSchema(level), parts.state, 'state') }, assists);
}
