import type { OptionsOf } from '../options/declare.ts';

/** The declaration of `dungeon`'s options, with ranges and help text, for building forms and flags. */
export const DUNGEON_OPTIONS = {
  /** An integer or any text; with `exact`, an integer from 1 to 2,796,202. Random if left out. */
  seed: { kind: 'seed', help: 'An integer or any text; random if left out' },
  /** Deeper levels have more dark rooms and secret doors, and from 11 on, maze rooms. */
  depth: { kind: 'integer', min: 1, max: 1_000_000, default: 1, help: 'Deeper is darker and more secret' },
  /** Columns and rows of room slots. The default, `[3, 3]`, is 80×23 squares. */
  slots: { kind: 'pair', min: 1, max: 1_000_000, default: '3x3', help: 'Columns and rows of room slots' },
  /** Use Rogue's own random numbers and keep its quirks. */
  exact: { kind: 'flag', help: "Use Rogue's own random numbers and keep its quirks" },
} as const;

/** The options of `dungeon`. */
export type DungeonOptions = OptionsOf<typeof DUNGEON_OPTIONS>;
