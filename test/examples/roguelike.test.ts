import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { dungeon, solve } from '../../src/index.ts';

/** The example imports the package by name, which here means the source. */
const FROM_SOURCE = `import { registerHooks } from 'node:module';
registerHooks({ resolve: (name, context, next) =>
  next(name === 'mazewright' ? ${JSON.stringify(new URL('../../src/index.ts', import.meta.url))} : name, context) });`;
const KEYS = { 1: 'l', '-1': 'h', 60: 'j', '-60': 'k' };

/** Finds the player on each screen and presses toward the stairs, through doors and goblins. Gives the screens. */
async function play(seed) {
  const level = dungeon({ layout: 'rooms', width: 60, height: 20, seed });
  const hook = `data:text/javascript,${encodeURIComponent(FROM_SOURCE)}`;
  const game = spawn(process.execPath, ['--import', hook, 'examples/roguelike.js', seed], { env: { NO_COLOR: '1' } });
  // The game may have ended by the time that a key arrives.
  game.stdin.on('error', () => {});
  const screens = [''];
  for await (const line of createInterface(game.stdout)) {
    screens[screens.length - 1] += line;
    if (!line.startsWith('Health')) continue;
    const [here, next] = solve(level, { from: screens.at(-1).indexOf('@') }).cells;
    game.stdin.write(KEYS[next - here] ?? '.');
    screens.push('');
  }
  return screens;
}

test('the roguelike is won through doors, mud, and goblins that chase and flee', async () => {
  const screens = await play('4');
  expect(screens[0]).not.toContain('>');
  for (const words of ['The door opens.', 'You wade through mud.', 'A goblin bites.', 'The goblin flees.']) {
    expect(screens.join()).toContain(words);
  }
  expect(screens.at(-1)).toBe('You escape!');
});
