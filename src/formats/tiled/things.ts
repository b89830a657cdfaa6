import { MazeError, quote } from '../../options/maze-error.ts';
import { type Flattened, GID_BITS, meaningsOf, storeyOf } from './flatten.ts';
import type { TiledMap, TiledObject } from './schema.ts';
import { gidOf, KINDS } from './tiles.ts';

/** Something that stands on one tile. */
export interface Thing {
  readonly type: string;
  /** An index into the flattened tiles. */
  readonly tile: number;
  /** The lock of a door or a key. */
  readonly lock?: string;
}

const THINGS = ['start', 'goal', 'door', 'secret-door', 'locked-door', 'key'];

/** A map's objects, each with its type, or else the type of its tile, or else its name. */
export function objectsOf(map: TiledMap): TiledObject[] {
  const meanings = meaningsOf(map);
  return map.layers
    .flatMap(({ objects }) => objects)
    .map((object) => {
      const ofTile: string | undefined = KINDS[(meanings.get(object.gid & GID_BITS) ?? 0) - 1];
      return { ...object, type: (object.type || object.class || ofTile || object.name).toLowerCase() };
    });
}

function tileUnder(map: TiledMap, tiles: Flattened, object: TiledObject): number {
  const { tilewidth, tileheight, hexsidelength } = map;
  // A tile object is placed by its bottom left corner, and any other by its top left.
  const x = object.x + object.width / 2;
  const y = object.y + (object.gid ? -object.height : object.height) / 2;
  const hex = map.orientation === 'hexagonal';
  const row = hex ? Math.round((2 * y - tileheight) / (tileheight + hexsidelength)) : Math.floor(y / tileheight);
  const column = Math.floor(x / tilewidth - (hex ? (row & 1) / 2 : 0));
  const [across, down, storey] = [column - tiles.left, row - tiles.top, storeyOf(object)];
  if (across >= 0 && across < tiles.width && down >= 0 && down < tiles.height && storey < tiles.storeys) {
    return (storey * tiles.height + down) * tiles.width + across;
  }
  throw new MazeError(
    'bad-file',
    `the ${object.type} ${quote(object.name)} lies outside the Tiled map, at ${column},${row}`,
  );
}

/** The ends, doors and keys that are objects, and the ends that are painted as tiles. */
export function thingsOf(map: TiledMap, tiles: Flattened): Thing[] {
  const things: Thing[] = objectsOf(map)
    .filter(({ type }) => THINGS.includes(type))
    .map((object) => ({ type: object.type, tile: tileUnder(map, tiles, object), lock: object.properties.get('lock') }));
  for (const type of ['start', 'goal'] as const) {
    const gid = gidOf(type);
    for (let tile = tiles.marks.indexOf(gid); tile >= 0; tile = tiles.marks.indexOf(gid, tile + 1))
      things.push({ type, tile });
  }
  return things;
}
