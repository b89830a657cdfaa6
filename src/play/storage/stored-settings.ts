import * as v from 'valibot';
import { checkOptions } from '../../options/declare.ts';
import { withDefaults } from '../input/bindings.ts';
import { SETTINGS, type Settings } from '../settings.ts';
import type { EntryFormat } from './entry.ts';
import type { GameStorage } from './game-storage.ts';

const KEYS = v.record(v.string(), v.array(v.string()));

const FORMAT: EntryFormat<Partial<Settings>> = {
  name: 'list of settings',
  migrations: [],
  check({ keys, ...fields }) {
    // Settings that only a later release knows are carried along, so that writing the entry again keeps them.
    const unknown = Object.keys(fields).filter((name) => !Object.hasOwn(SETTINGS, name));
    checkOptions(SETTINGS, fields, unknown);
    return keys ? { ...fields, keys: withDefaults(v.parse(KEYS, keys)) } : fields;
  },
};

/** Only the settings that the player has changed are stored, so a later release's defaults apply to the rest. */
export function readSettings(storage: GameStorage): Partial<Settings> {
  return storage.read('settings', FORMAT) ?? {};
}

/** Merges changes into the stored settings, which another tab may have changed. */
export function writeSettings(storage: GameStorage, changes: Partial<Settings>): void {
  storage.write('settings', FORMAT, { ...readSettings(storage), ...changes });
}
