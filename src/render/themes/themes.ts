import type { Level } from '../../game/level/level.ts';
import type { ThemeName } from '../../game/modes/play.ts';
import { caves } from './caves.ts';
import { brick, bridges, hedges, ramparts, tower } from './daytime.ts';
import { hive, keep, night, ruins } from './evening.ts';
import type { Theme } from './theme.ts';

export const THEME_LOOKS: Readonly<Record<ThemeName, Theme>> = {
  brick,
  hedges,
  ruins,
  keep,
  hive,
  ramparts,
  bridges,
  tower,
  night,
  caves,
};

/** A level's theme. A pad throws the player over the walls, so a level that has any has no ceiling. */
export function themeOf({ theme, pads }: Level): Theme {
  return pads.length > 0 ? { ...THEME_LOOKS[theme], ceiling: undefined } : THEME_LOOKS[theme];
}
