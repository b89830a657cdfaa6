import * as v from 'valibot';
import { whole } from '../../formats/whole-numbers.ts';
import type { Game } from '../rules/game.ts';
import type { ItemKind } from '../rules/kinds.ts';
import { ITEM_KINDS } from '../rules/kinds.ts';
import { CHALK } from './chalk.ts';
import type { ItemDefinition } from './definition.ts';
import { PEBBLE } from './pebble.ts';
import { THREAD } from './thread.ts';
import { UPDRAFT } from './updraft.ts';

export const ITEMS: Record<ItemKind, ItemDefinition> = {
  chalk: CHALK,
  pebble: PEBBLE,
  updraft: UPDRAFT,
  thread: THREAD,
};

/** The schema of a player's items. An item that it does not name has no uses. */
export const ITEM_COUNTS = v.object(v.entriesFromList(ITEM_KINDS, v.optional(whole, 0)));

export function useItem(game: Game, kind: ItemKind): void {
  const { items } = game.state.progress;
  if (items[kind] > 0 && ITEMS[kind].use(game)) items[kind]--;
}
