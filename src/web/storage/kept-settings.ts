import * as v from 'valibot';
import { checkOptions } from '../../options/declare.ts';
import { ACTION_NAMES, DEFAULT_BINDINGS } from '../input/bindings.ts';
import { SETTINGS, type Settings } from '../settings.ts';
import type { Shelf } from './shelf.ts';

/** Only what the player has changed is kept, so a later release's better defaults reach everyone else. */
const Kept = v.looseObject({
  version: v.literal(1),
  keys: v.optional(v.record(v.picklist(ACTION_NAMES), v.array(v.string()))),
});

function parse(text: string): Partial<Settings> {
  const { version: _, keys, ...changed } = v.parse(Kept, JSON.parse(text));
  checkOptions(SETTINGS, changed);
  return keys ? { ...changed, keys: { ...DEFAULT_BINDINGS, ...keys } } : changed;
}

export function keptSettings(shelf: Shelf): Partial<Settings> {
  return shelf.read('settings', 'list of settings', parse) ?? {};
}

/** Adds to what is kept now, which another tab may have changed. */
export function keepSettings(shelf: Shelf, changes: Partial<Settings>): void {
  shelf.write('settings', JSON.stringify({ version: 1, ...keptSettings(shelf), ...changes }));
}
