import { expect, test } from 'vitest';
import { fromPlainLevel, toPlainLevel } from '../../src/game/level/level.ts';
import { MODES, PLAY_OPTIONS } from '../../src/game/modes/play.ts';
import { settlePlay } from '../../src/game/modes/settle.ts';
import { generate } from '../../src/index.ts';
import { optionsFromText, optionsToText } from '../../src/options/as-text.ts';
import { drawn } from '../drawn.ts';
import { refusal } from '../reference.ts';
import { hold, landed, levelOf } from './scene.ts';

test.each([
  [{ mode: 'classic', shape: 'hex' }, /shape means nothing in mode "classic"/],
  [{ mode: 'descent', width: 9 }, /width means nothing in mode "descent"/],
  [{ mode: 'daily', seed: 3 }, /seed means nothing in mode "daily"/],
  [{ mode: 'custom', depth: 3 }, /depth means nothing in mode "custom"/],
  [{ mode: 'daily', date: '2027-02-30' }, /date must be a day.*"2027-02-30"/],
  [{ mode: 'clasic' }, /did you mean "classic"/],
  [{ mode: 'custom', shape: 'hex', walls: 'block' }, /walls "block" needs shape "square"/],
  [{ mode: 'dungeon', exact: true, seed: 'words' }, /exact needs a seed from 1/],
  [{ mode: 'custom', width: 4097, height: 4096 }, /16,781,312 cells.*at most 16,777,216 \(4096x4096\)/],
  [{ mode: 'retro', width: 2048, height: 2048 }, /at most 16,777,216/],
  [{ mode: 'dungeon', slots: [300, 300] }, /at most 16,777,216/],
])('%j is refused with its cause', (options, message) => {
  expect(refusal(() => settlePlay(options)).message).toMatch(message);
});

test('the largest size is taken', () => {
  for (const mode of ['custom', 'classic']) expect(settlePlay({ mode, width: 4096, height: 4096 }).width).toBe(4096);
});

test('a ready maze is played as it is, and takes no options that would make one', () => {
  const maze = generate({ shape: 'hex', seed: 1 });
  expect(levelOf({ theme: 'ramparts' }, maze).maze).toBe(maze);
  expect(refusal(() => settlePlay({ width: 5 }, maze)).message).toMatch(/width means nothing with a ready maze/);
  expect(refusal(() => settlePlay({ mode: 'retro' }, maze)).message).toMatch(/needs square cells/);
  expect(refusal(() => settlePlay({ mode: 'descent' }, maze)).message).toMatch(/needs mode "custom"/);
});

test('a maze with no route can still be walked', () => {
  const game = landed(levelOf({ creatures: true }, drawn`S.#E`));
  hold(game, 2, { walk: 1 });
  expect([game.level.best.length, game.state.phase, game.state.route]).toEqual([0, 'run', [0, 1]]);
});

test.each(MODES)('a %s level comes back the same from its link, and from a worker', (mode) => {
  const level = levelOf({ mode });
  expect(levelOf(optionsFromText(PLAY_OPTIONS, optionsToText(level.play)))).toEqual(level);
  expect(fromPlainLevel(structuredClone(toPlainLevel(level)))).toEqual(level);
});

test('Classic is 8 by 8 blocks between side walls, entered from the west', () => {
  const { maze, landing } = levelOf({ mode: 'classic', seed: 1 });
  expect([maze.width, maze.height, maze.walls, landing.x, landing.heading]).toEqual([8, 10, 'block', -1.5, 0]);
});

test('with no Hunter to be had in a perfect maze, creatures are the harmless one', () => {
  const kinds = (options) => levelOf({ creatures: true, seed: 1, ...options }).lairs.map(({ kind }) => kind);
  expect(kinds({})).toEqual(['hunter', 'warden', 'rat']);
  expect(kinds({ loops: 0 })).toEqual(['rat']);
});
