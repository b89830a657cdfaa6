import { CLASSIC } from './classic.ts';
import { CUSTOM } from './custom.ts';
import { DAILY } from './daily.ts';
import type { ModeDefinition } from './definition.ts';
import { DESCENT } from './descent.ts';
import { DUNGEON } from './dungeon.ts';
import type { Mode } from './play.ts';
import { RETRO } from './retro.ts';

export const MODE_DEFINITIONS: Record<Mode, ModeDefinition> = {
  descent: DESCENT,
  daily: DAILY,
  classic: CLASSIC,
  retro: RETRO,
  dungeon: DUNGEON,
  custom: CUSTOM,
};

export function modeOf({ mode }: { readonly mode: Mode }): ModeDefinition {
  return MODE_DEFINITIONS[mode];
}
