import { expect, test } from 'vitest';
import { elapsed, startGame } from '../../src/game/game.ts';
import { hold, landed, levelOf, press, scene, typesOf } from './scene.ts';

test('chalk marks the face of the wall ahead, until it runs out', () => {
  const game = scene`
    ####
    #S.#
    ##E#
    ####`;
  for (let i = 0; i < 3; i++) press(game, { item: 'chalk' });
  const mark = { x: expect.closeTo(3, 1), y: 1.5, z: 0.5, heading: Math.PI };
  expect(game.state.chalk).toEqual([mark, mark]);
  expect(game.state.progress.items.chalk).toBe(0);
});

test('a pebble draws the Hunter to where it lands, not to the thrower', () => {
  const game = scene`
    ############
    #S.........#
    #E########.#
    ########H..#
    ############`;
  const landing = press(game, { item: 'pebble' }, 1).find(({ type }) => type === 'pebble-land');
  const [hunter] = game.state.creatures;
  expect(landing.x).toBeGreaterThan(6);
  expect(hunter.mood).toBe('following');
  expect(hunter.path[0]).toBe(game.level.maze.cellAt(Math.floor(landing.x), 1));
});

test('among thin walls a pebble is lobbed over them', () => {
  const game = landed(levelOf({ floor: 3, seed: 1 }));
  press(game, { item: 'pebble' }, 3);
  const [{ pose, landed: down }] = game.state.pebbles;
  expect([down, pose.z]).toEqual([true, 0]);
  expect(pose.y - game.level.landing.y).toBeGreaterThan(5);
});

test('an updraft holds the player and the creatures while it lasts, but not the clock', () => {
  const game = scene`
    ######
    #S..E#
    ####H#
    ######`;
  press(game, { item: 'updraft' });
  press(game, { pin: { x: 3.5, y: 1.5, z: 0 } });
  hold(game, 3, { walk: 1 });
  expect(game.state).toMatchObject({
    updraft: expect.closeTo(0.5, 1),
    pins: [{ x: 3.5 }],
    player: { pose: { x: 1.5 } },
  });
  expect(game.state.creatures[0].seconds).toBeLessThan(0.1);
  expect(elapsed(game)).toBeGreaterThan(3);
  expect(typesOf(hold(game, 3.1))).toContain('touch-down');
});

test('a thread shows the next ten cells, toward the key while there is one to fetch', () => {
  const game = scene`
    ################
    #EL.S..........#
    ##############k#
    ################`;
  press(game, { item: 'thread' });
  expect(game.state.thread.map((cell) => cell - 16)).toEqual([4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
});

test('three pins can be set in the drop: a fourth replaces the oldest, and one set twice is taken away', () => {
  const game = startGame(levelOf({ floor: 2, seed: 1 }));
  for (const x of [1, 3, 5, 7, 5.1]) press(game, { pin: { x, y: 2, z: 0 } });
  expect(game.state.pins.map(({ x }) => x)).toEqual([3, 7]);
});
