import * as v from 'valibot';
import { CHARMS } from '../charms/charms.ts';
import { CREATURES } from '../creatures/creatures.ts';
import { ITEMS } from '../items/items.ts';
import type { Level } from '../level/level.ts';
import type { AddedState } from '../state.ts';
import { TWISTS } from '../twists/twists.ts';
import type { Feature } from './feature.ts';
import type { Game } from './game.ts';

/** Every creature, item, charm and twist. */
export const FEATURES: readonly Feature[] = [CREATURES, ITEMS, CHARMS, TWISTS].flatMap((table) =>
  Object.values<Feature>(table),
);

/** All that the features add to the state. `read` checks each one's fields against what was saved, if anything was. */
export function addedState(
  level: Level,
  read: (fields: v.ObjectSchema<v.ObjectEntries, undefined>) => object,
): AddedState {
  return Object.assign({}, ...FEATURES.map((feature) => read(v.object(feature.fields?.(level) ?? {}))));
}

/** The features that act in a game now. Creatures act through `moveCreatures`. */
export function activeFeatures({ level, state }: Game): Feature[] {
  return [
    ...Object.values(ITEMS),
    ...state.progress.charms.map((kind) => CHARMS[kind]),
    ...(level.twist ? [TWISTS[level.twist]] : []),
  ];
}
