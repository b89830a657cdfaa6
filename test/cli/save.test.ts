import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, closeSync, lstatSync, openSync, readdirSync, statSync, symlinkSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, toText } from '../../src/formats/index.ts';
import { generate } from '../../src/index.ts';
import { folder, MAIN, mazewright, read, write } from './run-command.ts';

/** Windows has no mode bits, signals or /dev, and needs a privilege for links. */
const onPosix = test.skipIf(process.platform === 'win32');

test('an output file is replaced only by a complete one', async () => {
  write('kept.png', 'precious');
  expect((await mazewright('generate --size 100 --scale 256 -o @kept.png')).status).toBe(2);
  expect([String(read('kept.png')), readdirSync(folder)]).toEqual(['precious', ['kept.png']]);
});

test('a read-only file is left alone', async () => {
  write('kept.txt', 'precious');
  chmodSync(join(folder, 'kept.txt'), 0o444);
  expect(await mazewright('generate -o @kept.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('read-only'),
  });
  expect(String(read('kept.txt'))).toBe('precious');
});

onPosix('a file is replaced through a link, and keeps its mode', async () => {
  write('kept.png', 'old');
  chmodSync(join(folder, 'kept.png'), 0o666);
  symlinkSync('kept.png', join(folder, 'link.png'));
  await mazewright('generate --seed 1 -o @link.png');
  expect([parse(read('kept.png')).seed, lstatSync(join(folder, 'link.png')).isSymbolicLink()]).toEqual([1, true]);
  expect(statSync(join(folder, 'kept.png')).mode & 0o777).toBe(0o666);
});

onPosix.each([
  ['/dev/stdout', 1],
  ['/dev/fd/3', 3],
])('-o %s adds to a log that is open for appending', (path, descriptor) => {
  write('log', 'before\n');
  const log = openSync(join(folder, 'log'), 'a');
  const stdio = ['ignore', 'ignore', 'ignore', 'ignore'].with(descriptor, log);
  spawnSync(process.execPath, [...MAIN, 'generate', '--seed', '1', '--format', 'txt', '-o', path], { stdio });
  closeSync(log);
  expect(String(read('log'))).toBe(`before\n${toText(generate({ seed: 1 }))}`);
});

onPosix('Ctrl-C while a file is being written leaves no draft', async () => {
  write('big.txt', 'old');
  const child = spawn(process.execPath, [
    ...MAIN,
    'generate',
    '--size',
    '700',
    '--seed',
    '1',
    '-o',
    join(folder, 'big.txt'),
  ]);
  const watcher = watch(folder).once('change', () => child.kill('SIGINT'));
  await once(child, 'close');
  watcher.close();
  expect(readdirSync(folder)).toEqual(['big.txt']);
  expect([3, (4 * 700 + 2) * (2 * 700 + 1)]).toContain(read('big.txt').length);
});
