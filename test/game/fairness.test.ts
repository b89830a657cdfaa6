import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOut } from '../../src/game/bots/play-out.ts';
import { SKILLS } from '../../src/game/bots/skills.ts';
import { LAIR_DISTANCE } from '../../src/game/creatures/haunts.ts';
import { LOOKS } from '../../src/game/floors/floors.ts';
import { legsOf } from '../../src/game/floors/legs.ts';
import { NO_ASSISTS } from '../../src/game/rules/assists.ts';
import { CHARM_KINDS, TWIST_KINDS } from '../../src/game/rules/kinds.ts';
import { continueGame, nextPlay, resumeGame, startGame } from '../../src/game/rules/start.ts';
import { stepScene } from '../../src/game/step-scene/step-scene.ts';
import { TWISTS } from '../../src/game/twists/twists.ts';
import { distances } from '../../src/index.ts';
import { floorLevel, hold, landed, levelOf, typesOf } from './scene.ts';

const SEEDS = await fc.sample(fc.nat(), { numRuns: 3 });
const twisted = LOOKS.flatMap((look) =>
  TWIST_KINDS.filter((twist) => TWISTS[twist].suits?.(look) ?? true).map((twist, i) =>
    floorLevel(look.theme, twist, SEEDS[0] + i),
  ),
);
const floors = [
  ...twisted,
  ...SEEDS.flatMap((seed) => [1, 2, 3, 8, 15].map((floor) => levelOf({ mode: 'descent', seed, floor }))),
];
const levels = [
  ...floors,
  ...SEEDS.map((_, i) => levelOf({ mode: 'daily', date: `2027-03-1${i}` })),
  ...SEEDS.map((seed) => levelOf({ mode: 'dungeon', seed, depth: 20, creatures: true })),
  ...SEEDS.map((seed) => levelOf({ shape: 'triangle', seed, creatures: true })),
];
const each = (check) => {
  for (const level of levels) check(level, `${level.title} of seed ${level.play.seed}`);
};

/** The cells that can be walked to with no secret door, hop, spring or portcullis, and never through a barred cell or the exit. */
function reach(level, from, barred = []) {
  const { maze, doors, lowWalls, portcullises } = level;
  const hurdles = [...lowWalls, ...portcullises].map(({ cell, side }) => [cell, maze.grid.step(cell, side)]);
  const cells = new Set([from]);
  for (const cell of cells) {
    for (const next of maze.goals.includes(cell) && cell !== from ? [] : maze.links(cell)) {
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
        [...level.exits, ...level.keys, ...level.gems].every(({ cell }) => reached.has(cell)),
        name,
      ).toBe(true);
    });
  });

  test('a key is never behind its own lock, and the exit always is', () => {
    const locked = levels.filter((level) => locksOf(level).length > 0);
    expect(locked.length).toBeGreaterThanOrEqual(4);
    for (const level of locked) {
      const reached = reach(level, level.maze.start, locksOf(level));
      expect([reached.has(level.keys[0].cell), reached.has(level.maze.goals[0])]).toEqual([true, false]);
    }
  });

  test('the Hunter starts far away by path', () => {
    each((level, name) => {
      const steps = distances(level.maze);
      for (const { cell } of huntersOf(level)) expect(steps[cell], name).toBeGreaterThanOrEqual(LAIR_DISTANCE);
    });
  });

  test('wherever the Hunter sleeps or roams to, the player can get around it', () => {
    each((level, name) => {
      const { maze, keys } = level;
      for (const haunt of huntersOf(level).flatMap(({ round }) => round)) {
        if (haunt === maze.start) continue;
        const reached = reach({ ...level, lowWalls: [], portcullises: [] }, maze.start, [haunt]);
        expect(
          [...maze.goals, ...keys.map(({ cell }) => cell)].every((cell) => reached.has(cell)),
          name,
        ).toBe(true);
      }
    });
  });

  test('a secret door has a sign that can be seen and one that can be heard, from both sides', () => {
    let sides = 0;
    for (const level of levels.filter(({ doors }) => doors.values().some(({ kind }) => kind === 'secret'))) {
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

  test('a route is one to three legs of at most seven forks, each ending at a landmark, a key or the exit', () => {
    for (const level of floors) {
      const legs = legsOf(level);
      const ends = [...level.landmarks, ...level.keys, ...level.exits].map(({ cell }) => cell);
      expect(legs.length).toBeLessThanOrEqual(3);
      for (const { cells, forks } of legs)
        expect([forks.length <= 7, ends.includes(cells.at(-1))], level.title).toEqual([true, true]);
    }
  });

  test('a floor is small, and never a strip', () => {
    for (const { maze } of floors) {
      const { x, y } = maze.grid.extent;
      expect(Math.sqrt(maze.grid.cellsPerStorey) / (maze.walls === 'block' ? 2 : 1)).toBeLessThan(19);
      expect(Math.max(x / y, y / x)).toBeLessThan(1.4);
    }
  });

  test('par allows more than the best route needs', () => {
    for (const level of floors.filter((_, i) => i % 4 === 0)) {
      const game = landed(level, { creaturesOff: true });
      playOut(game);
      expect(game.state.review.medals, level.title).toMatchObject({ time: true, route: true });
    }
  });
});

test('a bot finishes every look with every twist, with creatures on and each charm in turn, by the input record alone', () => {
  twisted.forEach((level, i) => {
    const { state } = startGame(level);
    state.progress.charms.push(CHARM_KINDS[i % CHARM_KINDS.length]);
    expect(playOut(resumeGame(level, state), SKILLS.expert), `${level.title}, ${level.twist}`).toBe(true);
  });
});

test.each([1, 2])('a bot finishes all eight floors of seed %i', (seed) => {
  let game = startGame(levelOf({ mode: 'descent', seed }));
  while (playOut(game) && game.state.leaving) game = continueGame(game, levelOf(nextPlay(game)));
  expect([game.level.play.floor, game.state.outcome]).toEqual([8, 'won']);
});
test('a bot that looks is out sooner than one that follows the beam', () => {
  const total = (skill) =>
    floors.slice(twisted.length).reduce((ticks, level) => {
      playOut(startGame(level, { ...NO_ASSISTS, creaturesOff: true }), skill, () => ticks++);
      return ticks;
    }, 0);
  expect(total(SKILLS.middling) / total(SKILLS.blind)).toBeLessThan(0.7);
});
