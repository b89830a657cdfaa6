import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { parse, toJson, toUvtt } from '../../src/formats/index.ts';
import { chunk, dungeon, generate, solve } from '../../src/index.ts';
import { MAIN, mazewright, read } from './run-command.ts';

test('a layout goes to a tabletop, and to Tiled, from which it is solved', async () => {
  const flags = '--layout caves --size 30x20 --min-room 4 --locks 1 --seed 3';
  const level = dungeon({ layout: 'caves', width: 30, height: 20, minRoom: 4, locks: 1, seed: 3 });
  await mazewright(`dungeon ${flags} --scale 10 -o @cave.dd2vtt`);
  expect(String(read('cave.dd2vtt'))).toBe(await toUvtt(level, { scale: 10 }));
  await mazewright(`dungeon ${flags} -o @cave.tmj`);
  expect(JSON.parse((await mazewright('solve @cave.tmj --json')).stdout).length).toBe(solve(level).length);
});

test('chunk takes negative places', async () => {
  const { stdout } = await mazewright('chunk --seed moss --x -1 --y -20 --size 5 --format json');
  expect(stdout).toBe(toJson(chunk({ seed: 'moss', x: -1, y: -20, size: 5 })));
});

test('count prints JSON Lines, past the limit on files', async () => {
  const lines = (await mazewright('generate --size 3 --seed 7 --count 1500')).stdout.split('\n');
  expect([lines.length, lines.at(-1)]).toEqual([1501, '']);
  expect(toJson(parse(lines[1499]))).toBe(toJson(generate({ width: 3, height: 3, seed: 1506 })));
  const { stdout } = await mazewright('dungeon --layout halls --seed moss --count 2');
  expect(toJson(parse(stdout.split('\n')[1]))).toBe(toJson(dungeon({ layout: 'halls', seed: 'moss-2' })));
  expect((await mazewright('generate --count 1001 -o @many.json')).stderr).toContain('at most 1,000 for files');
});

test('an endless series ends quietly when its reader has had enough', async () => {
  const child = spawn(process.execPath, [...MAIN, 'generate', '--seed', '1', '--count', '1000000000000']);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});
