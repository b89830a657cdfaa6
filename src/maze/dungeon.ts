import { type Layout, type Origin, TILE_KINDS, type TileKind } from './layers.ts';
import { checkCell, Maze, type MazeParts } from './maze.ts';

export type DungeonParts = MazeParts & Required<Pick<MazeParts, 'tileCodes' | 'passageNumbers' | 'origin'>>;

/**
 * A block maze that is sure to have tile kinds and passages. Its links pass through secret and locked doors too.
 * The type is for callers: the library's own readers ask any maze for its layers.
 */
export class Dungeon extends Maze implements Origin {
  declare readonly tileCodes: Uint8Array;
  declare readonly passageNumbers: Uint32Array;
  readonly layout: Layout;
  readonly depth: number;
  /** Columns and rows of room slots, in Rogue's layout alone. */
  readonly slots: readonly [number, number] | undefined;
  readonly exact: boolean;

  constructor(parts: DungeonParts) {
    super(parts);
    this.layout = parts.origin.layout;
    this.depth = parts.origin.depth;
    this.slots = parts.origin.slots;
    this.exact = parts.origin.exact;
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

/** A maze of some parts, which is a `Dungeon` when they have a dungeon's layers. */
export function mazeOf(parts: MazeParts): Maze {
  const { tileCodes, passageNumbers, origin } = parts;
  if (!(tileCodes && passageNumbers && origin)) return new Maze(parts);
  return new Dungeon({ ...parts, tileCodes, passageNumbers, origin });
}
