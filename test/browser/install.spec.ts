import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { build, preview } from 'vite';
import { reachPhase, test } from './support/game-page.ts';

const SOURCES = {
  'npm pack': (folder) => {
    const [{ filename }] = JSON.parse(
      execFileSync('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', folder]),
    );
    return join(folder, filename);
  },
  'a git URL': () => `git+${pathToFileURL(resolve('.'))}`,
};

const TYPED_PROGRAM = `
import { type Maze, type Route, dungeon, generate, solve } from 'mazewright';
import { parse, toSvg } from 'mazewright/formats';
import { type GameHandle, mount } from 'mazewright/play';

const maze: Maze = parse('S..E');
const route: Route | null = solve(maze);
const kind: 'normal' | 'gone' | 'maze' = dungeon().rooms[0].kind;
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

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the package serves the game, imports with types and runs its examples`, async ({
    page,
  }) => {
    test.setTimeout(400_000);
    const folder = mkdtempSync(join(tmpdir(), 'mazewright-'));
    const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: 'utf8' });
    writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
    run('npm', 'install', '--prefer-offline', source(folder));

    const programs = ['README.md', 'docs/library.md', 'docs/formats.md'].flatMap((file) => examplesOf(file, 'js'));
    expect(programs.length).toBeGreaterThan(5);
    for (const program of programs)
      run('node', '--input-type=module', '-e', `import assert from 'node:assert';\n${program}`);
    const commands = examplesOf('README.md', 'sh').flatMap(
      (block) => block.match(/^npx mazewright (?!play).*/gm) ?? [],
    );
    expect(commands.length).toBeGreaterThan(2);
    for (const command of commands) run('sh', '-c', command);

    writeFileSync(join(folder, 'main.ts'), TYPED_PROGRAM);
    for (const module of ['nodenext', 'preserve']) {
      run(
        resolve('node_modules/.bin/tsc'),
        'main.ts',
        '--noEmit',
        '--strict',
        '--module',
        module,
        '--target',
        'es2023',
      );
    }
    run('node', '--input-type=module', '-e', "import 'mazewright/play'");

    writeFileSync(join(folder, 'index.html'), '<body><script type="module" src="./main.ts"></script></body>');
    const config = { root: folder, configFile: false, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } };
    await build(config);
    const site = await preview(config);
    await page.goto(site.resolvedUrls.local[0]);
    await reachPhase(page, 'drop');
    expect(await page.evaluate(() => window.made)).toEqual([3, true, 'string', 'function']);
    await site.close();

    writeFileSync(join(folder, 'mine.txt'), '+--+--+--+\n|S      G|\n+--+--+--+\n');
    const server = spawn(join(folder, 'node_modules/.bin/mazewright'), ['play', 'mine.txt', '--no-open'], {
      cwd: folder,
    });
    try {
      const [address] = await once(server.stdout, 'data');
      await page.goto(`${String(address).trim()}&quality=low`);
      await reachPhase(page, 'drop');
      await page.keyboard.press('Space');
      await page.keyboard.down('KeyW');
      await reachPhase(page, 'review');
    } finally {
      server.kill();
    }
    rmSync(folder, { recursive: true });
  });
}
