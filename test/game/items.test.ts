import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeOf } from '../../src/game/level/places.ts';
import { distanceBetween, poseAt } from '../../src/game/level/pose.ts';
import { arriveAt } from '../../src/game/player/whereabouts.ts';
import { ITEM_KINDS } from '../../src/game/rules/kinds.ts';
import { startGame } from '../../src/game/rules/start.ts';
import { floorLevel, hold, landed, levelOf, press, scene, typesOf } from './scene.ts';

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
  expect(distanceBetween(pose, game.level.landing)).toBeGreaterThan(5);
});

test('a pebble that is thrown anywhere in a maze, whichever way, lands on a floor inside it', async () => {
  const levels = [floorLevel('ruins'), floorLevel('hive'), floorLevel('tower'), levelOf({ mode: 'classic', seed: 1 })];
  await fc.assert(
    fc.property(fc.constantFrom(...levels), fc.noBias(fc.nat()), fc.nat(359), (level, pick, degrees) => {
      const { maze } = level;
      const cells = [...maze.fill.keys()].filter((cell) => maze.isOpen(cell) && !maze.goals.includes(cell));
      const game = landed(level, { creaturesOff: true });
      arriveAt(game, poseAt(placeOf(maze.grid, cells[pick % cells.length]), (degrees * Math.PI) / 180));
      game.state.progress.items.pebble = 1;
      const { x, y } = press(game, { item: 'pebble' }, 4).find(({ type }) => type === 'pebble-land');
      expect(maze.isOpen(maze.grid.locate(x, y, game.state.player.storey))).toBe(true);
    }),
    { numRuns: 200 },
  );
});

test('an updraft is a look of six seconds, in which the creatures wait', () => {
  const game = scene`
    ######
    #S..E#
    ####H#
    ######`;
  press(game, { item: 'updraft' });
  press(game, { pin: { x: 3.5, y: 1.5, z: 0 } });
  hold(game, 7, { walk: 1 });
  expect(game.state).toMatchObject({
    phase: 'drop',
    look: { diving: false },
    pins: [{ x: 3.5 }],
    player: { pose: { x: 1.5 } },
  });
  expect(game.state.creatures[0].seconds).toBeLessThan(0.1);
  expect(typesOf(hold(game, 2))).toEqual(expect.arrayContaining(['dive', 'land']));
});

test('an item or a door that is used during the turn of a step is not lost', () => {
  const turning = () => {
    const game = scene(['####\n#S.#\n#+E#\n####'], { steps: true });
    press(game, { step: 'right' });
    return game;
  };
  for (const item of ITEM_KINDS) {
    const game = turning();
    const before = game.state.progress.items[item];
    press(game, { item });
    expect(game.state.progress.items[item], item).toBe(before - 1);
  }
  expect(typesOf(press(turning(), { use: true }, 0.5))).toContain('door-open');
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
