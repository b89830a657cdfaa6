import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeOf } from '../../src/game/level/places.ts';
import { CREATURE_KINDS, CREATURE_MOODS } from '../../src/game/rules/kinds.ts';
import { startGame } from '../../src/game/rules/start.ts';
import { captionOf } from '../../src/game/text/captions.ts';
import { clockText } from '../../src/game/text/clock.ts';
import { currentHint } from '../../src/game/text/hints.ts';
import { describeLook } from '../../src/game/text/route-words.ts';
import { describeSurroundings } from '../../src/game/text/surroundings.ts';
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

test('floor 1 teaches the trace, the dive and walking, each in its turn', () => {
  const game = startGame(levelOf({ mode: 'descent', seed: 1 }));
  const { maze, best } = game.level;
  const taught = [currentHint(game).id];
  for (const input of [{ traceTo: Array.from(best, (cell) => placeOf(maze.grid, cell)) }, { jump: true }]) {
    press(game, input, 2);
    taught.push(currentHint(game).id);
  }
  expect(taught).toEqual(['trace', 'dive', 'walk']);
});

test('a lesson is not repeated once it has been learnt', () => {
  const game = scene`
    #####
    #S.E#
    #####`;
  hold(game, 25);
  expect(currentHint(game).action).toBe('chalk');
  press(game, { item: 'chalk' });
  expect(currentHint(game)).toBeNull();
});

test.each([1, 2, 3])('the words of a look are enough to walk floor %i with no wrong turn', (floor) => {
  const game = startGame(levelOf({ mode: 'descent', seed: 'words', floor }));
  const { maze, landing, best, landmarks } = game.level;
  const legs = [...describeLook(game).matchAll(/To the (\w+): ([^.]*)\./g)];
  const quarter = (heading) => (Math.round(heading / (Math.PI / 2)) + 5) % 4;
  const walked = [maze.start];
  let facing = quarter(landing.heading);
  for (const [, mark, words] of legs) {
    const end = mark === 'exit' ? maze.goals[0] : landmarks.find(({ kind }) => kind === mark).cell;
    const turns = words.split(', then ');
    let passed = 0;
    while (walked.at(-1) !== end && walked.length < 300) {
      const cell = walked.at(-1);
      const ways = [0, 1, 3].filter((turn) => maze.hasLink(cell, (facing + turn) % 4));
      const [, nth = 'first', side] = /^(?:(\w+) )?(left|right)$/.exec(turns[0]) ?? [];
      const wanted = { left: 3, right: 1 }[side];
      const counts = ways.length > 1 && ways.includes(wanted);
      const takes = counts && ['first', 'second', 'third', 'fourth', 'fifth'].indexOf(nth) === passed++;
      if (takes) [passed] = [0, turns.shift()];
      facing = (facing + (takes ? wanted : ways[0])) % 4;
      walked.push(maze.grid.step(cell, facing));
    }
  }
  expect(walked).toEqual([...best]);
});

test('each mood has a caption of its own', () => {
  const events = CREATURE_KINDS.flatMap((creature) =>
    CREATURE_MOODS[creature].map((mood) => ({ type: 'mood', creature, mood })),
  );
  expect(new Set(events.map(captionOf).filter(Boolean)).size).toBe(events.length);
});

test('a clock shows minutes and seconds, and hours when it must', () => {
  expect([0, 67.9, 3723].map(clockText)).toEqual(['0:00', '1:07', '1:02:03']);
});
