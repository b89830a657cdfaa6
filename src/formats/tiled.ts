import { encode } from 'fast-png';
import { DOWN, UP } from '../grid/directions.ts';
import { Dungeon } from '../maze/dungeon.ts';
import { requireSquare } from '../maze/guards.ts';
import { ABSENT, type Maze } from '../maze/maze.ts';
import { toTiles } from '../maze/tiles.ts';
import type { OutputFile } from './descriptor.ts';
import { COLOURS, rgbOf } from './drawing/colours.ts';
import { checkWriting, TILED_OPTIONS, type WithRoute } from './options.ts';
import { TextBuilder } from './text-builder.ts';

/** A Tiled map, and the picture of its tileset, which goes beside it under `imageName`. */
export interface TiledFiles {
  readonly map: string;
  readonly image: Uint8Array;
  readonly imageName: string;
}

const TILE = 16;
const FROM_MIDDLE = (TILE - 1) / 2;

/** A tile is one colour, and perhaps a shape on it in another. `x` and `y` count from its middle. */
type Look = { ground: string; mark?: string; shape?: (x: number, y: number) => boolean };

const disc = (radius: number) => (x: number, y: number) => x * x + y * y < radius * radius;
const ground = COLOURS.floor;

/** In the order of their ids. */
const LOOKS = {
  floor: { ground },
  wall: { ground: COLOURS.wall },
  start: { ground, mark: COLOURS.start, shape: disc(5) },
  goal: { ground, mark: COLOURS.goal, shape: disc(5) },
  route: { ground, mark: COLOURS.route, shape: disc(3.5) },
  'ladder-up': { ground, mark: COLOURS.ladder, shape: (x, y) => y < 5 && 2 * Math.abs(x) < y + 6 },
  'ladder-down': { ground, mark: COLOURS.ladder, shape: (x, y) => y > -5 && 2 * Math.abs(x) < 6 - y },
  'ladder-both': { ground, mark: COLOURS.ladder, shape: (x, y) => Math.abs(x) + Math.abs(y) < 7 },
  rock: { ground: '#3b4052' },
  corridor: { ground: '#d9cfb8' },
  door: { ground: COLOURS.door },
  'secret-door': { ground: COLOURS.secretDoor },
} satisfies Record<string, Look>;

const KINDS = Object.keys(LOOKS);
/** Tiled's ids start at 1, and 0 is no tile. */
const gid = (kind: keyof typeof LOOKS) => KINDS.indexOf(kind) + 1;

function tilesetImage(): Uint8Array {
  const looks: Look[] = Object.values(LOOKS);
  const width = TILE * looks.length;
  const data = Array.from({ length: width * TILE }, (_, pixel) => {
    const look = looks[Math.floor((pixel % width) / TILE)];
    const marked = look.shape?.((pixel % TILE) - FROM_MIDDLE, Math.floor(pixel / width) - FROM_MIDDLE);
    return rgbOf((marked && look.mark) || look.ground);
  });
  return encode({ width, height: TILE, channels: 3, data: Uint8Array.from(data.flat()) });
}

/** The tile of a cell: with thin walls, every wall is a tile too. */
function tileOf(maze: Maze, cell: number): { x: number; y: number; storey: number } {
  const { x, y, storey } = maze.grid.pointOf(cell);
  return maze.walls === 'thin' ? { x: 2 * x + 1, y: 2 * y + 1, storey } : { x, y, storey };
}

function layerData(maze: Maze, storey: number, route: readonly number[]): Uint8Array {
  const { width, tiles } = toTiles(maze, { storey });
  const data = tiles.map((tile) => tile + gid('floor'));
  const indexOf = (cell: number) => {
    const { x, y } = tileOf(maze, cell);
    return y * width + x;
  };
  const first = storey * maze.grid.cellsPerStorey;
  const end = first + maze.grid.cellsPerStorey;
  for (let cell = first; cell < end; cell++) {
    if (maze instanceof Dungeon) data[cell] = gid(maze.tileAt(cell));
    else if (maze.fill[cell] === ABSENT && maze.walls === 'block') data[cell - first] = 0;
  }
  const here = (cell: number) => cell >= first && cell < end;
  route.forEach((cell, i) => {
    if (!here(cell)) return;
    data[indexOf(cell)] = gid('route');
    if (maze.walls === 'thin' && here(route[i - 1])) data[(indexOf(cell) + indexOf(route[i - 1])) / 2] = gid('route');
  });
  for (let cell = first; cell < end && maze.storeys > 1; cell++) {
    const ladders = (maze.linkBits[cell] & ((1 << UP) | (1 << DOWN))) >> UP;
    if (ladders) data[indexOf(cell)] = gid('ladder-up') + ladders - 1;
  }
  return data;
}

/** The start and goals as tile objects, which Tiled places by their bottom left corner. */
function endObjects(maze: Maze): object[] {
  return [maze.start, ...maze.goals].map((cell, i) => {
    const { x, y, storey } = tileOf(maze, cell);
    const name = i === 0 ? 'start' : 'goal';
    return {
      id: i + 1,
      name,
      type: name,
      gid: gid(name),
      rotation: 0,
      visible: storey === 0,
      x: x * TILE,
      y: (y + 1) * TILE,
      width: TILE,
      height: TILE,
      properties: [{ name: 'storey', type: 'int', value: storey }],
    };
  });
}

function tileset(image: string): object {
  const solid = (type: string) => [{ name: 'solid', type: 'bool', value: type === 'wall' || type === 'rock' }];
  return {
    firstgid: 1,
    name: 'mazewright',
    image,
    imagewidth: TILE * KINDS.length,
    imageheight: TILE,
    tilewidth: TILE,
    tileheight: TILE,
    tilecount: KINDS.length,
    columns: KINDS.length,
    margin: 0,
    spacing: 0,
    tiles: KINDS.map((type, id) => ({ id, type, properties: solid(type) })),
  };
}

/** A square maze as a Tiled map (`.tmj`), with a layer for each storey, of which the lowest is shown. */
export function toTiled(
  maze: Maze,
  options: WithRoute<typeof TILED_OPTIONS> & { imageName?: string } = {},
): TiledFiles {
  const route = checkWriting(maze, { ...TILED_OPTIONS, imageName: TILED_OPTIONS.title }, options);
  requireSquare(maze, 'a Tiled map');
  const { title, imageName = 'maze-tiles.png' } = options;
  const [width, height] = [maze.width, maze.height].map((size) => (maze.walls === 'thin' ? 2 * size + 1 : size));
  const layer = (id: number, name: string, type: string, visible: boolean) => ({
    id,
    name,
    type,
    visible,
    opacity: 1,
    x: 0,
    y: 0,
  });
  const properties = Object.entries({ title, seed: maze.seed }).filter(([, value]) => value !== undefined);
  const objects = endObjects(maze);
  const unclosed = (fields: object) => JSON.stringify(fields).slice(0, -1);

  const map = new TextBuilder('this Tiled map');
  map.add(
    unclosed({
      type: 'map',
      version: '1.10',
      orientation: 'orthogonal',
      renderorder: 'right-down',
      infinite: false,
      width,
      height,
      tilewidth: TILE,
      tileheight: TILE,
      nextlayerid: maze.storeys + 2,
      nextobjectid: objects.length + 1,
      properties: properties.map(([name, value]) => ({ name, type: 'string', value: String(value) })),
      tilesets: [tileset(imageName)],
    }),
  );
  map.add(',\n"layers":[\n');
  for (let storey = 0; storey < maze.storeys; storey++) {
    const data = layerData(maze, storey, route);
    map.add(
      `${unclosed({ ...layer(storey + 1, `Storey ${storey + 1}`, 'tilelayer', storey === 0), width, height })},"data":[`,
    );
    for (let y = 0; y < height; y++) map.add(`${y ? ',' : ''}\n${data.subarray(y * width, (y + 1) * width).join()}`);
    map.add(']},\n');
  }
  map.add(
    `${JSON.stringify({ ...layer(maze.storeys + 1, 'Ends', 'objectgroup', true), draworder: 'index', objects })}\n]}\n`,
  );
  return { map: map.toString(), image: tilesetImage(), imageName };
}

/** The map as the file `name`, after its tileset's picture. */
export function tiledFiles(maze: Maze, options: WithRoute<typeof TILED_OPTIONS>, name: string): OutputFile[] {
  const { map, image, imageName } = toTiled(maze, { ...options, imageName: name.replace(/(\.[^.]*)?$/, '-tiles.png') });
  return [
    { name: imageName, data: image },
    { name, data: map },
  ];
}
