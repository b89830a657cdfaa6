import { DUNGEON_OPTIONS } from '../../dungeon/options.ts';
import { GENERATE_OPTIONS } from '../../generate/options.ts';
import type { OptionsOf, Seed } from '../../options/declare.ts';

export const MODES = ['descent', 'daily', 'classic', 'retro', 'dungeon', 'custom'] as const;
export type Mode = (typeof MODES)[number];

export const THEMES = [
  'brick',
  'hedges',
  'ruins',
  'keep',
  'hive',
  'ramparts',
  'tower',
  'night',
  'caves',
  'bridges',
] as const;
export type ThemeName = (typeof THEMES)[number];

export const LAST_FLOOR = 1_000_000;

/** The declaration of everything that chooses a level. Each mode takes some of it. */
export const PLAY_OPTIONS = {
  mode: { kind: 'choice', choices: MODES, help: 'The kind of game' },
  ...GENERATE_OPTIONS,
  ...DUNGEON_OPTIONS,
  // Mazes and dungeons share these names, and each checks its own.
  width: GENERATE_OPTIONS.width,
  height: GENERATE_OPTIONS.height,
  loops: GENERATE_OPTIONS.loops,
  floor: { kind: 'integer', min: 1, max: LAST_FLOOR, default: 1, help: 'The floor that a Descent starts on' },
  card: { kind: 'integer', min: 1, max: 2, help: "Which of a floor's two cards to take; the seed chooses if left out" },
  date: { kind: 'text', help: "The Daily's date, as 2027-01-31; today in UTC if left out" },
  theme: { kind: 'choice', choices: THEMES, help: 'The look of the world' },
  creatures: { kind: 'flag', help: 'Add gems and creatures' },
  wizard: { kind: 'flag', help: 'Show the whole map and every secret door, with no score' },
} as const;

export type PlayOptions = OptionsOf<typeof PLAY_OPTIONS>;

/** Options that were found to go together, with the mode, seed and date filled in. Plain data. */
export type Play = PlayOptions & { mode: Mode; seed: Seed };

/** The options that change what is put in a maze and how it looks, but not its walls. */
export const DRESSING_OPTIONS = ['theme', 'creatures', 'wizard'];

/** Whether text is a day of the calendar, as 2027-01-31. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}
