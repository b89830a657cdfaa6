import type { ThemeName } from '../../game/modes/play.ts';
import { brick, hedges, ramparts, tower } from './daytime.ts';
import { hive, keep, night, ruins } from './evening.ts';
import type { Theme } from './theme.ts';

export const THEME_LOOKS: Readonly<Record<ThemeName, Theme>> = {
  brick,
  hedges,
  ruins,
  keep,
  hive,
  ramparts,
  tower,
  night,
  caves: keep,
};
