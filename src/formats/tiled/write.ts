import { doorways } from '../../maze/doors.ts';
import { requireSquare } from '../../maze/guards.ts';
import type { Maze } from '../../maze/maze.ts';
import { middleOf } from '../../maze/rooms.ts';
import { MazeError } from '../../options/maze-error.ts';
import type { OutputFile } from '../descriptor.ts';
import { checkWriting, TILED_OPTIONS, type WithRoute } from '../options.ts';
import { TextBuilder } from '../text-builder.ts';
import { mapSizeOf, tileLayersOf, tileOf } from './tile-layers.ts';
import { checksumOf, gidOf, HEX_TILE, type Kind, SQUARE_TILE } from './tiles.ts';
import { tilesetOf } from './tileset.ts';

/** A Tiled map, and the picture of its tileset, which goes beside it under `imageName`. */
export interface TiledFiles {
  readonly map: string;
  readonly image: Uint8Array;
  readonly imageName: string;
}

type Values = Record<string, string | number | boolean | undefined>;

const PROPERTY_TYPES: Record<string, string> = { string: 'string', number: 'int', boolean: 'bool' };

function propertiesOf(values: Values): object[] {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => ({ name, type: PROPERTY_TYPES[typeof value], value }));
}

/** A thing in a cell, as a tile object, which Tiled places by its bottom left corner. */
function thingAt(maze: Maze, cell: number, type: Kind, values: Values = {}, look = type): object {
  const tile = tileOf(maze, cell);
  const columns = mapSizeOf(maze).width;
  const [column, row] = [tile % columns, Math.floor(tile / columns)];
  const hex = maze.shape === 'hex';
  const { width, height } = hex ? HEX_TILE : SQUARE_TILE;
  const x = (column + (hex ? (row & 1) / 2 : 0)) * width;
  const y = row * (hex ? (height + HEX_TILE.side) / 2 : height) + height;
  const storey = maze.grid.storeyOf(cell);
  const properties = propertiesOf({ storey, ...values });
  return { name: type, type, gid: gidOf(look), rotation: 0, visible: storey === 0, x, y, width, height, properties };
}

function roomObjects(maze: Maze): object[] {
  const { width: size } = SQUARE_TILE;
  return maze.rooms.map((room, index) => {
    const { x, y, w, h, kind, dark, exits } = room;
    const middle = kind === 'cave' ? middleOf(maze.width, maze, room, index) : -1;
    const inside = middle < 0 ? undefined : `${middle % maze.width},${Math.floor(middle / maze.width)}`;
    const properties = propertiesOf({ kind, dark, exits: exits.join(' '), inside });
    const place = { x: x * size, y: y * size, width: w * size, height: h * size };
    return { name: `Room ${index + 1}`, type: 'room', rotation: 0, visible: true, ...place, properties };
  });
}

/** The objects of each object layer. Locks are numbered from 1. */
function objectLayersOf(maze: Maze): [name: string, objects: object[]][] {
  const ends = [maze.start, ...maze.goals].map((cell, i) => thingAt(maze, cell, i === 0 ? 'start' : 'goal'));
  if (!maze.tileCodes) return [['Ends', ends]];
  const doors = doorways(maze).map(({ cell, secret, lock }) =>
    lock < 0
      ? thingAt(maze, cell, secret ? 'secret-door' : 'door')
      : thingAt(maze, cell, 'door', { lock: lock + 1 }, 'locked-door'),
  );
  const keys = maze.locks.map(({ key }, lock) => thingAt(maze, key, 'key', { lock: lock + 1 }));
  return [
    ['Ends', ends],
    ['Rooms', roomObjects(maze)],
    ['Doors', doors],
    ['Keys', keys],
  ];
}

function headerOf(maze: Maze, title: string | undefined): object {
  const { shape, walls, seed, openings, origin } = maze;
  const { width: tilewidth, height: tileheight } = shape === 'hex' ? HEX_TILE : SQUARE_TILE;
  const hex = { orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'odd', hexsidelength: HEX_TILE.side };
  const mazewright = JSON.stringify({ walls, checksum: checksumOf(maze), openings, origin });
  return {
    type: 'map',
    version: '1.10',
    ...(shape === 'hex' ? hex : { orientation: 'orthogonal' }),
    renderorder: 'right-down',
    infinite: false,
    ...mapSizeOf(maze),
    tilewidth,
    tileheight,
    properties: propertiesOf({ title, seed: seed?.toString(), mazewright }),
  };
}

/** A maze of squares or hexagons as a Tiled map (`.tmj`), with layers for each storey, of which the lowest is shown. */
export function toTiled(
  maze: Maze,
  options: WithRoute<typeof TILED_OPTIONS> & { imageName?: string } = {},
): TiledFiles {
  const route = checkWriting(maze, { ...TILED_OPTIONS, imageName: TILED_OPTIONS.title }, options);
  if (maze.bridges.length > 0) requireSquare(maze, 'a Tiled map');
  if (maze.shape !== 'square' && maze.shape !== 'hex') {
    throw new MazeError('unsupported', `a Tiled map needs square or hex cells, and this maze has ${maze.shape} cells`);
  }
  const { title, imageName = 'maze-tiles.png' } = options;
  const { tileset, image } = tilesetOf(maze.shape === 'hex', imageName);
  const { width, height } = mapSizeOf(maze);
  const map = new TextBuilder('this Tiled map');
  const unclosed = (fields: object) => JSON.stringify(fields).slice(0, -1);
  let [layers, objects] = [0, 0];
  const openLayer = (fields: object) =>
    map.add(`${layers ? ',' : ''}\n${unclosed({ id: ++layers, opacity: 1, x: 0, y: 0, ...fields })}`);

  map.add(`${unclosed({ ...headerOf(maze, title), tilesets: [tileset] })},\n"layers":[`);
  for (const { name, storey, gids } of tileLayersOf(maze, route)) {
    openLayer({ name, type: 'tilelayer', visible: storey === 0, width, height, properties: propertiesOf({ storey }) });
    map.add(',"data":[');
    for (let y = 0; y < height; y++) map.add(`${y ? ',' : ''}\n${gids.subarray(y * width, (y + 1) * width).join()}`);
    map.add(']}');
  }
  for (const [name, things] of objectLayersOf(maze)) {
    // The outlines of rooms would be drawn over the tiles.
    openLayer({ name, type: 'objectgroup', visible: name !== 'Rooms', draworder: 'index' });
    map.add(',"objects":[');
    for (const [i, thing] of things.entries())
      map.add(`${i ? ',' : ''}\n${JSON.stringify({ id: ++objects, ...thing })}`);
    map.add(']}');
  }
  map.add(`\n],"nextlayerid":${layers + 1},"nextobjectid":${objects + 1}}\n`);
  return { map: map.toString(), image, imageName };
}

/** The map as the file `name`, after its tileset's picture. */
export function tiledFiles(maze: Maze, options: WithRoute<typeof TILED_OPTIONS>, name: string): OutputFile[] {
  const { map, image, imageName } = toTiled(maze, { ...options, imageName: name.replace(/(\.[^.]*)?$/, '-tiles.png') });
  return [
    { name: imageName, data: image },
    { name, data: map },
  ];
}
