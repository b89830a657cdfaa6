import { checkOptions, type Declared, type OptionsOf } from '../../options/declare.ts';

export type Fields = Record<string, unknown>;

/**
 * One kind of stored entry, which is JSON with a `version`. A new field that has a default needs only that default in
 * `check`. Any other change, a new value of an old field included, adds a migration.
 */
export interface EntryFormat<Value extends object> {
  /** Names the entry to the player. */
  readonly name: string;
  /** The first turns version 1 into version 2, and so on. The present version follows the last. */
  readonly migrations: readonly ((fields: Fields) => Fields)[];
  /** Throws if the fields are damaged. */
  check(fields: Fields): Value;
}

/** Thrown for an entry that a later release wrote. It is not damaged, and must be left as it is. */
export class NewerEntry extends Error {
  constructor(name: string) {
    super(`Your ${name} comes from a newer version of Mazewright. It is kept, and will open after an update.`);
  }
}

export function writeEntry<Value extends object>(format: EntryFormat<Value>, value: Value): string {
  return JSON.stringify({ version: format.migrations.length + 1, ...value });
}

export function readEntry<Value extends object>(format: EntryFormat<Value>, text: string): Value {
  const { version, ...fields } = JSON.parse(text);
  if (!Number.isInteger(version) || version < 1) throw new Error('the entry has no version');
  if (version > format.migrations.length + 1) throw new NewerEntry(format.name);
  return format.check(format.migrations.slice(version - 1).reduce((old, migrate) => migrate(old), fields));
}

/** The declared fields that are present. Others may come from a later release, and are passed over. */
export function optionalFields<D extends Declared>(declared: D, fields: Fields): OptionsOf<D> {
  const known = Object.fromEntries(Object.entries(fields).filter(([name]) => Object.hasOwn(declared, name)));
  checkOptions(declared, known);
  return known;
}

function checkComplete<D extends Declared>(declared: D, fields: object): asserts fields is Required<OptionsOf<D>> {
  if (Object.keys(fields).length < Object.keys(declared).length) throw new Error('a field is missing');
}

export function requiredFields<D extends Declared>(declared: D, fields: Fields): Required<OptionsOf<D>> {
  const known: object = optionalFields(declared, fields);
  checkComplete(declared, known);
  return known;
}

export const COUNT = { kind: 'integer', min: 0, max: Number.MAX_SAFE_INTEGER, help: '' } as const;
export const TEXT = { kind: 'text', help: '' } as const;

/** Text that may be longer than an option's, such as a ghost. */
export function longText(value: unknown): string {
  if (typeof value !== 'string') throw new Error('a field is not text');
  return value;
}
