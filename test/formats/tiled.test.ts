import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import * as fc from 'fast-check';
import { decode } from 'fast-png';
import { afterAll, expect, test } from 'vitest';
import { parse, toJson, toTiled } from '../../src/formats/index.ts';
import { dungeon, generate, LAYOUTS, solve, toggleBlock, toggleWall, toTiles } from '../../src/index.ts';
import { refusal } from '../reference.ts';
import { anyMaze } from './mazes.ts';

const folder = mkdtempSync(join(tmpdir(), 'mazewright-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs one of Tiled's programs on a map, and gives the file that it wrote. */
function throughTiled(program, { map, image, imageName }, ...args) {
  writeFileSync(join(folder, 'in.tmj'), map);
  writeFileSync(join(folder, imageName), image);
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_RUNTIME_DIR: folder, XDG_CONFIG_HOME: folder };
  execFileSync(program, args, { cwd: folder, env, stdio: 'pipe' });
  return readFileSync(join(folder, args.at(-1)));
}

const edited = (maze, edit) => {
  const map = JSON.parse(toTiled(maze).map);
  edit(map, (name) => map.layers.find((layer) => layer.name === name));
  return JSON.stringify(map);
};

const level = dungeon({ layout: 'rooms', width: 40, height: 24, depth: 14, locks: 2, seed: 3 });
const MAZES = {
  ...Object.fromEntries(LAYOUTS.map((layout) => [layout, dungeon({ layout, depth: 14, locks: 2, seed: 'moss' })])),
  'exact Rogue': dungeon({ seed: 105, depth: 11, exact: true }),
  'thin walls': generate({ width: 7, height: 5, storeys: 2, difficulty: 4, seed: 1 }),
  hexagons: generate({ shape: 'hex', width: 6, height: 5, storeys: 2, seed: 2 }),
};

test.each(Object.entries(MAZES))('%s comes back whole after Tiled has saved it', (_, maze) => {
  const files = toTiled(maze, { solution: true, title: 'A <"map">\n& more' });
  expect(toJson(parse(files.map))).toBe(toJson(maze));
  for (const format of ['tmx', 'json']) {
    expect(toJson(parse(throughTiled('tiled', files, '--export-map', format, 'in.tmj', `out.${format}`)))).toBe(
      toJson(maze),
    );
  }
});

test('any maze of squares or hexagons comes back whole', async () => {
  await fc.assert(
    fc.property(
      anyMaze.filter(({ shape }) => shape === 'square' || shape === 'hex'),
      (maze) => {
        expect(toJson(parse(toTiled(maze).map))).toBe(toJson(maze));
      },
    ),
  );
});

test.each([
  ['', (bytes) => bytes],
  ['zlib', deflateSync],
  ['gzip', gzipSync],
  ['zstd', zstdCompressSync],
])('base64 layers with compression %j are read, from JSON and from TMX', (compression, pack) => {
  const map = edited(level, (_, layer) => {
    const data = Buffer.from(pack(Buffer.from(Uint32Array.from(layer('Storey 1').data).buffer))).toString('base64');
    Object.assign(layer('Storey 1'), { encoding: 'base64', compression, data });
  });
  expect(toJson(parse(map))).toBe(toJson(level));
  const [{ data }] = JSON.parse(map).layers;
  const csv = String(throughTiled('tiled', toTiled(level), '--export-map', 'tmx', 'in.tmj', 'out.tmx'));
  const tmx = csv.replace(
    /<data .*<\/data>/s,
    `<data encoding="base64" compression="${compression}">\n ${data}\n </data>`,
  );
  expect(toJson(parse(tmx))).toBe(toJson(level));
});

test("someone else's endless map is read by its layer of walls, with groups, XML tiles and flips", () => {
  const tiles = [5, 5, 5, 0, 0x80000005, 0, 0, 0, 0].map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('');
  const tmx = `<?xml version="1.0"?>
    <map orientation="orthogonal" width="9" height="9" tilewidth="32" tileheight="32" infinite="1">
      <tileset firstgid="1" source="town.tsx"/>
      <layer name="Grass"><data encoding="csv"><chunk x="-2" y="0" width="3" height="3">1,1,1,1,1,1,1,1,1</chunk></data></layer>
      <group><layer name="Houses"><data><chunk x="-2" y="0" width="3" height="3">${tiles}</chunk></data></layer></group>
      <objectgroup><object name="Start" x="-50" y="40"/><object class="goal" x="0" y="32" width="32" height="32"/></objectgroup>
    </map>`;
  expect(refusal(() => parse(tmx)).code).toBe('ambiguous-file');
  const maze = parse(tmx, { wall: 'Houses' });
  expect([...toTiles(maze).tiles]).toEqual([1, 1, 1, 0, 1, 0, 0, 0, 0]);
  expect(solve(maze).cells).toEqual([3, 6, 7, 8, 5]);
});

test('the solution has its own layer, and leaves the doors alone', () => {
  const [plain, solved] = [false, true].map((solution) => JSON.parse(toTiled(level, { solution }).map).layers);
  expect(solved.map(({ name }) => name)).toEqual(['Storey 1', 'Solution', 'Ends', 'Rooms', 'Doors', 'Keys']);
  expect(solved[0].data).toEqual(plain[0].data);
  expect(solved[1].data.flatMap((gid, cell) => (gid ? [cell] : []))).toEqual(
    solve(level).cells.toSorted((a, b) => a - b),
  );
});

test('edits to tiles and objects are read, and the seed no longer stands', () => {
  const plain = dungeon({ layout: 'halls', seed: 1 });
  const door = plain.cellAt(...plain.rooms[0].exits[0]);
  const walled = edited(plain, (_, layer) => layer('Storey 1').data.fill(2, door, door + 1));
  expect(toJson(parse(walled))).toBe(toJson(toggleBlock(plain, door)));

  const moved = edited(level, (_, layer) => {
    layer('Keys').objects[0].x += 16;
  });
  expect(parse(moved).locks[0].key).toBe(level.locks[0].key + 1);

  const thin = generate({ width: 4, height: 4, algorithm: 'binary-tree', seed: 1 });
  expect(toJson(parse(edited(thin, (_, layer) => layer('Storey 1').data.fill(2, 11, 12)))).split('"cells"')[1]).toBe(
    toJson(toggleWall(thin, 0, 1)).split('"cells"')[1],
  );
  expect(parse(edited(thin, (_, layer) => layer('Storey 1').data.fill(1, 20, 21))).walls).toBe('block');
});

test('tmxrasterizer draws the walls of hexagons where they are', () => {
  const maze = generate({ shape: 'hex', width: 6, height: 5, seed: 2 });
  const { width, data, channels } = decode(throughTiled('tmxrasterizer', toTiled(maze), 'in.tmj', 'out.png'));
  const sides = [
    [6, -11],
    [13, 0],
    [6, 11],
    [-7, 11],
    [-14, 0],
    [-7, -12],
  ];
  for (let cell = 0; cell < maze.cellCount; cell++) {
    const { x, y } = maze.pointOf(cell);
    const dark = sides.map(
      ([dx, dy]) => data[((24 * y + 16 + dy) * width + 28 * x + 14 * (y & 1) + 14 + dx) * channels] < 100,
    );
    expect(dark).toEqual(sides.map((_, side) => maze.hasWall(cell, side)));
  }
});

test.each([
  ['a short layer', (_, layer) => layer('Storey 1').data.pop(), 'has 959 tiles, not 40x24'],
  ['a tile that is no number', (_, layer) => layer('Storey 1').data.fill('x', 0, 1), 'has the tile "x"'],
  [
    'broken packing',
    (_, layer) => Object.assign(layer('Storey 1'), { encoding: 'base64', compression: 'zlib', data: 'AAAA' }),
    'not valid zlib',
  ],
  ['a huge size', (map) => Object.assign(map, { width: 1e6, height: 1e6 }), 'the limit is 100,000,000'],
  ['an isometric map', (map) => Object.assign(map, { orientation: 'isometric' }), 'these can: orthogonal'],
  ['a lock with no key', (_, layer) => layer('Keys').objects.pop(), 'lock "2" needs one key'],
  ['a start off the map', (_, layer) => Object.assign(layer('Ends').objects[0], { x: -99 }), 'lies outside'],
  ['two starts', (_, layer) => Object.assign(layer('Ends').objects[1], { type: 'start' }), 'has 2 starts'],
])('%s is refused with its cause', (_, edit, message) => {
  expect(refusal(() => parse(edited(level, edit))).message).toContain(message);
});
