import type { Maze } from '../../maze/maze.ts';

/** The kinds of tile, in the order of their ids. People's own tilesets rely on the order, so new kinds go last. */
export const KINDS = [
  'floor',
  'wall',
  'start',
  'goal',
  'route',
  'ladder-up',
  'ladder-down',
  'ladder-both',
  'rock',
  'corridor',
  'door',
  'secret-door',
  'locked-door',
  'key',
] as const;
export type Kind = (typeof KINDS)[number];

/** In a map of hexagons, a floor tile for each set of walled sides follows the kinds. */
export const WALL_SETS = 64;

/** In pixels. */
export interface TileSize {
  readonly width: number;
  readonly height: number;
}

export const SQUARE_TILE = { width: 16, height: 16 };
export const HEX_TILE = { width: 28, height: 32, side: 16 };

/** A tile's number in a layer. These start at 1, and 0 is no tile. */
export const gidOf = (kind: Kind) => KINDS.indexOf(kind) + 1;
export const gidOfWalls = (walls: number) => KINDS.length + 1 + walls;

/** A hash of a maze's walls and ends, by which a map is found to have been edited. */
export function checksumOf({
  linkBits,
  fill,
  start,
  goals,
}: Pick<Maze, 'linkBits' | 'fill' | 'start' | 'goals'>): number {
  let hash = [start, ...goals].reduce((sum, cell) => Math.imul(sum ^ cell, 0x01000193), 0x811c9dc5);
  for (let cell = 0; cell < fill.length; cell++)
    hash = Math.imul(hash ^ linkBits[cell] ^ (fill[cell] << 8), 0x01000193);
  return hash >>> 0;
}
