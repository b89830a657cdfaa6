import type { Point } from '../grid/lattice.ts';
import { sideOffsets } from '../grid/square.ts';
import type { MazeOrMap } from '../maze/game-map.ts';
import { GameMap } from '../maze/game-map.ts';
import { checkOpenCell, requireSquare } from '../maze/guards.ts';
import { SECRET_DOOR } from '../maze/layers.ts';
import { checkCell, type Maze, OPEN } from '../maze/maze.ts';
import { toTiles } from '../maze/tiles.ts';
import type { Tiles } from '../options/declare.ts';
import { refuseExtra } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { MOVE_COLUMNS, MOVE_ROWS } from './moves.ts';
import { checkMazeOrMap } from './query.ts';

/** Lists that each view uses again, since growing new ones would take a third of its time. */
class Scratch {
  readonly seen: number[] = [];
  /** Rows to scan: a depth and two slopes. */
  readonly rows: number[] = [];
  /** A diagonal belongs to two quarters, either of which may see it. Each tile of one holds the last view that did. */
  readonly diagonals: number[] = [];
  views = 0;
}

let scratch: Scratch | undefined;
/** The scratch lists of a larger view than this are let go. */
const MOST_KEPT = 100_000;
/** Settles ties. Within the cell limit it is more than rounding can add to a column, and less than any true gap. */
const TOLERANCE = 1e-10;

/** Half the width of the wedge toward a target, in tiles at the target. */
const WEDGE = 1.25;

/** Whether a floor has blocks on both of its sides that face the eye. */
function isSealed(tiles: Uint8Array, tile: number, ahead: number, outward: number): boolean {
  return tiles[tile] === OPEN && tiles[tile - ahead] !== OPEN && tiles[tile - outward] !== OPEN;
}

/**
 * Symmetric shadowcasting. Each quarter of the view is scanned in rows that move away from the eye, between two
 * slopes that walls narrow. A floor is seen when its centre lies between them, and a wall when any of it does.
 *
 *       \ . # . /     depth 2
 *         \ . /       depth 1       column 0 is straight ahead
 *           @
 *
 * Two blocks that touch at a corner close the gap between them. A floor behind such a pair counts as a wall, and is not
 * seen. It can only be at the end of a row.
 *
 * With a `target`, only a narrow wedge toward it is scanned, which says the same of that tile as the whole view would.
 */
function castShadows(
  { width, height, tiles }: Tiles,
  base: number,
  eye: number,
  radius: number,
  target = -1,
): number[] {
  const x = (eye - base) % width;
  const y = ((eye - base) / width) | 0;
  // Clockwise from north. A quarter's columns run toward the next quarter.
  const moves = sideOffsets(width);
  const room = [y, width - 1 - x, height - 1 - y, x];
  scratch ??= new Scratch();
  const { seen, rows, diagonals } = scratch;
  const view = ++scratch.views;
  let count = 0;
  seen[count++] = eye;

  for (let quarter = 0; quarter < 4; quarter++) {
    const across = moves[(quarter + 1) & 3];
    let deepest = Math.min(room[quarter], radius) | 0;
    const leftmost = -room[(quarter + 3) & 3] | 0;
    const rightmost = room[(quarter + 1) & 3];
    rows[0] = 1;
    rows[1] = -1;
    rows[2] = 1;
    if (target >= 0) {
      const [east, south] = [((target - base) % width) - x, (((target - base) / width) | 0) - y];
      const aside = east * MOVE_COLUMNS[(quarter + 1) & 3] + south * MOVE_ROWS[(quarter + 1) & 3];
      deepest = east * MOVE_COLUMNS[quarter] + south * MOVE_ROWS[quarter];
      if (deepest < Math.max(1, Math.abs(aside))) continue;
      rows[1] = Math.max(-1, (aside - WEDGE) / deepest);
      rows[2] = Math.min(1, (aside + WEDGE) / deepest);
    }
    for (let top = 3; top > 0; ) {
      top -= 3;
      const depth = rows[top] | 0;
      if (depth > deepest) continue;
      let lowSlope = rows[top + 1];
      const highSlope = rows[top + 2];
      const reach = Math.min(depth, Math.sqrt(radius * radius - depth * depth)) | 0;
      const low = depth * lowSlope;
      const high = depth * highSlope;
      const first = Math.max(Math.floor(low + (0.5 + TOLERANCE)) | 0, leftmost, 0 - reach);
      const last = Math.min(Math.ceil(high - (0.5 + TOLERANCE)) | 0, rightmost, reach);
      const middle = eye + depth * moves[quarter];
      let inGap = false;
      for (let column = first; column <= last; column++) {
        const tile = (middle + Math.imul(column, across)) | 0;
        const atEnd = column === first || column === last;
        const sealed = atEnd && isSealed(tiles, tile, moves[quarter], column < 0 ? -across : across);
        const open = tiles[tile] === OPEN && !sealed;
        if (open !== inGap) {
          inGap = open;
          if (!open) {
            rows[top++] = depth + 1;
            rows[top++] = lowSlope;
            rows[top++] = (column - 0.5) / depth;
          } else if (column > first) lowSlope = (column - 0.5) / depth;
        }
        if (atEnd) {
          if (sealed) continue;
          if (open && (column < low - TOLERANCE || column > high + TOLERANCE)) continue;
          if (column === depth || column + depth === 0) {
            const diagonal = 4 * (depth - 1) + ((column > 0 ? quarter : quarter + 3) & 3);
            if (diagonals[diagonal] === view) continue;
            diagonals[diagonal] = view;
          }
        }
        seen[count++] = tile;
      }
      if (inGap) {
        rows[top++] = depth + 1;
        rows[top++] = lowSlope;
        rows[top++] = highSlope;
      }
    }
  }
  if (count > MOST_KEPT) scratch = undefined;
  return seen.slice(0, count);
}

/** Each storey's tiles are kept with their maze, so that a view costs only what it sees. */
const thinWallsAsTiles = new WeakMap<Maze, Tiles[]>();

/** With thin walls the view is cast on the maze's tiles, at twice the scale, and the rooms among them are kept. */
function viewPastThinWalls(maze: Maze, cell: number, radius: number, target: number): number[] {
  const { storey } = maze.pointOf(cell);
  const storeys = thinWallsAsTiles.get(maze) ?? [];
  thinWallsAsTiles.set(maze, storeys);
  storeys[storey] ??= withoutLonePosts(toTiles(maze, { storey }));
  const { width } = storeys[storey];
  const tileOf = ({ x, y }: Point) => (2 * y + 1) * width + 2 * x + 1;
  const aim = target < 0 ? -1 : tileOf(maze.pointOf(target));
  return castShadows(storeys[storey], 0, tileOf(maze.pointOf(cell)), 2 * radius, aim)
    .filter((tile) => (tile % width) & (tile / width) & 1)
    .map((tile) => maze.grid.cellAt((tile % width) >> 1, (tile / width) >> 1, storey));
}

/** Where four rooms meet with no wall between them, nothing blocks the view. */
function withoutLonePosts(map: Tiles): Tiles {
  const { width, height, tiles } = map;
  for (let y = 2; y < height - 1; y += 2) {
    for (let post = y * width + 2; post < (y + 1) * width - 1; post += 2) {
      tiles[post] = tiles[post - 1] | tiles[post + 1] | tiles[post - width] | tiles[post + width];
    }
  }
  return map;
}

/** A dungeon's blocks and secret doors, as 1s. */
const dungeonOpacity = new WeakMap<Maze, Uint8Array>();

function opacityOf(map: MazeOrMap): Uint8Array {
  if (map instanceof GameMap) return map.opacity;
  const { tileCodes, fill } = map;
  if (!tileCodes) return fill;
  const opacity = dungeonOpacity.get(map) ?? fill.map((filled, cell) => filled | +(tileCodes[cell] === SECRET_DOOR));
  dungeonOpacity.set(map, opacity);
  return opacity;
}

function view(map: MazeOrMap, eye: number, radius: number, target = -1): number[] {
  if (!(map instanceof GameMap) && map.walls === 'thin') return viewPastThinWalls(map, eye, radius, target);
  const { width, height, grid } = map;
  const tiles = opacityOf(map);
  // Whoever stands in a curtain or a doorway sees out of it.
  const own = tiles[eye];
  tiles[eye] = OPEN;
  const seen = castShadows({ width, height, tiles }, eye - (eye % grid.cellsPerStorey), eye, radius, target);
  tiles[eye] = own;
  return seen;
}

/** On a map an eye may be anywhere, as in a window. */
function checkEye(map: MazeOrMap, cell: number, feature: string, name: string): void {
  checkMazeOrMap(map);
  if (map instanceof GameMap) {
    checkCell(map, cell, name);
  } else {
    requireSquare(map, feature);
    checkOpenCell(map, cell, name);
  }
}

/**
 * The cells of a square maze or map that can be seen from one, each once, with the opaque ones that stop the view.
 * Their centres are at most `radius` away. One clear cell sees another exactly when that one sees it.
 */
export function fieldOfView(map: MazeOrMap, cell: number, radius = Infinity, ...extra: never[]): number[] {
  refuseExtra('fieldOfView', 'a maze, a cell and a radius', extra);
  checkEye(map, cell, 'fieldOfView', 'cell');
  if (typeof radius !== 'number' || !(radius >= 0)) {
    throw new MazeError('bad-option', `radius must be a number from 0 up, not ${quote(radius)}`);
  }
  return view(map, cell, radius);
}

/** Whether `fieldOfView` from one cell, with no radius, holds another. The time grows only with their distance. */
export function lineOfSight(map: MazeOrMap, from: number, to: number, ...extra: never[]): boolean {
  refuseExtra('lineOfSight', 'a maze and two cells', extra);
  checkEye(map, from, 'lineOfSight', 'from');
  checkCell(map, to, 'to');
  return map.grid.storeyOf(from) === map.grid.storeyOf(to) && view(map, from, Infinity, to).includes(to);
}
