import { DOWN, UP } from '../../grid/directions.ts';
import { TILE_KINDS } from '../../maze/layers.ts';
import { ABSENT, BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { toTiles } from '../../maze/tiles.ts';
import { gidOf, gidOfWalls } from './tiles.ts';

export interface TileLayer {
  readonly name: string;
  readonly storey: number;
  readonly gids: Uint8Array;
}

/** Thin walls between squares are tiles of their own. Those between hexagons are drawn on the cells' tiles. */
const hasWallTiles = (maze: Maze) => maze.walls === 'thin' && maze.shape === 'square';

/** A map's columns and rows. */
export function mapSizeOf(maze: Maze): { width: number; height: number } {
  const { width, height } = maze;
  return hasWallTiles(maze) ? { width: 2 * width + 1, height: 2 * height + 1 } : { width, height };
}

/** The place of a cell's tile in its storey's layers. */
export function tileOf(maze: Maze, cell: number): number {
  const { x, y } = maze.grid.pointOf(cell);
  return hasWallTiles(maze) ? (2 * y + 1) * (2 * maze.width + 1) + 2 * x + 1 : y * maze.width + x;
}

function hexGid(maze: Maze, cell: number): number {
  if (maze.fill[cell] !== OPEN) return maze.fill[cell] === BLOCK ? gidOf('wall') : 0;
  let walls = 0;
  for (let side = 0; side < 6; side++) walls |= +maze.hasWall(cell, side) << side;
  return gidOfWalls(walls);
}

function groundOf(maze: Maze, storey: number): Uint8Array {
  const { cellsPerStorey } = maze.grid;
  const first = storey * cellsPerStorey;
  if (maze.shape === 'hex') return new Uint8Array(cellsPerStorey).map((_, i) => hexGid(maze, first + i));
  if (maze.tileCodes) {
    const gids = TILE_KINDS.map(gidOf);
    return maze.tileCodes.map((code) => gids[code]);
  }
  const floor = gidOf('floor');
  const gids = toTiles(maze, { storey }).tiles.map((tile) => floor + tile);
  // Among thin walls, what a mask took out stays solid, or each opening onto it would lead through the map.
  const absent = hasWallTiles(maze) ? gidOf('rock') : 0;
  for (let i = 0; i < cellsPerStorey; i++) if (maze.fill[first + i] === ABSENT) gids[tileOf(maze, first + i)] = absent;
  return gids;
}

function markLadders(maze: Maze, storey: number, gids: Uint8Array): void {
  const { cellsPerStorey } = maze.grid;
  for (let cell = storey * cellsPerStorey; cell < (storey + 1) * cellsPerStorey; cell++) {
    const [up, down] = [maze.hasLink(cell, UP), maze.hasLink(cell, DOWN)];
    if (up || down) gids[tileOf(maze, cell)] = gidOf(up && down ? 'ladder-both' : up ? 'ladder-up' : 'ladder-down');
  }
}

function markRoute(maze: Maze, storey: number, route: readonly number[], gids: Uint8Array): void {
  const here = (cell: number | undefined) => cell !== undefined && maze.grid.storeyOf(cell) === storey;
  route.forEach((cell, i) => {
    if (!here(cell)) return;
    gids[tileOf(maze, cell)] = gidOf('route');
    if (hasWallTiles(maze) && here(route[i - 1]))
      gids[(tileOf(maze, cell) + tileOf(maze, route[i - 1])) / 2] = gidOf('route');
  });
}

/** A maze's tile layers, from the bottom up. */
export function* tileLayersOf(maze: Maze, route: readonly number[]): Generator<TileLayer> {
  const tall = maze.storeys > 1;
  for (let storey = 0; storey < maze.storeys; storey++) {
    const ground = groundOf(maze, storey);
    // A hexagon's tile shows its walls, so its ladder needs a layer above.
    const ladders = tall && maze.shape === 'hex' ? new Uint8Array(ground.length) : ground;
    if (tall) markLadders(maze, storey, ladders);
    yield { name: `Storey ${storey + 1}`, storey, gids: ground };
    if (ladders !== ground) yield { name: `Ladders ${storey + 1}`, storey, gids: ladders };
    if (route.length === 0) continue;
    const gids = new Uint8Array(ground.length);
    markRoute(maze, storey, route, gids);
    yield { name: tall ? `Solution ${storey + 1}` : 'Solution', storey, gids };
  }
}
