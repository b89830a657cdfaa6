import { gridOf } from '../grid/grid.ts';
import { checkOptions, type OptionsOf } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { checkCost, GameMap } from './game-map.ts';
import { requireSquare } from './guards.ts';
import { DOOR, SECRET_DOOR } from './layers.ts';
import { Maze } from './maze.ts';
import { toTiles } from './tiles.ts';

const DOOR_OPTIONS = {
  /** For a dungeon: ordinary doors are opaque. Secret ones are in any case. */
  doorsStopSight: { kind: 'flag', help: "A dungeon's doors are opaque" },
  /** For a dungeon: secret doors are walls, until `set` opens them. */
  secretDoorsStopRoutes: { kind: 'flag', help: "A dungeon's secret doors are walls" },
} as const;

/** The options of `createMap`. */
export interface MapOptions<Tile> extends OptionsOf<typeof DOOR_OPTIONS> {
  /** What it costs to step onto a tile: a positive number, or `Infinity` for a wall. */
  cost?: (tile: Tile, x: number, y: number) => number;
  /** Whether a tile stops sight. By default walls do. */
  opaque?: (tile: Tile, x: number, y: number) => boolean;
}

/** Tiles of any kind in one list, in row order. */
interface TileList<Tile> {
  readonly width: number;
  readonly height: number;
  readonly tiles: ArrayLike<Tile>;
}

/** Rows of tiles, or one list of them. */
export type MapSource<Tile> = readonly ArrayLike<Tile>[] | TileList<Tile>;

/** Row y is in `listOf(y)`, from index `y * stride`. */
interface Rows {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  listOf(y: number): ArrayLike<unknown>;
}

function refuse(message: string): never {
  throw new MazeError('bad-option', message);
}

const isList = (value: unknown): value is ArrayLike<unknown> =>
  typeof value === 'string' || Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

/** In text, a tile is a whole character, even one that JavaScript counts as two. */
const tilesIn = (list: ArrayLike<unknown>) => (typeof list === 'string' ? [...list] : list);

function rowsOf(source: MapSource<unknown>): Rows {
  if (Array.isArray(source)) {
    const rows = Array.from(source, (row, y) =>
      isList(row) ? tilesIn(row) : refuse(`row ${y} must be an array or a string, not ${quote(row)}`),
    );
    const width = rows[0]?.length ?? 0;
    const ragged = rows.findIndex((row) => row.length !== width);
    if (ragged >= 0) refuse(`row ${ragged} has ${rows[ragged].length} tiles, and row 0 has ${width}`);
    return { width, height: rows.length, stride: 0, listOf: (y) => rows[y] };
  }
  if (typeof source !== 'object' || !source || !('tiles' in source) || !isList(source.tiles)) {
    refuse(`createMap takes a list of rows, { width, height, tiles } or a maze of blocks, not ${quote(source)}`);
  }
  const { width, height } = source;
  const tiles = tilesIn(source.tiles);
  if (!Number.isInteger(width) || !Number.isInteger(height) || tiles.length !== width * height) {
    refuse(`width ${quote(width)} by height ${quote(height)} does not match the ${tiles.length} tiles`);
  }
  return { width, height, stride: width, listOf: () => tiles };
}

const usualCost = (tile: unknown) => (tile === 0 || tile === false || tile === '.' || tile === ' ' ? 1 : Infinity);

/** A map that can change, from a game's own tiles, which are read once. A maze's tiles are 1 for wall and 0 for floor. */
export function createMap(source: Maze, options?: MapOptions<number>): GameMap;
export function createMap<Tile>(source: MapSource<Tile>, options?: MapOptions<Tile>): GameMap;
export function createMap(source: Maze | MapSource<unknown>, options: MapOptions<never> = {}): GameMap {
  const { cost = usualCost, opaque, doorsStopSight, secretDoorsStopRoutes } = options ?? {};
  checkOptions(DOOR_OPTIONS, options, ['cost', 'opaque']);
  for (const [name, callback] of Object.entries({ cost, opaque })) {
    if (callback === undefined || typeof callback === 'function') continue;
    refuse(`${name} must be a function of (tile, x, y), not ${quote(callback)}`);
  }
  const maze = source instanceof Maze ? source : undefined;
  if (maze) requireSquare(maze, 'createMap', { flat: true, blocks: true });
  if ((doorsStopSight || secretDoorsStopRoutes) && !maze?.tileCodes) {
    const name = doorsStopSight ? 'doorsStopSight' : 'secretDoorsStopRoutes';
    throw new MazeError('conflicting-options', `${name} needs a dungeon, which knows its doors`);
  }
  const { width, height, stride, listOf } = rowsOf(source instanceof Maze ? toTiles(source) : source);
  if (width < 1 || height < 1) throw new MazeError('too-small', 'a map needs at least one tile');

  const grid = gridOf({ shape: 'square', width, height, storeys: 1 });
  const costs = new Float64Array(grid.cellCount);
  const opacity = new Uint8Array(grid.cellCount);
  for (let y = 0, cell = 0; y < height; y++) {
    const list = listOf(y);
    for (let x = 0; x < width; x++, cell++) {
      // The overloads tie the callbacks' type of tile to the source's.
      const tile = list[y * stride + x] as never;
      costs[cell] = checkCost(cost(tile, x, y), x, y);
      if (opaque ? opaque(tile, x, y) : costs[cell] === Infinity) opacity[cell] = 1;
    }
  }
  maze?.tileCodes?.forEach((code, cell) => {
    if (code === SECRET_DOOR || (code === DOOR && doorsStopSight)) opacity[cell] = 1;
    if (code === SECRET_DOOR && secretDoorsStopRoutes) costs[cell] = Infinity;
  });
  return new GameMap(grid, costs, opacity, maze);
}
