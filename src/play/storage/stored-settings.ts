import { checkOptions } from '../../options/declare.ts';
import { ACTION_NAMES, type Bindings, DEFAULT_BINDINGS } from '../input/bindings.ts';
import { SETTINGS, type Settings } from '../settings.ts';
import { readEntry, writeEntry } from './entry.ts';
import type { GameStorage } from './game-storage.ts';

function bindingsFrom(keys: unknown): Bindings {
  const bindings = { ...DEFAULT_BINDINGS };
  for (const action of ACTION_NAMES) {
    const codes: unknown = Reflect.get(Object(keys), action) ?? bindings[action];
    if (!Array.isArray(codes)) throw new Error(`${action} has no list of keys`);
    bindings[action] = codes.map(String);
  }
  return bindings;
}

/** Only what the player has changed is kept, so a later release's better defaults reach everyone else. */
export function readSettings(storage: GameStorage): Partial<Settings> {
  const parse = (text: string) => {
    const { keys, ...changed } = readEntry(text);
    checkOptions(SETTINGS, changed);
    return keys ? { ...changed, keys: bindingsFrom(keys) } : changed;
  };
  return storage.read('settings', 'list of settings', parse) ?? {};
}

/** Adds to what is kept now, which another tab may have changed. */
export function writeSettings(storage: GameStorage, changes: Partial<Settings>): void {
  storage.write('settings', writeEntry({ ...readSettings(storage), ...changes }));
}
