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
