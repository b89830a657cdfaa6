import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'mazewright-terminal-'));
const file = join(folder, 'maze.txt');
writeFileSync(file, '#####\n#S..#\n###.#\n#E..#\n#####\n');
afterAll(() => rmSync(folder, { recursive: true }));

const PLAY = ['src/cli/main.ts', 'play', '--terminal', file];
const KEYS = { up: '\x1b[A', right: '\x1b[C' };
const RESTORED = '\x1b[?25h\x1b[?1049l';

/** Plays in a real pseudo-terminal, made by `script`. The shell in it reports on the terminal before and after. */
async function play(env) {
  const game = `sh -c 'echo "pid $$ $(tty)"; exec "$0" "$@"' "${process.execPath}" ${PLAY.map((word) => `"${word}"`).join(' ')}`;
  const shell = `stty cols 100 rows 30; ${game}; echo "status $?"; stty -a; echo ended`;
  const args = process.platform === 'darwin' ? ['-q', '/dev/null', 'sh', '-c', shell] : ['-qc', shell, '/dev/null'];
  const child = spawn('script', args, {
    env: { PATH: process.env.PATH, SHELL: '/bin/sh', TERM: 'xterm-256color', ...env },
  });
  onTestFinished(() => child.kill());
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
  });
  /** Does something, and returns what is written from then until a pattern shows. */
  const after = async (act, pattern) => {
    const from = output.length;
    act();
    await vi.waitFor(() => expect(output.slice(from)).toMatch(pattern), { timeout: 60_000, interval: 20 });
    return output.slice(from);
  };
  const [, pid, tty] = /pid (\d+) (\S+)/.exec(await after(() => {}, /Space dives/));
  return {
    pid: Number(pid),
    tty,
    after,
    press: (key, pattern) => after(() => child.stdin.write(KEYS[key] ?? key), pattern),
  };
}

test('a maze is finished with the arrow keys, in colour, and the terminal is put back', async () => {
  const { press } = await play({});
  expect(await press(' ', /Facing east.*Exit: 2 south/)).toContain('\x1b[38;5;');
  await press('up', /Exit: 1 west, 2 south/);
  await press('up', /Exit: 2 west, 2 south/);
  await press('right', /Facing south\./);
  await press('up', /Exit: 2 west, 1 south/);
  await press('up', /Exit: 2 west\./);
  await press('right', /Facing west/);
  await press('up', /ahead \(the exit\)/);
  await press('up', /You are out! \d:\d\d, 6 steps \(shortest 6\)/);
  const end = await press('q', /ended/);
  expect(end).toContain(`${RESTORED}status 0`);
  expect(end).toMatch(/ icanon .* echo /);
});

test('with NO_COLOR there is none, the picture follows a resize, and a signal puts the terminal back', async () => {
  const { pid, tty, after, press } = await play({ NO_COLOR: '1' });
  const wide = await press(' ', /Q quits/);
  expect(wide).toMatch(/[▓▒░]/);
  expect(wide).not.toMatch(/\[38;/);

  const resize = () => {
    const terminal = openSync(tty, 'r');
    execFileSync('stty', ['cols', '64', 'rows', '20'], { stdio: [terminal] });
    closeSync(terminal);
  };
  const narrow = await after(resize, /\[20;1H\d:\d\d .{59}/);
  const lastPicture = narrow.slice(narrow.lastIndexOf('\x1b[1;1H')).split('\x1b').slice(1, 21);
  expect(lastPicture.map((line) => line.replace(/^.*?H/, '').length)).toEqual(Array(20).fill(64));

  const end = await after(() => process.kill(pid, 'SIGTERM'), /ended/);
  expect(end).toContain(RESTORED);
  expect(end).toMatch(/status 143.* icanon /s);
});

test('without a terminal it says so', () => {
  const { status, stderr } = spawnSync(process.execPath, PLAY, { encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/needs one for both input and output/)]);
});
