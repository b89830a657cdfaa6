import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startGame } from '../../src/game/game.ts';
import { MOODS } from '../../src/game/state.ts';
import { captionOf } from '../../src/game/words/captions.ts';
import { clockText } from '../../src/game/words/clock.ts';
import { currentHint } from '../../src/game/words/hints.ts';
import { describeSurroundings } from '../../src/game/words/surroundings.ts';
import { anySize } from '../arbitraries.ts';
import { hold, landed, levelOf, press, scene } from './scene.ts';

test('a junction is described by its ways, what is near, and where the exit lies', () => {
  const game = scene`
    #######
    ##*####
    #S.+..#
    ##?##.#
    ##...E#
    #######`;
  game.assists = { ...game.assists, steps: true };
  press(game, { step: 'forward' }, 1);
  expect(describeSurroundings(game)).toBe(
    'Junction. Facing east. Ways: ahead (door), behind (visited), left. Gem 1 step away, left. A draught, right. Exit: 3 east, 2 south.',
  );
});

test('the words alone are enough to finish a maze of any shape', async () => {
  await fc.assert(
    fc.property(anySize, fc.nat(), (size, seed) => {
      const game = landed(levelOf({ ...size, seed }), { steps: true });
      const step = (command) => press(game, { step: command }, 0.25);
      const ahead = () => /Ways: ahead( \(.*?\))?[.,]/.exec(describeSurroundings(game));
      const facing = () => /Facing ([\w-]+)/.exec(describeSurroundings(game))[1];
      const turnUntil = (wanted) => {
        for (let turns = 0; turns < 6 && !wanted(); turns++) step('right');
        return wanted();
      };
      // In a perfect maze, a cell that is new has one visited way, which leads back.
      const waysBack = [];
      step('forward');
      for (let moves = 0; game.state.phase === 'run' && moves < 400; moves++) {
        if (turnUntil(() => ahead() && !ahead()[0].includes('visited'))) {
          step('forward');
          turnUntil(() => game.state.phase !== 'run' || ahead()?.[0].includes('visited'));
          waysBack.push(facing());
        } else {
          const back = waysBack.pop();
          turnUntil(() => ahead() && facing() === back);
          step('forward');
        }
      }
      expect(game.state.phase).toBe('review');
    }),
    { numRuns: 25 },
  );
});

test('floor 1 teaches the drop, the dive and walking, each in its turn', () => {
  const game = startGame(levelOf({ mode: 'descent', seed: 1 }));
  const taught = [currentHint(game).id];
  for (const [seconds, input] of [
    [6, {}],
    [3, {}],
    [4, { walk: 1 }],
  ]) {
    hold(game, seconds, input);
    taught.push(currentHint(game)?.id);
  }
  expect(taught).toEqual(['look', 'dive', 'walk', undefined]);
});

test('a lesson is not repeated once it has been learnt', () => {
  const game = landed(levelOf({ mode: 'descent', seed: 1, floor: 2 }));
  hold(game, 13);
  expect(currentHint(game).action).toBe('chalk');
  hold(game, 0.7, { walk: 1 });
  press(game, { item: 'chalk' });
  expect(currentHint(game)).toBeNull();
});

test('each mood has a caption of its own', () => {
  expect(new Set(MOODS.map((mood) => captionOf({ type: 'mood', mood }))).size).toBe(MOODS.length);
});

test('a clock shows minutes and seconds, and hours when it must', () => {
  expect([0, 67.9, 3723].map(clockText)).toEqual(['0:00', '1:07', '1:02:03']);
});
