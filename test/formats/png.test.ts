import { crc32, deflateSync } from 'node:zlib';
import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { parse, parseMask, toPng } from '../../src/formats/index.ts';
import { analyze, generate, toTiles } from '../../src/index.ts';
import { refusal } from '../reference.ts';
import { layoutOf } from './mazes.ts';

const blocks = generate({ width: 9, height: 6, walls: 'block', seed: 5 });
const tiles = toTiles(blocks);
const [BLACK, WHITE, CLEAR] = [
  [0, 0, 0, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];

function picture({ scale = 1, margin = 0, wall = BLACK, floor = WHITE, paint = () => undefined }) {
  const [width, height] = [tiles.width, tiles.height].map((size) => Math.round(size * scale) + 2 * margin);
  const data = Array.from({ length: width * height }, (_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)].map((at) => Math.floor((at - margin + 0.5) / scale));
    const inside = x >= 0 && y >= 0 && x < tiles.width && y < tiles.height;
    return paint(x, y) ?? (inside && tiles.tiles[y * tiles.width + x] ? wall : floor);
  });
  return encode({ width, height, data: Uint8Array.from(data.flat()) });
}

/** A PNG from its header's fields and raw rows, by way of Node's zlib alone. */
function pngOf({ width, height, depth = 1, colourType = 0, interlace = 0 }, rows, extra = []) {
  const chunk = ([type, data]) => {
    const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
    const whole = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
    whole.writeUInt32BE(data.length);
    whole.writeUInt32BE(crc32(body), whole.length - 4);
    return whole;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colourType, 0, 0, interlace]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [['IHDR', header], ...extra, ['IDAT', deflateSync(Buffer.from(rows))], ['IEND', []]];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks.map(chunk)]);
}

test.each([
  { scale: 1 },
  { scale: 7 },
  { scale: 1, margin: 3 },
  { scale: 4, margin: 9 },
  { scale: 2.5 },
  { scale: 6.3, margin: 5 },
  { scale: 3, margin: 2, floor: CLEAR },
  { scale: 3, wall: [20, 40, 200, 255], floor: [250, 240, 220, 255] },
  { scale: 2, wall: [150, 150, 150, 255] },
])('a picture of blocks is read at %j', (look) => {
  expect(layoutOf(parse(picture(look)))).toEqual(layoutOf(blocks));
});

test('invert reads light walls on a dark ground', () => {
  const bytes = picture({ scale: 2, margin: 3, wall: WHITE, floor: BLACK });
  expect(layoutOf(parse(bytes, { invert: true }))).toEqual(layoutOf(blocks));
});

test('a green and a red spot mark the ends', () => {
  const spots = { '3,3': [0, 128, 0, 255], '5,7': [255, 0, 0, 255] };
  const maze = parse(picture({ scale: 5, paint: (x, y) => spots[`${x},${y}`] }));
  expect([maze.start, ...maze.goals]).toEqual([blocks.cellAt(3, 3), blocks.cellAt(5, 7)]);
});

test('our own pictures are still read once another program has dropped their notes', () => {
  for (let seed = 0; seed < 24; seed++) {
    const maze = generate({ width: 4 + seed, height: 8, seed, walls: seed % 4 ? 'thin' : 'block', difficulty: 3 });
    const bare = encode({
      ...decode(toPng(maze, { scale: 8 + seed, solution: seed % 2 === 0, heat: seed % 3 === 0 })),
      text: {},
    });
    expect(layoutOf(parse(bare)), `seed ${seed}`).toEqual(layoutOf(maze));
  }
});

test('walls painted into our own picture count', () => {
  const image = decode(toPng(generate({ width: 3, height: 1, seed: 1 }), { scale: 8 }));
  const dark = image.palette.findIndex((colour) => Math.max(...colour) < 40);
  for (let y = 0; y < image.height; y++)
    image.data[y * image.width + JSON.parse(image.text.Mazewright).margin + 8] = dark;
  expect(analyze(parse(encode(image))).reachableCells).toBe(1);
});

test.each(
  [1, 2, 4, 8, 16].flatMap((depth) => [
    [depth, 0],
    [depth, 1],
  ]),
)('grey of %i bits is read, interlace %i', (depth, interlace) => {
  const starts = interlace ? ['0088', '4088', '0448', '2044', '0224', '1022', '0112'] : ['0011'];
  const rows = starts.flatMap((digits) => {
    const [left, top, across, down] = [...digits].map(Number);
    const bytes = [];
    for (let y = top; y < tiles.height; y += down) {
      let bits = '';
      for (let x = left; x < tiles.width; x += across)
        bits += String(1 - tiles.tiles[y * tiles.width + x]).repeat(depth);
      bytes.push(0, ...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
    }
    return bytes;
  });
  expect(layoutOf(parse(pngOf({ ...tiles, depth, interlace }, rows)))).toEqual(layoutOf(blocks));
});

test('a header over the cell limit, and data that inflates past its header, are refused', () => {
  expect(refusal(() => parse(pngOf({ width: 10_001, height: 10_000 }, []))).code).toBe('too-large');
  expect(refusal(() => parse(pngOf({ width: 10_000, height: 10_000 }, [0]))).message).toContain('fewer pixels');
  expect(refusal(() => parse(pngOf({ width: 8, height: 8 }, Buffer.alloc(50e6)))).message).toContain('more pixels');
});

test('a changed bit is noticed', () => {
  const bytes = encode({ width: 3, height: 1, channels: 1, data: Uint8Array.of(255, 0, 255) }, { zlib: { level: 0 } });
  const at = Buffer.from(bytes).indexOf(Buffer.of(255, 0, 255), Buffer.from(bytes).indexOf('IDAT') + 11);
  expect(refusal(() => parse(bytes.with(at, 0))).message).toContain('checksum');
});

test('a colour profile is never inflated', () => {
  const broken = ['iCCP', Buffer.from('name\0\0not deflate')];
  expect(parse(pngOf({ width: 3, height: 1 }, [0, 0b10100000], [broken])).fill.join('')).toBe('010');
});

test('pictures that cannot be read back say what to use', () => {
  expect(refusal(() => parse(toPng(generate({ storeys: 2, seed: 1 })))).message).toContain('JSON');
  expect(refusal(() => parse(picture({ wall: WHITE }))).message).toContain('one shade');
  expect(refusal(() => toPng(generate({ width: 100, height: 100 }), { scale: 256 })).code).toBe('too-large');
});

test('a mask is the dark part of any PNG, or a light shape on nothing', () => {
  const outside = tiles.tiles.map((tile) => 1 - tile);
  expect(parseMask(picture({})).tiles).toEqual(outside);
  expect(parseMask(picture({ wall: WHITE, floor: CLEAR })).tiles).toEqual(outside);
  expect(parseMask(picture({}), { invert: true }).tiles).toEqual(tiles.tiles);
});
