import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOut } from '../../src/game/bots/play-out.ts';
import { IDLE } from '../../src/game/input.ts';
import { elapsed } from '../../src/game/rules/game.ts';
import { startGame } from '../../src/game/rules/start.ts';
import { Ticker } from '../../src/game/rules/ticker.ts';
import { PLAYER } from '../../src/game/rules/tuning.ts';
import { resultLabels } from '../../src/game/text/catalogue.ts';
import { promptsOf } from '../../src/game/text/prompts.ts';
import { generate, solve } from '../../src/index.ts';
import { STOREY_HEIGHT } from '../../src/space/dimensions.ts';
import { anyOptions } from '../arbitraries.ts';
import { hold, landed, levelOf, press, scene, typesOf } from './scene.ts';

const HALL = `
  ##########################
  #S......................E#
  ##########################`;
const hall = (rules = {}) => scene([HALL], { tiring: false, ...rules });

function distanceIn(seconds, input, game = hall()) {
  game.state.player.pose.x = 5;
  hold(game, seconds, input);
  return game.state.player.pose.x - 5;
}

describe('walking', () => {
  test('backward is a third as fast, and two devices forward at once is a run', () => {
    expect(distanceIn(1, { walk: 1 })).toBeCloseTo(PLAYER.walkSpeed);
    expect(distanceIn(1, { walk: -1 })).toBeCloseTo(-PLAYER.walkSpeed / 3);
    expect(distanceIn(1, { walk: 2 })).toBeCloseTo(PLAYER.runSpeed);
    expect(distanceIn(1, { walk: 1, run: true })).toBeCloseTo(PLAYER.runSpeed);
  });

  test('sensitivity changes the pace, but buys none where running tires', () => {
    expect(distanceIn(1, { walk: 1.4 })).toBeCloseTo(1.4 * PLAYER.walkSpeed);
    expect(distanceIn(1, { walk: 1.4 }, hall({ tiring: true }))).toBeCloseTo(PLAYER.walkSpeed);
  });

  test('running tires, and rest gives breath back', () => {
    const game = hall({ tiring: true });
    expect(typesOf(hold(game, 5.2, { walk: 1, run: true }))).toContain('winded');
    expect(distanceIn(1, { walk: 1, run: true }, game)).toBeCloseTo(PLAYER.walkSpeed);
    hold(game, 3);
    expect(distanceIn(1, { walk: 1, run: true }, game)).toBeCloseTo(PLAYER.runSpeed);
  });

  test('the player cannot move until landing, and a dive shortens the drop', () => {
    const level = levelOf({ mode: 'classic', seed: 1 });
    const game = startGame(level);
    hold(game, 3, { walk: 1, turn: 1 });
    expect(game.state).toMatchObject({ phase: 'drop', ticks: 0, player: { pose: level.landing } });
    expect(typesOf(press(game, { jump: true }, 1))).toEqual(['dive', 'land']);
  });

  test('a faulty device moves nobody', () => {
    const game = hall();
    const before = { ...game.state.player.pose };
    hold(game, 0.1, { walk: NaN, sidestep: NaN, turn: NaN, lookRight: NaN, lookUp: NaN });
    expect(game.state.player.pose).toEqual(before);
  });
});

describe('walls', () => {
  const intoWall = (rules, assists = {}) => {
    const game = hall(rules);
    game.assists = { ...game.assists, ...assists };
    press(game, { lookRight: Math.PI / 2 });
    hold(game, 1, { walk: 1 }, () => typesOf(game.events).includes('bump'));
    const touching = game.state.player.pose.y;
    hold(game, 0.5);
    return { touching, rested: game.state.player.pose.y, game };
  };

  test('in Classic a wall keeps the eye a sixteenth off, and bounces the player back', () => {
    const { touching, rested } = intoWall({ bounce: true });
    expect(touching).toBeCloseTo(2 - 1 / 16, 4);
    expect(rested).toBeLessThan(touching - 0.1);
  });

  test('with reduced motion nothing bounces, and the result says so', () => {
    const { touching, rested, game } = intoWall({ bounce: true }, { noBounce: true });
    expect(rested).toBe(touching);
    expect(resultLabels(game)).toEqual(['no bounce']);
  });

  test('a bounce that would enter another wall is cancelled, and turning always works', () => {
    const game = hall({ bounce: true });
    const { player } = game.state;
    Object.assign(player.pose, { x: 1.07, y: 1.92, heading: (3 * Math.PI) / 4 });
    hold(game, 1 / 60, { walk: 1 });
    const { x, y } = player.pose;
    hold(game, 0.5, { turn: -1 });
    expect(player.pose).toMatchObject({ x, y, heading: expect.closeTo((3 * Math.PI) / 4 - PLAYER.turnSpeed / 2) });
  });

  test('the plain can be walked, but the exit cannot be entered from it', () => {
    const game = landed(levelOf({ mode: 'classic', seed: 3 }));
    const [exit] = game.level.exits;
    Object.assign(game.state.player.pose, { x: exit.x + 30, y: exit.y, heading: Math.PI });
    hold(game, 15, { walk: 2, jump: true });
    expect(game.state.phase).toBe('run');
    expect(game.state.player.pose.x - exit.x).toBeGreaterThan(0.5);
    expect(game.state.player.pose.x - exit.x).toBeLessThan(1);
  });

  test('no input or frame time passes through a wall or skips a cell', async () => {
    const axis = fc.constantFrom(-2, -1, 0, 0.3, 1, 2, 2, 1e9);
    const flag = fc.boolean();
    const input = fc.record({
      walk: axis,
      sidestep: axis,
      turn: axis,
      lookRight: fc.constantFrom(0, 1, -2),
      run: flag,
      jump: flag,
      use: flag,
    });
    const frames = fc.array(fc.tuple(input, fc.constantFrom(0.001, 0.016, 0.1, 0.5, 30)), {
      minLength: 40,
      maxLength: 40,
    });
    const classic = fc.record({ mode: fc.constant('classic'), seed: fc.nat() });
    await fc.assert(
      fc.property(fc.oneof(anyOptions, classic), frames, (options, list) => {
        const level = levelOf(options);
        const game = landed({ ...level, pads: [] });
        const ticker = new Ticker();
        hold(game, 1, { walk: 1 });
        for (const [record, seconds] of list) ticker.advance(game, seconds, { ...IDLE, ...record });
        const { route } = game.state;
        const steps = route.slice(1).map((to, i) => solve(level.maze, { from: route[i], to }).length);
        expect(Math.max(0, ...steps)).toBeLessThanOrEqual(1);
        expect(route[0]).toBe(level.maze.start);
      }),
      { numRuns: 60 },
    );
  });
});

describe('the ticker', () => {
  const walkFor = (seconds, rate, speed = 1) => {
    const game = hall();
    game.assists = { ...game.assists, speed };
    const ticker = new Ticker();
    for (let i = 0; i < seconds * rate; i++) ticker.advance(game, 1 / rate, { ...IDLE, walk: 1 });
    return game.state.player.pose.x;
  };

  test('a second of walking goes as far at 2, 30 and 144 frames a second', () => {
    expect([walkFor(1, 2), walkFor(1, 144), walkFor(2, 60, 0.5)]).toEqual(Array(3).fill(walkFor(1, 30)));
  });

  test('a press counts once, in a frame with no tick or with many', () => {
    const game = hall();
    const ticker = new Ticker();
    ticker.advance(game, 0.001, { ...IDLE, lookRight: 0.25 });
    ticker.advance(game, 0.4, { ...IDLE, lookRight: 0.5 });
    ticker.advance(game, 0.4, IDLE);
    expect(game.state.player.pose.heading).toBeCloseTo(0.75);
  });

  test('a stall of 30 seconds is not caught up with', () => {
    const game = hall();
    new Ticker().advance(game, 30, IDLE);
    expect(elapsed(game)).toBeCloseTo(0.5);
  });
});

describe('jumping', () => {
  test('a low wall stops a walk, and a hop clears it', () => {
    const game = landed(levelOf({ theme: 'ramparts', seed: 1 }));
    const { maze, lowWalls } = game.level;
    const [{ cell, side }] = lowWalls;
    Object.assign(game.state.player.pose, maze.grid.centre(cell), { heading: ((side - 1) * Math.PI) / 2 });
    hold(game, 1, { walk: 1 });
    expect(game.state.player.cell).toBe(cell);
    press(game, { jump: true, walk: 1 });
    hold(game, 0.55, { walk: 1 });
    expect(game.state.player.cell).toBe(maze.grid.step(cell, side));
  });

  const PAD = `
    ######
    #S^.##
    ###.##
    ###E##
    ######`;
  const spring = (rules) => {
    const game = scene([PAD], rules);
    hold(game, 0.55, { walk: 1 });
    expect(promptsOf(game)).toEqual([{ action: 'use', text: 'Spring' }]);
    press(game, { jump: true }, 1.4);
    expect(game.state.player.pose.z).toBeGreaterThan(3);
    hold(game, 1.1, { walk: 1 });
    hold(game, 1);
    return game.state.player.pose;
  };

  test('in the Descent a pad throws straight up', () => {
    expect(spring({ wallTops: false })).toMatchObject({ x: expect.closeTo(2.49), z: 0, pitch: expect.closeTo(0) });
  });

  test('in Custom a pad lands the player on the walls', () => {
    expect(spring({ wallTops: true })).toMatchObject({ x: expect.closeTo(4.47), z: 1 });
  });

  test('a fall from the walls into a sealed part of the maze returns the player to the landing', () => {
    const game = scene(['######\nES^#.#\n######'], { wallTops: true });
    hold(game, 0.55, { walk: 1 });
    press(game, { jump: true }, 2);
    hold(game, 0.6, { walk: 1 });
    hold(game, 0.5);
    expect(game.state.player.pose.z).toBe(1);
    hold(game, 0.5, { walk: 1 });
    expect(typesOf(hold(game, 1))).toContain('return');
    expect(game.state.player.pose).toEqual(game.level.landing);
  });

  test('a ladder is climbed through every height between the storeys, and down again', () => {
    const game = landed(levelOf({}, generate({ width: 1, height: 1, storeys: 3, seed: 1 })));
    const { player } = game.state;
    hold(game, 1, { walk: 1 });
    expect(promptsOf(game)).toEqual([{ action: 'use', text: 'Climb up' }]);
    press(game, { use: true });
    for (let i = 0; i < 150; i++) {
      press(game, {});
      expect(Math.abs(player.pose.z - player.previous.z)).toBeLessThan(0.03);
    }
    expect(player).toMatchObject({ storey: 1, pose: { z: STOREY_HEIGHT } });
    expect(promptsOf(game).map(({ text }) => text)).toEqual(['Climb down', 'Climb up']);
    press(game, { use: true }, 2.5);
    expect(player.pose.z).toBe(0);
  });
});

describe('steps', () => {
  test.each([
    ['square', 4],
    ['hex', 6],
    ['triangle', 3],
  ])('in a %s cell, %i turns face each side once', (shape, sides) => {
    const game = landed(levelOf({ shape, seed: 1 }), { steps: true });
    press(game, { step: 'forward' }, 0.5);
    const { pose } = game.state.player;
    const headings = Array.from({ length: sides + 1 }, () => press(game, { step: 'right' }, 0.3) && pose.heading);
    expect(new Set(headings).size).toBe(sides);
    expect(pose).toMatchObject(game.level.maze.grid.centre(game.level.maze.start));
  });

  test('a step goes one cell, and never through a wall', () => {
    const game = hall({ steps: true });
    press(game, { step: 'forward' }, 0.5);
    press(game, { step: 'left' }, 0.5);
    expect(typesOf(press(game, { step: 'forward', walk: 1 }, 0.5))).toEqual(['bump']);
    expect(game.state.player.pose).toMatchObject({ x: 2.5, y: 1.5 });
  });

  test('the world can wait for the player', () => {
    const game = scene`
      ########
      #S...#E#
      ####.#.#
      #H.....#
      ########`;
    game.assists = { ...game.assists, steps: true, worldWaits: true };
    const before = structuredClone(game.state.creatures);
    press(game, { step: 'right' }, 20);
    press(game, { step: 'left' }, 20);
    expect([elapsed(game), game.state.creatures]).toEqual([0, before]);
    press(game, { step: 'forward' }, 20);
    expect(elapsed(game)).toBeCloseTo(1 / PLAYER.walkSpeed, 1);
  });
});

test('the bot finishes a maze of any shape and height, by free movement and by steps', async () => {
  await fc.assert(
    fc.property(anyOptions, fc.boolean(), (options, steps) => {
      const game = landed(levelOf(options), { steps });
      expect(playOut(game)).toBe(true);
      // In a hairpin turn it may brush back into the cell that it has just left.
      expect(new Set(game.state.route).size).toBe(solve(game.level.maze).cells.length);
    }),
    { numRuns: 60 },
  );
});
