import { checkCell, Maze, type MazeParts } from './maze.ts';

/** Tile kinds, in the order of their codes in `Dungeon.tileCodes`. The first two are solid. */
const TILE_KINDS = ['rock', 'wall', 'floor', 'corridor', 'door', 'secret-door'] as const;
export const ROCK = 0;
export const WALL = 1;
export const FLOOR = 2;
export const CORRIDOR = 3;
export const DOOR = 4;
export const SECRET_DOOR = 5;

/** What a dungeon's square is. */
export type TileKind = (typeof TILE_KINDS)[number];

/** A square of a dungeon, as `[x, y]`. */
export type Square = readonly [number, number];

/** The room of one slot. The rectangle includes its walls. A gone room is one corridor square, with no size. */
export interface Room {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  readonly kind: 'normal' | 'gone' | 'maze';
  readonly dark: boolean;
  readonly exits: readonly Square[];
}

/** A connected network of corridors, and the doors that it reaches. */
export interface Passage {
  readonly number: number;
  readonly exits: readonly Square[];
}

/** What a dungeon adds to a maze. */
export interface DungeonParts {
  readonly depth: number;
  readonly slots: readonly [number, number];
  readonly exact: boolean;
  /** For each cell, an index into `TILE_KINDS`. */
  readonly tileCodes: Uint8Array;
  /** For each cell, its passage's number, or 0. */
  readonly passageNumbers: Uint32Array;
  readonly rooms: readonly Room[];
  readonly passages: readonly Passage[];
}

/** A block maze of rooms and corridors. Its links pass through secret doors too. */
export class Dungeon extends Maze implements DungeonParts {
  readonly depth: number;
  /** Columns and rows of room slots. */
  readonly slots: readonly [number, number];
  readonly exact: boolean;
  /** One for each slot, in reading order. */
  readonly rooms: readonly Room[];
  readonly passages: readonly Passage[];
  readonly tileCodes: Uint8Array;
  readonly passageNumbers: Uint32Array;

  constructor(maze: MazeParts, parts: DungeonParts) {
    super(maze);
    this.depth = parts.depth;
    this.slots = parts.slots;
    this.exact = parts.exact;
    this.rooms = parts.rooms;
    this.passages = parts.passages;
    this.tileCodes = parts.tileCodes;
    this.passageNumbers = parts.passageNumbers;
    Object.freeze(this);
  }

  /** What a square is. */
  tileAt(cell: number): TileKind {
    return TILE_KINDS[this.tileCodes[checkCell(this, cell)]];
  }

  /** The number of a corridor's or door's passage, or 0 for none. */
  passageAt(cell: number): number {
    return this.passageNumbers[checkCell(this, cell)];
  }
}
