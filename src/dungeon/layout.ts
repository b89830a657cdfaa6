import type { DungeonParts } from '../maze/dungeon.ts';
import type { Room } from '../maze/layers.ts';
import type { Seed } from '../options/declare.ts';
import type { Random } from '../random/random.ts';

/** A level before it has locks. */
export interface DugLevel extends DungeonParts {
  /** Corridor cells that a lock may turn into doors, in a level that has no doors of its own. */
  readonly doorPlaces?: readonly number[];
}

/** Checked options. */
export interface DungeonPlan {
  readonly width: number;
  readonly height: number;
  readonly seed: Seed;
  /** Digs the seed's level. Each further call digs another from the same stream, unless the level is exact. */
  dig(): DugLevel;
}

/** The options that a layout digs by, with every default filled in. */
export interface Settings {
  readonly width: number;
  readonly height: number;
  readonly minRoom: number;
  readonly maxRoom: number;
  readonly density: number;
  readonly loops: number;
}

export type Rectangle = Pick<Room, 'x' | 'y' | 'w' | 'h'>;

/** What a layout digs: two rooms or more, with every open tile joined and none on the map's edge. */
export interface Draft extends Pick<DugLevel, 'tileCodes' | 'caveNumbers' | 'doorPlaces'> {
  /** Walls included. */
  readonly rooms: readonly Rectangle[];
}

/** A kind of level of any size. Ends, passages, dark rooms, secret doors and locks are added to what it digs. */
export interface LayoutDefinition {
  /** The default sides of a room's floor. On a small map the longest is less. */
  readonly roomSides: readonly [number, number];
  /** The least `maxRoom` that can go with a `minRoom`. */
  leastMaxRoom(minRoom: number): number;
  /** The tiles that so many of the smallest rooms need, side by side. */
  span(rooms: number, minRoom: number): number;
  dig(settings: Settings, random: Random): Draft;
}
