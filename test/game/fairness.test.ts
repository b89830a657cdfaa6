import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Pilot } from '../../src/game/bot/pilot.ts';
import { playOut } from '../../src/game/bot/play-out.ts';
import { FLOORS } from '../../src/game/floors.ts';
import { continueGame, nextPlay, startGame } from '../../src/game/game.ts';
import { stepScene } from '../../src/game/step-scene/step-scene.ts';
import { HUNTER } from '../../src/game/tuning.ts';
import { distances } from '../../src/index.ts';
import { hold, landed, levelOf, typesOf } from './scene.ts';

const SEEDS = await fc.sample(fc.nat(), { numRuns: 6 });
const levels = [
  ...SEEDS.flatMap((seed) => [...FLOORS.keys(), 8, 15].map((i) => levelOf({ mode: 'descent', seed, floor: i + 1 }))),
  ...SEEDS.map((_, i) => levelOf({ mode: 'daily', date: `2027-03-1${i}` })),
  ...SEEDS.map((seed) => levelOf({ mode: 'dungeon', seed, depth: 20, creatures: true })),
  ...SEEDS.map((seed) => levelOf({ shape: 'triangle', seed, creatures: true })),
];
const each = (check) => {
  for (const level of levels) check(level, `${level.title} of seed ${level.play.seed}`);
};

/** The cells that can be walked to with no secret door, hop or spring, and never through a barred cell or the exit. */
function reach(level, from, barred = []) {
  const { maze, doors, lowWalls } = level;
  const hurdles = lowWalls.map(({ cell, side }) => [cell, maze.grid.step(cell, side)]);
  const cells = new Set([from]);
  for (const cell of cells) {
    for (const next of maze.goals.includes(cell) ? [] : maze.links(cell)) {
      const hops = hurdles.some((ends) => ends.includes(cell) && ends.includes(next));
      if (!hops && doors.get(next)?.kind !== 'secret' && !barred.includes(next)) cells.add(next);
    }
  }
  return cells;
}

const locksOf = ({ doors }) => [...doors.values()].filter(({ kind }) => kind === 'locked').map(({ cell }) => cell);
const huntersOf = ({ lairs }) => lairs.filter(({ kind }) => kind === 'hunter');

describe('on every floor', () => {
  test('the exit and every gem can be reached without a secret door, an item or a spring', () => {
    each((level, name) => {
      const reached = reach(level, level.maze.start);
      expect(
        [...level.exits, ...level.gems].every(({ cell }) => reached.has(cell)),
        name,
      ).toBe(true);
    });
  });

  test('a key is never behind its own lock, and the exit always is', () => {
    const locked = levels.filter(({ key }) => key);
    expect(locked.length).toBeGreaterThanOrEqual(2 * SEEDS.length);
    for (const level of locked) {
      const reached = reach(level, level.maze.start, locksOf(level));
      expect([reached.has(level.key.cell), reached.has(level.maze.goals[0])]).toEqual([true, false]);
    }
  });

  test('the Hunter starts far away by path', () => {
    each((level, name) => {
      const steps = distances(level.maze);
      for (const { cell } of huntersOf(level)) expect(steps[cell], name).toBeGreaterThanOrEqual(HUNTER.lairDistance);
    });
  });

  test('wherever the Hunter sleeps or roams to, the player can get around it', () => {
    each((level, name) => {
      const { maze, key } = level;
      for (const haunt of huntersOf(level).flatMap(({ round }) => round)) {
        if (haunt === maze.start) continue;
        const reached = reach({ ...level, lowWalls: [] }, maze.start, [haunt]);
        expect(reached.has(maze.goals[0]) && reached.has(key?.cell ?? maze.start), name).toBe(true);
      }
    });
  });

  test('a secret door has a sign that can be seen and one that can be heard, from both sides', () => {
    let sides = 0;
    for (const level of levels.filter(({ doors }) => doors.size > 0).slice(0, 8)) {
      const game = landed(level, { creaturesOff: true });
      for (const door of [...level.doors.values()].filter(({ kind }) => kind === 'secret')) {
        for (const cell of level.maze.links(door.cell)) {
          const { x, y } = level.maze.pointOf(cell);
          Object.assign(game.state.player.pose, level.maze.grid.centre(cell));
          expect(typesOf(hold(game, 2))).toContain('draught');
          expect(stepScene(level, game.state, 1).thingsAt(x, y).panels).not.toEqual([]);
          sides++;
        }
      }
    }
    expect(sides).toBeGreaterThan(8);
  });

  test('par allows more than the best route needs', () => {
    for (const level of levels.slice(0, 10)) {
      const game = landed(level, { creaturesOff: true });
      playOut(game, new Pilot());
      expect(game.state.review.medals, level.title).toMatchObject({ time: true, route: true });
    }
  });
});

test.each([1, 2])('a bot finishes all eight floors of seed %i with creatures on, by the input record alone', (seed) => {
  const pilot = new Pilot();
  let game = startGame(levelOf({ mode: 'descent', seed }));
  while (playOut(game, pilot) && game.state.leaving) game = continueGame(game, levelOf(nextPlay(game)));
  expect([game.level.play.floor, game.state.outcome]).toEqual([8, 'won']);
});

test('a bot with limited memory finishes too, by a longer way', () => {
  const game = startGame(levelOf({ mode: 'descent', seed: 1, floor: 5 }));
  expect(playOut(game, new Pilot({ memory: 'limited' }))).toBe(true);
  expect(game.state.review.walkedSteps).toBeGreaterThan(game.state.review.shortestSteps);
});
