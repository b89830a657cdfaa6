import type { DungeonParts } from '../maze/dungeon.ts';
import type { Layout, Room } from '../maze/layers.ts';
import type { Seed } from '../options/declare.ts';

/** A level before it has locks. */
export interface DugLevel extends DungeonParts {
  /** Corridor cells that a lock may turn into doors, in a level that has no doors of its own. */
  readonly doorPlaces?: readonly number[];
}

/** The layouts that take a width and a height. */
export type SizedLayout = Exclude<Layout, 'rogue'>;

/** Options that were found to go together, with their defaults filled in. */
export type DungeonPlan = Pick<Settings, 'width' | 'height'> & { readonly seed: Seed; readonly depth: number } & (
    | { readonly layout: 'rogue'; readonly columns: number; readonly rows: number; readonly exact: boolean }
    | ({ readonly layout: SizedLayout } & Settings)
  );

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

/** What a layout digs: two rooms or more, with every open tile joined and none on the map's edge. The rest is added. */
export interface Draft extends Pick<DugLevel, 'tileCodes' | 'caveNumbers' | 'doorPlaces'> {
  /** Walls included. */
  readonly rooms: readonly Rectangle[];
}
