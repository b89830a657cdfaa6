import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FILE_LIMIT, parse, toJson, toRogueText, toSvg, toText } from '../../src/formats/index.ts';
import { maskToPng } from '../../src/formats/masks/picture-mask.ts';
import { dungeon, generate } from '../../src/index.ts';

import { folder, MAIN, mazewright, read, write } from './run-command.ts';

test('generate writes what the library does, in the format of the extension', async () => {
  await mazewright('generate --size 32x20 --shape hex --algorithm wilson --seed 7 -o @maze.SVG');
  expect(String(read('maze.SVG'))).toBe(
    toSvg(generate({ width: 32, height: 20, shape: 'hex', algorithm: 'wilson', seed: 7 })),
  );
});

test('without a seed, the one chosen is reported apart from the maze and makes it again', async () => {
  const [first, second] = [await mazewright('generate'), await mazewright('generate')];
  expect(first.stdout).not.toBe(second.stdout);
  expect(await mazewright(`generate --seed ${first.stderr.match(/^seed: (\d+)\n$/)[1]}`)).toEqual({
    ...first,
    stderr: '',
  });
});

test('count writes numbered files from successive seeds, and a Tiled map comes with its tileset', async () => {
  await mazewright('generate --size 3 --seed 7 --count 2 -o @m.json');
  await mazewright('dungeon --seed 7 -o @level.tmj');
  expect(readdirSync(folder).sort()).toEqual(['level-tiles.png', 'level.tmj', 'm-1.json', 'm-2.json']);
  expect(parse(read('m-2.json')).seed).toBe(8);
  expect(JSON.parse(read('level.tmj')).tilesets[0].image).toBe('level-tiles.png');
});

test('a PNG is a mask', async () => {
  const mask = { width: 2, height: 2, tiles: Uint8Array.of(0, 1, 0, 0) };
  write('mask.png', maskToPng(mask));
  expect((await mazewright('generate --seed 1 --mask @mask.png --stretch')).stdout).toBe(
    toText(generate({ mask, seed: 1 })),
  );
});

test("dungeon prints Rogue's notation, or block text on request", async () => {
  const level = dungeon({ seed: 7, depth: 12, exact: true });
  expect((await mazewright('dungeon --seed 7 --depth 12 --exact')).stdout).toBe(toRogueText(level));
  expect((await mazewright('dungeon --seed 7 --depth 12 --exact --reveal')).stdout).toBe(
    toRogueText(level, { reveal: true }),
  );
  expect((await mazewright('dungeon --seed 7 --depth 12 --exact --format txt')).stdout).toBe(toText(level));
});

test('solve gives the length, the path, a drawing, and status 1 for no route', async () => {
  write('a.txt', 'S..\n...\n#.E');
  write('cut.txt', 'S#E');
  write('two.txt', 'S.S.E');
  write('tall.json', toJson(generate({ width: 1, height: 1, storeys: 2 })));
  expect((await mazewright('solve @a.txt')).stdout).toBe('Length 4, from 0,0 to 2,2\n');
  expect(JSON.parse((await mazewright('solve @a.txt --diagonal --json')).stdout)).toEqual({
    length: 2 * Math.SQRT2,
    path: [
      [0, 0],
      [1, 1],
      [2, 2],
    ],
  });
  expect((await mazewright('solve @a.txt --from 2,0 --to 0,0 --format txt')).stdout).toBe('E*S\n...\n#..\n');
  expect((await mazewright('solve @two.txt --from 2,0')).stdout).toContain('Length 2');
  expect((await mazewright('solve @tall.json --from 0,0,1 --to 0,0,0 --json')).stdout).toBe(
    '{"length":1,"path":[[0,0,1],[0,0,0]]}\n',
  );
  expect(await mazewright('solve @cut.txt')).toEqual({ stdout: '', stderr: 'No route from 0,0 to 2,0\n', status: 1 });
});

test('analyze and convert read a file', async () => {
  write('a.csv', 'S,0,1\n1,0,F');
  expect(JSON.parse((await mazewright('analyze @a.csv --json')).stdout)).toMatchObject({
    openCells: 4,
    solutionLength: 3,
  });
  expect((await mazewright('analyze @a.csv')).stdout).toMatch(/dead ends +2/);
  expect((await mazewright('convert @a.csv --solution')).stdout).toBe('S*#\n#*E\n');
});

test.each([
  ['genrate', 'Did you mean generate?'],
  ['generate --sead 1', 'Did you mean --seed?'],
  ['generate --algorithm wilsen', 'did you mean "wilson"?'],
  ['generate --width 2.5', 'width must be a whole number'],
  ['generate --size 1e9x1e9', 'width must be'],
  ['generate --shape hex', '-o maze.svg'],
  ['generate -o @a.jpg', '--format'],
  ['generate --paper a4 -o @a.svg', 'it is for pdf'],
  ['generate --count 3 --format txt', 'needs -o'],
  ['generate -o @nowhere/a.svg', 'no such file or directory'],
  ['dungeon --reveal -o @a.svg', 'reveal'],
  ['solve @missing.txt', 'cannot read'],
  ['solve @', 'directory'],
  ['solve @a.txt --from 1,0', 'solid cell at 1,0'],
  ['solve @a.txt --to 9,9', 'no cell at 9,9'],
  ['solve @a.txt --to here', 'X,Y'],
  ['play @missing.txt --no-open', 'cannot read'],
])('"%s" ends with status 2 and says why', async (line, reason) => {
  write('a.txt', 'S#E');
  expect(await mazewright(line)).toEqual({ stdout: '', stderr: expect.stringContaining(reason), status: 2 });
});

test('help has examples, and the version is the package’s', async () => {
  expect(await mazewright('solve --help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('mazewright solve maze.png'),
  });
  expect((await mazewright('--version')).stdout.trim()).toBe(JSON.parse(readFileSync('package.json')).version);
});

test('convert and solve keep the title, unless they are given another', async () => {
  for (const format of ['json', 'txt']) {
    await mazewright(`generate --size 3 --seed 1 --title Łódź -o @a.${format}`);
    expect((await mazewright(`convert @a.${format} --format svg`)).stdout).toContain('<title>Łódź<');
    expect((await mazewright(`solve @a.${format} --format txt`)).stdout).toContain('Title: Łódź');
    expect((await mazewright(`convert @a.${format} --title New`)).stdout).toContain('Title: New');
  }
});

test('from ten files on, their numbers are padded', async () => {
  await mazewright('generate --size 2 --seed 7 --count 10 -o @m.txt');
  expect(readdirSync(folder).sort()).toEqual(expect.arrayContaining(['m-01.txt', 'm-10.txt']));
});

test('a file over the limit is refused by its size', async () => {
  write('huge.txt', '');
  truncateSync(join(folder, 'huge.txt'), FILE_LIMIT + 1);
  expect((await mazewright('solve @huge.txt')).stderr).toContain('over the limit of 256 MB');
});

test('long work shows a bar on a terminal, and rubs it out', async () => {
  const line = 'generate --size 720 --seed 1 -o @a.json';
  expect((await mazewright(line)).stderr).toBe('');
  process.stderr.isTTY = true;
  const { stderr } = await mazewright(line).finally(() => delete process.stderr.isTTY);
  expect(stderr).toMatch(/█+░+ 40% Drawing/);
  expect(stderr.endsWith('\r\x1b[K')).toBe(true);
});

test('another process gives the same bytes for a seed, and reads standard input', async () => {
  const line = 'generate --seed Łódź --difficulty 3 --format json';
  const made = spawnSync(process.execPath, [...MAIN, ...line.split(' ')], { encoding: 'utf8' }).stdout;
  expect(made).toBe((await mazewright(line)).stdout);
  const solved = spawnSync(process.execPath, [...MAIN, 'solve', '-'], { input: 'S#E', encoding: 'utf8' });
  expect([solved.status, solved.stderr]).toEqual([1, 'No route from 0,0 to 2,0\n']);
});

test('a closed pipe ends the command quietly', async () => {
  const child = spawn(process.execPath, [...MAIN, 'generate', '--size', '400', '--seed', '1']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [complaints, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
  expect([complaints.join(''), status]).toEqual(['', 0]);
});
