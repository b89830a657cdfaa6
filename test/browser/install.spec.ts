import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { build, preview } from 'vite';
import { controlFrames, dive, reachPhase, test } from './support/game-page.ts';

test.describe.configure({ timeout: 400_000 });

const COMMAND = 'node_modules/mazewright/dist/cli.js';

const TYPED_PROGRAM = `
import { type Maze, type Route, dungeon, generate, solve } from 'mazewright';
import { parse, toSvg } from 'mazewright/formats';
import { type GameHandle, mount } from 'mazewright/play';

const maze: Maze = parse('S..E');
const route: Route | null = solve(maze);
const kind: 'normal' | 'gone' | 'maze' | 'cave' = dungeon().rooms[0].kind;
// @ts-expect-error There is no such shape.
const refused = () => generate({ shape: 'star' });
const game: GameHandle = mount(document.body, { maze, quality: 'low' });
game.on('finish', ({ elapsed }) => elapsed.toFixed());
Object.assign(window, { mazewright: game, made: [route?.length, toSvg(maze).includes('<svg'), typeof kind, typeof refused] });
`;

/** The `js` and `sh` examples of a page. In JavaScript, a line `value; // → expected` becomes an assertion. */
function examplesOf(page, language) {
  const blocks = [...readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))];
  return blocks.map(([, code]) => code.replace(/^(.*); \/\/ → (.*)$/gm, 'assert.deepStrictEqual($1, $2);'));
}

/** Makes an empty project in a folder, and installs `source` by the README's command that has `flag`. */
function installInto(parent, flag, source) {
  const folder = join(parent, 'project');
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
  const [command] = readFileSync('README.md', 'utf8').match(new RegExp(`^npm install ${flag}\\S*`, 'm'));
  // On Windows npm is a batch file, which needs a shell. Every shell takes double quotes.
  execSync(`${command} --prefer-offline --no-audit "${source}"`, { cwd: folder, stdio: 'pipe' });
  const node = (...words) => execFileSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
  return { folder, node };
}

test('installed from a git URL, the package has its library, types, command and site', () => {
  using temporary = mkdtempDisposableSync(join(tmpdir(), 'mazewright '));
  const { folder, node } = installInto(temporary.path, '--allow-git', `git+${pathToFileURL(resolve('.'))}`);
  node('--input-type=module', '-e', "import 'mazewright'; import 'mazewright/formats'; import 'mazewright/play'");
  const command = join(folder, 'node_modules/.bin/mazewright');
  expect(execSync(`"${command}" generate --size 2x1 --seed 1`, { encoding: 'utf8' })).toMatch(/S.*E/);
  for (const file of ['types/index.d.ts', 'site/index.html']) {
    expect(existsSync(join(folder, 'node_modules/mazewright/dist', file)), file).toBe(true);
  }
});

test('installed by the path of a fresh clone, the package runs its examples, has types and serves the game', async ({
  page,
}) => {
  using temporary = mkdtempDisposableSync(join(tmpdir(), 'mazewright '));
  // The working files stand for the clone, so that changes are tested before they are committed.
  const clone = join(temporary.path, 'clone');
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of String(files).split('\0').filter(existsSync)) cpSync(file, join(clone, file));
  const { folder, node } = installInto(temporary.path, '--install-links', clone);

  const programs = ['README.md', 'docs/library.md', 'docs/maps.md', 'docs/switching.md', 'docs/formats.md'].flatMap(
    (file) => examplesOf(file, 'js'),
  );
  expect(programs.length).toBeGreaterThan(5);
  for (const program of programs) node('--input-type=module', '-e', `import assert from 'node:assert';\n${program}`);
  const commands = examplesOf('README.md', 'sh').flatMap(
    (block) => block.match(/(?<=^npx mazewright )(?!play).*/gm) ?? [],
  );
  expect(commands.length).toBeGreaterThan(2);
  for (const command of commands) node(COMMAND, ...command.match(/(?<= ")[^"]+(?=")|[^ "]+/g));

  writeFileSync(join(folder, 'main.ts'), TYPED_PROGRAM);
  const tsc = resolve('node_modules/typescript/bin/tsc');
  for (const module of ['nodenext', 'preserve']) {
    node(tsc, 'main.ts', '--noEmit', '--strict', '--module', module, '--target', 'es2023');
  }

  writeFileSync(join(folder, 'index.html'), '<body><script type="module" src="./main.ts"></script></body>');
  const config = { root: folder, configFile: false, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } };
  await build(config);
  const site = await preview(config);
  await controlFrames(page);
  await page.goto(site.resolvedUrls.local[0]);
  await reachPhase(page, 'drop');
  expect(await page.evaluate(() => window.made)).toEqual([3, true, 'string', 'function']);
  await site.close();

  writeFileSync(join(folder, 'mine.txt'), '+--+--+--+\n|S      G|\n+--+--+--+\n');
  const server = spawn(process.execPath, [COMMAND, 'play', 'mine.txt', '--no-open'], { cwd: folder });
  try {
    const [address] = await once(server.stdout, 'data');
    await page.goto(`${String(address).trim()}&view=retro`);
    await reachPhase(page, 'drop');
    await dive(page);
    await page.keyboard.down('KeyW');
    await reachPhase(page, 'review');
  } finally {
    server.kill();
    await once(server, 'exit');
  }
});
