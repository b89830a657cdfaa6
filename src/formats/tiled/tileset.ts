import { encode } from 'fast-png';
import { COLOURS, rgbOf } from '../drawing/colours.ts';
import { HEX_TILE, KINDS, type Kind, SQUARE_TILE, type TileSize, WALL_SETS } from './tiles.ts';

/** The colour at a pixel, counted from the tile's middle, or nothing where the tile is clear. */
type Look = (x: number, y: number) => string | undefined;

const plain = (colour: string) => () => colour;
const mark =
  (colour: string, holds: (x: number, y: number) => boolean, ground?: string): Look =>
  (x, y) =>
    holds(x, y) ? colour : ground;
const disc = (radius: number) => (x: number, y: number) => x * x + y * y < radius * radius;
const keyhole = (x: number, y: number) => disc(2.6)(x, y + 2) || (Math.abs(x) < 1 && y > 0 && y < 5);
const key = (x: number, y: number) =>
  (disc(4)(x + 3, y) && !disc(1.6)(x + 3, y)) || (x > 0 && x < 7 && y > -1 && y < (x > 4 ? 4 : 1));

function looksOn(ground: string | undefined): Record<Kind, Look> {
  return {
    floor: plain(COLOURS.floor),
    wall: plain(COLOURS.wall),
    start: mark(COLOURS.start, disc(5)),
    goal: mark(COLOURS.goal, disc(5)),
    route: mark(COLOURS.route, disc(3.5)),
    'ladder-up': mark(COLOURS.ladder, (x, y) => y < 5 && 2 * Math.abs(x) < y + 6, ground),
    'ladder-down': mark(COLOURS.ladder, (x, y) => y > -5 && 2 * Math.abs(x) < 6 - y, ground),
    'ladder-both': mark(COLOURS.ladder, (x, y) => Math.abs(x) + Math.abs(y) < 7, ground),
    rock: plain('#3b4052'),
    corridor: plain('#d9cfb8'),
    door: plain(COLOURS.door),
    'secret-door': plain(COLOURS.secretDoor),
    'locked-door': mark(COLOURS.wall, keyhole, COLOURS.lock),
    key: mark(COLOURS.lock, key),
  };
}

const HEX_WALL = 1.8;

/** How far a pixel lies inside each side of a hexagonal tile, clockwise from the north-east. */
function depthsInHex(x: number, y: number): number[] {
  const { width, height, side } = HEX_TILE;
  const [run, rise] = [width / 2, (height - side) / 2];
  const slanted = (east: number, south: number) =>
    (run * (height / 2 - south * y) - rise * east * x) / Math.hypot(run, rise);
  return [slanted(1, -1), run - x, slanted(1, 1), slanted(-1, 1), run + x, slanted(-1, -1)];
}

function inHex(look: Look, walls = 0): Look {
  return (x, y) => {
    const depths = depthsInHex(x, y);
    if (depths.some((depth) => depth < -0.3)) return undefined;
    return depths.some((depth, side) => walls & (1 << side) && depth < HEX_WALL) ? COLOURS.wall : look(x, y);
  };
}

function picture(looks: readonly Look[], tile: TileSize, columns: number) {
  const width = tile.width * columns;
  const height = tile.height * Math.ceil(looks.length / columns);
  const data = new Uint8Array(width * height * 4);
  const pixels = new Map<string, number[]>();
  looks.forEach((look, id) => {
    const corner = Math.floor(id / columns) * tile.height * width + (id % columns) * tile.width;
    for (let y = 0; y < tile.height; y++) {
      for (let x = 0; x < tile.width; x++) {
        const colour = look(x - (tile.width - 1) / 2, y - (tile.height - 1) / 2);
        if (!colour) continue;
        const pixel = pixels.get(colour) ?? [...rgbOf(colour), 255];
        pixels.set(colour, pixel);
        data.set(pixel, 4 * (corner + y * width + x));
      }
    }
  });
  return { width, height, bytes: encode({ width, height, channels: 4, data }) };
}

/** The tileset of a map of squares or hexagons, and its picture. */
export function tilesetOf(hex: boolean, imageName: string): { tileset: object; image: Uint8Array } {
  const byKind = looksOn(hex ? undefined : COLOURS.floor);
  const wallSets = Array.from({ length: hex ? WALL_SETS : 0 }, (_, walls) => walls);
  const looks = [
    ...KINDS.map((kind) => (hex ? inHex(byKind[kind]) : byKind[kind])),
    ...wallSets.map((walls) => inHex(byKind.floor, walls)),
  ];
  const tile = hex ? HEX_TILE : SQUARE_TILE;
  const { width, height, bytes } = picture(looks, tile, KINDS.length);
  const solid = (value: boolean) => ({ name: 'solid', type: 'bool', value });
  const tiles = [
    ...KINDS.map((type) => ({ type, properties: [solid(type === 'wall' || type === 'rock')] })),
    ...wallSets.map((value) => ({ type: 'floor', properties: [solid(false), { name: 'walls', type: 'int', value }] })),
  ];
  const tileset = {
    firstgid: 1,
    name: 'mazewright',
    image: imageName,
    imagewidth: width,
    imageheight: height,
    tilewidth: tile.width,
    tileheight: tile.height,
    tilecount: KINDS.length * (height / tile.height),
    columns: KINDS.length,
    margin: 0,
    spacing: 0,
    tiles: tiles.map((each, id) => ({ id, ...each })),
  };
  return { tileset, image: bytes };
}
