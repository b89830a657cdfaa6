import { LAYOUTS } from '../maze/layers.ts';
import type { OptionsOf } from '../options/declare.ts';
import { CELL_LIMIT } from '../options/limits.ts';

/** The declaration of `dungeon`'s options, with ranges and help text, for building forms and flags. */
export const DUNGEON_OPTIONS = {
  /** The kind of level. */
  layout: { kind: 'choice', choices: LAYOUTS, default: 'rogue', help: 'The kind of level' },
  /** An integer or any text; with `exact`, an integer from 1 to 2,796,202. Random if left out. */
  seed: { kind: 'seed', help: 'An integer or any text; random if left out' },
  /** In tiles. Rogue's layout takes `slots` instead. */
  width: { kind: 'integer', min: 1, max: CELL_LIMIT, default: 64, help: 'Columns of tiles' },
  /** In tiles. */
  height: { kind: 'integer', min: 1, max: CELL_LIMIT, default: 40, help: 'Rows of tiles' },
  /** Deeper levels have more dark rooms and secret doors, and in Rogue's layout, from 11 on, maze rooms. */
  depth: { kind: 'integer', min: 1, max: 1_000_000, default: 1, help: 'Deeper is darker and more secret' },
  /** How many locks stand between the start and the goal, each with its key. */
  locks: { kind: 'integer', min: 0, max: 1000, default: 0, help: 'Locks on the way to the goal, each with a key' },
  /** The shortest side of a room's floor, in tiles. */
  minRoom: { kind: 'integer', min: 2, max: 1000, help: "The shortest side of a room's floor" },
  /** The longest side of a room's floor, in tiles. By default it suits the map. */
  maxRoom: { kind: 'integer', min: 2, max: 1000, help: "The longest side of a room's floor" },
  /** From 0 to 1: how full of rooms the map is. */
  density: { kind: 'number', min: 0, max: 1, default: 0.75, help: 'How full of rooms the map is' },
  /** From 0 to 1: the share of spare ways between neighbours that are opened. */
  loops: { kind: 'number', min: 0, max: 1, default: 0.2, help: 'The share of spare ways between rooms to open' },
  /** For Rogue's layout: columns and rows of room slots. The default, `[3, 3]`, is 80×23 squares. */
  slots: { kind: 'pair', min: 1, max: 1_000_000, default: '3x3', help: "Columns and rows of Rogue's room slots" },
  /** Use Rogue's own random numbers and keep its quirks. */
  exact: { kind: 'flag', help: "Use Rogue's own random numbers and keep its quirks" },
} as const;

/** The options of `dungeon`. */
export type DungeonOptions = OptionsOf<typeof DUNGEON_OPTIONS>;
