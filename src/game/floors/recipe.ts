import type { DungeonOptions } from '../../dungeon/options.ts';
import type { GenerateOptions } from '../../generate/options.ts';
import type { ThemeName } from '../modes/play.ts';
import type { CreatureKind, TwistKind } from '../rules/kinds.ts';

/** The call of the library that makes a maze. */
export type MazeCall = { readonly maze: GenerateOptions } | { readonly dungeon: DungeonOptions };

/**
 * All that makes a chosen floor again, with nothing left to choose. The library keeps a seed's walls, so a recipe gives
 * the same floor in every release. A wall is `cell * DIRECTIONS + side`.
 */
export interface Recipe {
  readonly theme: ThemeName;
  /** With its seed. */
  readonly source: MazeCall;
  readonly start: number;
  readonly goal: number;
  /** Solid cells that are dug out, as alcoves. */
  readonly niches: readonly number[];
  /** Walls that are taken away, lowered, or made portcullises of groups 0 and 1 by turns. */
  readonly loops: readonly number[];
  readonly lowWalls: readonly number[];
  readonly portcullises: readonly number[];
  /** The cells of keys to the exit, or of its decoy. */
  readonly keys: readonly number[];
  readonly decoy: boolean;
  readonly gems: number;
  readonly pads: number;
  readonly creatures: readonly CreatureKind[];
  readonly twist: TwistKind | null;
  readonly embersPerLook: number;
  readonly pressure: number;
  readonly par: number;
}

/** The floor of a race: a recipe, or the floor that its date had when ghost links were of version 1. */
export type Course = Recipe | 'version 1';
