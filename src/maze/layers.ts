/** Tile kinds, in the order of their codes in `tileCodes`. The first two are solid. */
export const TILE_KINDS = ['rock', 'wall', 'floor', 'corridor', 'door', 'secret-door'] as const;
export const ROCK = 0;
export const WALL = 1;
export const FLOOR = 2;
export const CORRIDOR = 3;
export const DOOR = 4;
export const SECRET_DOOR = 5;

export const ROOM_KINDS = ['normal', 'gone', 'maze', 'cave'] as const;
export const LAYOUTS = ['rogue', 'rooms', 'halls', 'warren', 'caves'] as const;

/** What a dungeon's square is. */
export type TileKind = (typeof TILE_KINDS)[number];

/** A kind of level that `dungeon` makes. */
export type Layout = (typeof LAYOUTS)[number];

/** A square of a dungeon, as `[x, y]`. */
export type Square = readonly [number, number];

/**
 * A room's rectangle includes its walls. A `normal` room fills it, a `cave` lies somewhere within it, a `maze` is all
 * corridor, and a `gone` room is one corridor square, with no size.
 */
export interface Room {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  readonly kind: (typeof ROOM_KINDS)[number];
  readonly dark: boolean;
  /** Its doors, or the mouths of a cave's tunnels. */
  readonly exits: readonly Square[];
}

/** A connected network of corridors, and the exits of rooms that it reaches. */
export interface Passage {
  readonly number: number;
  readonly exits: readonly Square[];
}

/** The cells of some doors, and of the one key that opens them all. */
export interface Lock {
  readonly doors: readonly number[];
  readonly key: number;
}

/** How a dungeon was laid out. */
export interface Origin {
  readonly layout: Layout;
  readonly depth: number;
  /** Columns and rows of room slots, in Rogue's layout alone. */
  readonly slots?: readonly [number, number];
  readonly exact: boolean;
}

/** Optional data on a block maze of one storey. A reader asks for the layer that it needs. */
export interface Layers {
  /** For each cell, an index into `TILE_KINDS`. */
  readonly tileCodes?: Uint8Array;
  readonly rooms?: readonly Room[];
  /** For each floor cell of a cave, 1 + the index of its room, and otherwise 0. Other rooms are known by their rectangles. */
  readonly caveNumbers?: Uint32Array;
  readonly passages?: readonly Passage[];
  /** For each cell, its passage's number, or 0. */
  readonly passageNumbers?: Uint32Array;
  /** In an order in which they can be opened. */
  readonly locks?: readonly Lock[];
  readonly origin?: Origin;
}

/** For each cell, 1 + the index of the room that holds it, or 0. A wall or door between two rooms goes to the later. */
export function numberRooms(width: number, cellCount: number, { rooms = [], caveNumbers }: Layers): Uint32Array {
  const numbers = caveNumbers?.slice() ?? new Uint32Array(cellCount);
  rooms.forEach(({ x, y, w, h, kind }, index) => {
    if (kind === 'cave') return;
    for (let row = y; row < y + (h || 1); row++) numbers.fill(index + 1, row * width + x, row * width + x + (w || 1));
  });
  return numbers;
}

/** Whether rectangles cover a map so many times over that they cannot be its rooms. Work on rooms grows with their area. */
export function roomsOverlap(cellCount: number, rooms: readonly Pick<Room, 'w' | 'h'>[]): boolean {
  return rooms.reduce((area, { w, h }) => area + w * h, 0) > 8 * cellCount;
}
