import {
  DOOR,
  FLOOR,
  type Layers,
  type Lock,
  type Origin,
  ROCK,
  ROOM_KINDS,
  type Room,
  roomsOverlap,
  SECRET_DOOR,
  type Square,
  TILE_KINDS,
} from '../../maze/layers.ts';
import { BLOCK, type MazeParts, OPEN } from '../../maze/maze.ts';
import { settleLayers } from '../../maze/settle-layers.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import type { Flattened } from './flatten.ts';
import { damaged, type TiledMap, type TiledObject } from './schema.ts';
import { objectsOf, type Thing } from './things.ts';
import { gidOf } from './tiles.ts';

const squaresIn = (text = ''): Square[] =>
  Array.from(text.matchAll(/(\d+),(\d+)/g), ([, x, y]) => [Number(x), Number(y)]);

/** Whether a map of blocks has more to say than floor and wall. */
export function hasLayers(tiles: Flattened, things: readonly Thing[]): boolean {
  const own = ['corridor', 'door', 'secret-door', 'locked-door'] as const;
  return things.some(({ type }) => type.endsWith('door')) || own.some((kind) => tiles.ground.includes(gidOf(kind)));
}

/** Tiles say what each square is. A door object makes a door of an open square, and means nothing in a wall. */
function tileCodesOf({ ground }: Flattened, things: readonly Thing[]): Uint8Array {
  const codes = new Uint8Array(256).fill(FLOOR).fill(ROCK, 0, 1);
  for (const [code, kind] of TILE_KINDS.entries()) codes[gidOf(kind)] = code;
  codes[gidOf('locked-door')] = DOOR;
  const tileCodes = ground.map((gid) => codes[gid]);
  for (const { type, tile, lock } of things) {
    if (type.endsWith('door') && tileCodes[tile] >= FLOOR)
      tileCodes[tile] = type === 'secret-door' && !lock ? SECRET_DOOR : DOOR;
  }
  return tileCodes;
}

/** A room object's rectangle, cut to the map, or nothing if it lies outside. */
function roomOf(map: TiledMap, tiles: Flattened, object: TiledObject): Room | undefined {
  const [west, east] = [object.x, object.x + object.width].map((x) => Math.round(x / map.tilewidth) - tiles.left);
  const [north, south] = [object.y, object.y + object.height].map((y) => Math.round(y / map.tileheight) - tiles.top);
  const [x, y] = [Math.max(0, west), Math.max(0, north)];
  const [w, h] = [Math.min(tiles.width, east) - x, Math.min(tiles.height, south) - y];
  if (w < 0 || h < 0 || x >= tiles.width || y >= tiles.height) return undefined;
  const { properties } = object;
  const kind = ROOM_KINDS.find((each) => each === properties.get('kind')) ?? 'normal';
  return { x, y, w, h, kind, dark: properties.get('dark') === 'true', exits: squaresIn(properties.get('exits')) };
}

/** Gives a cave the floor within its rectangle that is joined to the square `inside`, or else to its first free floor. */
function numberCave(
  width: number,
  tileCodes: Uint8Array,
  numbers: Uint32Array,
  room: Room,
  number: number,
  inside?: Square,
): void {
  const isFree = ([x, y]: Square) =>
    x > room.x &&
    x < room.x + room.w - 1 &&
    y > room.y &&
    y < room.y + room.h - 1 &&
    tileCodes[y * width + x] === FLOOR &&
    numbers[y * width + x] === 0;
  let first = inside;
  for (let i = 0; i < room.w * room.h && !(first && isFree(first)); i++)
    first = [room.x + (i % room.w), room.y + Math.floor(i / room.w)];
  const stack = first ? [first] : [];
  for (let square = stack.pop(); square; square = stack.pop()) {
    if (!isFree(square)) continue;
    const [x, y] = square;
    numbers[y * width + x] = number;
    stack.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
}

function roomsOf(map: TiledMap, tiles: Flattened, tileCodes: Uint8Array): Pick<Layers, 'rooms' | 'caveNumbers'> {
  const found = objectsOf(map).flatMap((object) => {
    const room = object.type === 'room' && roomOf(map, tiles, object);
    return room ? [{ room, inside: squaresIn(object.properties.get('inside')).at(0) }] : [];
  });
  const rooms = found.map(({ room }) => room);
  if (roomsOverlap(tileCodes.length, rooms)) damaged('its rooms cover it many times over');
  if (rooms.every(({ kind }) => kind !== 'cave')) return { rooms };
  const caveNumbers = new Uint32Array(tileCodes.length);
  found.forEach(({ room, inside }, index) => {
    if (room.kind === 'cave') numberCave(tiles.width, tileCodes, caveNumbers, room, index + 1, inside);
  });
  return { rooms, caveNumbers };
}

/** Doors and keys with the same `lock` go together, in the order of their numbers. A key with no door left is dropped. */
function locksOf(things: readonly Thing[], tileCodes: Uint8Array): Lock[] {
  const lockOf = ({ type, lock }: Thing) => lock || (type === 'key' || type === 'locked-door' ? '1' : '');
  const keys = Map.groupBy(
    things.filter(({ type }) => type === 'key'),
    lockOf,
  );
  const doors = things.filter(
    (thing) => thing.type.endsWith('door') && lockOf(thing) && tileCodes[thing.tile] === DOOR,
  );
  return [...Map.groupBy(doors, lockOf)]
    .sort(([a], [b]) => Number(a) - Number(b) || 0)
    .map(([lock, own]) => {
      const found = (keys.get(lock) ?? []).filter(({ tile }) => tileCodes[tile] >= FLOOR);
      if (found.length !== 1)
        throw new MazeError('bad-file', `lock ${quote(lock)} needs one key on an open tile, not ${found.length}`);
      return { doors: [...new Set(own.map(({ tile }) => tile))].sort((a, b) => a - b), key: found[0].tile };
    });
}

/** A block maze with the layers of a dungeon. Exits and passages are worked out from the tiles, and locks are kept as drawn. */
export function withLayers(
  parts: MazeParts,
  map: TiledMap,
  tiles: Flattened,
  things: readonly Thing[],
  noted?: Origin,
): MazeParts {
  const tileCodes = tileCodesOf(tiles, things);
  const { rooms = [], caveNumbers } = roomsOf(map, tiles, tileCodes);
  const { slots, ...rest } = noted ?? { layout: 'rooms', depth: 1, exact: false };
  const origin = slots && slots[0] * slots[1] === rooms.length ? { ...rest, slots } : rest;
  const fill = parts.fill.map((each) => (each === OPEN ? OPEN : BLOCK));
  const layered = { ...parts, fill, openings: [], tileCodes, rooms, caveNumbers, origin, locks: [] };
  return { ...layered, ...settleLayers(layered), locks: locksOf(things, tileCodes) };
}
