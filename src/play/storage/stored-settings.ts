import type { Bindings } from '../input/bindings.ts';
import { withDefaults } from '../input/bindings.ts';
import { SETTINGS, type Settings } from '../settings.ts';
import { type EntryFormat, optionalFields } from './entry.ts';
import type { GameStorage } from './game-storage.ts';

function bindingsFrom(keys: unknown): Bindings {
  const stored = Object.entries(Object(keys)).map(([action, codes]) => {
    if (!Array.isArray(codes)) throw new Error(`${action} has no list of keys`);
    return [action, codes.map(String)];
  });
  return withDefaults(Object.fromEntries(stored));
}

const FORMAT: EntryFormat<Partial<Settings>> = {
  name: 'list of settings',
  migrations: [],
  // Settings that only a later release knows are carried along, so that writing the entry again keeps them.
  check: ({ keys, ...fields }) => ({
    ...fields,
    ...optionalFields(SETTINGS, fields),
    ...(keys ? { keys: bindingsFrom(keys) } : {}),
  }),
};

/** Only the settings that the player has changed are stored, so a later release's defaults apply to the rest. */
export function readSettings(storage: GameStorage): Partial<Settings> {
  return storage.read('settings', FORMAT) ?? {};
}

/** Merges changes into the stored settings, which another tab may have changed. */
export function writeSettings(storage: GameStorage, changes: Partial<Settings>): void {
  storage.write('settings', FORMAT, { ...readSettings(storage), ...changes });
}
