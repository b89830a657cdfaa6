import { checkCellCount } from '../../options/limits.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import type { ParseOptions } from '../options.ts';
import { decodeTiles } from './decode.ts';
import { type Chunk, damaged, type Layer, type TiledMap } from './schema.ts';
import { gidOf, gidOfWalls, KINDS, WALL_SETS } from './tiles.ts';

/** A map's tile layers, merged into one for each storey, in the numbers of our own tileset. */
export interface Flattened {
  /** The column and row at which an endless map's tiles begin. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly storeys: number;
  /** Storey after storey, with 0 where no layer has a tile. */
  readonly ground: Uint8Array;
  /** Ladders and ends that are painted as tiles. */
  readonly marks: Uint8Array;
}

/** The bits of a tile's number that are left without those for flips and turns. */
export const GID_BITS = 0x0fffffff;
const MOST_STOREYS = 1000;
const WALL_LAYER = /wall|colli|solid|block|obstacle/i;
const SOLID_PROPERTIES = ['solid', 'collides', 'collision', 'blocked'];
/** A tile that says nothing of itself. It is floor, but does not open a wall that lies under it. */
const UNKNOWN = 0xff;
const MARKS = new Set((['start', 'goal', 'ladder-up', 'ladder-down', 'ladder-both'] as const).map(gidOf));

/** For each tile that says what it is, our own tile of that meaning. */
export function meaningsOf({ tilesets, properties }: TiledMap): Map<number, number> {
  const meanings = new Map<number, number>();
  // A tileset in a file of its own cannot be read. In a map that we wrote, the first is ours.
  if (tilesets[0]?.source && properties.has('mazewright')) {
    for (let id = 0; id < KINDS.length + WALL_SETS; id++) {
      const gid = tilesets[0].firstgid + id;
      if (gid < (tilesets[1]?.firstgid ?? Infinity)) meanings.set(gid, id + 1);
    }
  }
  for (const { firstgid, tiles } of tilesets) {
    for (const tile of tiles) {
      const kind = KINDS.find((each) => each === (tile.type || tile.class).toLowerCase());
      const solid = SOLID_PROPERTIES.some((name) => tile.properties.get(name) === 'true');
      const walls = tile.properties.get('walls');
      if (solid && kind !== 'rock') meanings.set(firstgid + tile.id, gidOf('wall'));
      else if (walls !== undefined) meanings.set(firstgid + tile.id, gidOfWalls(Number(walls) & (WALL_SETS - 1)));
      else if (kind) meanings.set(firstgid + tile.id, gidOf(kind));
    }
  }
  return meanings;
}

/** The storey of a layer or an object. */
export function storeyOf({ name, properties }: Pick<Layer, 'name' | 'properties'>): number {
  const storey = Number(properties.get('storey') ?? Number(/^Storey (\d+)$/.exec(name)?.[1] ?? 1) - 1);
  if (Number.isInteger(storey) && storey >= 0 && storey < MOST_STOREYS) return storey;
  return damaged(`the storey of ${quote(name)} must be from 0 to ${MOST_STOREYS - 1}`);
}

function chunksOf({ width, height }: TiledMap, { chunks, data, name }: Layer): Chunk[] {
  return chunks ?? [{ x: 0, y: 0, width, height, data: data ?? damaged(`layer ${quote(name)} has no data`) }];
}

/** The rectangle that holds every chunk. Its corner is even, which keeps the stagger of hexagons and the rhythm of thin walls. */
function boundsOf(map: TiledMap, layers: readonly Layer[]): Pick<Flattened, 'left' | 'top' | 'width' | 'height'> {
  if (layers.every(({ chunks }) => !chunks)) return { left: 0, top: 0, width: map.width, height: map.height };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const layer of layers) {
    for (const chunk of chunksOf(map, layer)) {
      decodeTiles(layer, chunk).forEach((gid, i) => {
        if (gid === 0) return;
        const [x, y] = [chunk.x + (i % chunk.width), chunk.y + Math.floor(i / chunk.width)];
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
      });
    }
  }
  if (left > right) throw new MazeError('too-small', 'the Tiled map has no tiles');
  const [evenLeft, evenTop] = [left, top].map((at) => 2 * Math.floor(at / 2));
  return { left: evenLeft, top: evenTop, width: right + 1 - evenLeft, height: bottom + 1 - evenTop };
}

function wallLayersOf(layers: readonly Layer[], named: string | undefined): Layer[] {
  const found = layers.filter(({ name }) => (named === undefined ? WALL_LAYER.test(name) : name === named));
  if (named === undefined || found.length > 0) return found;
  throw new MazeError(
    'bad-option',
    `wall must name a tile layer, of ${quote(layers.map(({ name }) => name))}, not ${quote(named)}`,
  );
}

/** Merges the layers. A tile that says what it is covers what lies under it. Any other is wall in a layer of walls. */
export function flatten(map: TiledMap, options: ParseOptions): Flattened {
  const layers = map.layers.filter(({ type }) => type === 'tilelayer');
  if (layers.length === 0) throw new MazeError('bad-file', 'the Tiled map has no tile layer');
  const tileCount = layers
    .flatMap((layer) => chunksOf(map, layer))
    .reduce((sum, { width, height }) => sum + width * height, 0);
  checkCellCount(tileCount, 'this Tiled map, in all its layers,');
  const { left, top, width, height } = boundsOf(map, layers);
  const storeys = 1 + layers.reduce((most, layer) => Math.max(most, storeyOf(layer)), 0);
  checkCellCount(width * height * storeys, 'this Tiled map');
  const meanings = meaningsOf(map);
  const wallLayers = wallLayersOf(layers, options.wall);
  if (meanings.size === 0 && wallLayers.length === 0) {
    const ways =
      'name their layer "Walls" or give its name as wall, or give them the property "solid" in an embedded tileset';
    throw new MazeError('ambiguous-file', `nothing in the Tiled map says which tiles are walls: ${ways}`);
  }

  const ground = new Uint8Array(width * height * storeys);
  const marks = new Uint8Array(ground.length);
  const [floor, wall, route, key] = (['floor', 'wall', 'route', 'key'] as const).map(gidOf);
  for (const layer of layers) {
    const unknown = wallLayers.includes(layer) ? wall : UNKNOWN;
    const first = storeyOf(layer) * width * height;
    for (const chunk of chunksOf(map, layer)) {
      const gids = decodeTiles(layer, chunk);
      for (let i = 0; i < gids.length; i++) {
        if (gids[i] === 0) continue;
        const at = first + (chunk.y - top + Math.floor(i / chunk.width)) * width + chunk.x - left + (i % chunk.width);
        const meaning = meanings.get(gids[i] & GID_BITS) ?? unknown;
        if (meaning >= gidOfWalls(0) && meaning !== UNKNOWN && gids[i] > GID_BITS) {
          throw new MazeError(
            'unsupported',
            `layer ${quote(layer.name)} has a flipped or turned tile of walls; use the tile with those walls`,
          );
        }
        if (MARKS.has(meaning)) marks[at] = meaning;
        if (MARKS.has(meaning) || meaning === UNKNOWN || meaning === route || meaning === key) ground[at] ||= floor;
        else ground[at] = meaning;
      }
    }
  }
  // Where only walls are painted, the gaps between them are the floor.
  const painted = ground.some((gid, at) => gid !== 0 && gid !== wall && gid !== gidOf('rock') && marks[at] === 0);
  return { left, top, width, height, storeys, ground: painted ? ground : ground.map((gid) => gid || floor), marks };
}
