import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { playOut } from '../../src/game/bots/play-out.ts';
import { seesPlayer } from '../../src/game/creatures/senses.ts';
import { chooseFloor } from '../../src/game/floors/choose-floor.ts';
import { OPENING_FLOORS } from '../../src/game/floors/floors.ts';
import { buildLevel } from '../../src/game/level/build-level.ts';
import { placeOf } from '../../src/game/level/places.ts';
import { poseAt } from '../../src/game/level/pose.ts';
import { isWalk } from '../../src/game/level/ways.ts';
import { traceTo } from '../../src/game/look/trace.ts';
import { settlePlay } from '../../src/game/modes/settle.ts';
import { arriveAt } from '../../src/game/player/whereabouts.ts';
import { NO_ASSISTS } from '../../src/game/rules/assists.ts';
import { startGame } from '../../src/game/rules/start.ts';
import { readSave, writeSave } from '../../src/game/save/save.ts';
import { randomStream } from '../../src/random/seed.ts';
import { DECK, DIP, floorHeight } from '../../src/space/relief.ts';
import { hold, landed, levelOf, press } from './scene.ts';

const woven = (seed, more = {}) => levelOf({ mode: 'custom', width: 9, height: 9, weave: 1, seed, ...more });

function standIn(game, cell, heading = 0) {
  arriveAt(game, poseAt(placeOf(game.level.maze.grid, cell), heading));
  game.state.route = [cell];
}

test.each([false, true])(
  'a bot crosses over and under to the exit, with its feet on the ground (steps: %s)',
  (steps) => {
    const heights = new Set();
    for (let seed = 0; seed < 4; seed++) {
      const game = startGame(woven(seed), { ...NO_ASSISTS, steps });
      const { grid } = game.level.maze;
      const { player } = game.state;
      const finished = playOut(game, undefined, () => {
        if (!player.flight) expect(player.pose.z).toBeCloseTo(floorHeight(grid, player.cell, player.pose));
        heights.add(player.pose.z);
      });
      expect(finished && isWalk(game.level.maze, game.state.route)).toBe(true);
    }
    expect([heights.has(DECK), heights.has(DIP)]).toEqual([true, true]);
  },
);

test('no running or hopping leads from one level of a crossing to the other', async () => {
  const moves = fc.array(fc.record({ lookRight: fc.double({ min: -2, max: 2, noNaN: true }), jump: fc.boolean() }), {
    minLength: 30,
    maxLength: 40,
  });
  await fc.assert(
    fc.property(fc.nat(20), fc.boolean(), moves, (seed, beneath, inputs) => {
      const game = landed({ ...woven(seed), pads: [] });
      const { maze } = game.level;
      const { cell } = maze.bridges[seed % maze.bridges.length];
      standIn(game, beneath ? maze.grid.otherLevel(cell) : cell);
      for (const input of inputs) {
        press(game, input);
        hold(game, 0.25, { walk: 1, run: true });
      }
      expect(isWalk(maze, game.state.route)).toBe(true);
    }),
    { numRuns: 60 },
  );
});

test('at a crossing, sight, a trace and a pebble each keep to their own level', () => {
  const game = landed(woven(1, { creatures: true }));
  const { maze } = game.level;
  const { cell: bridge } = maze.bridges[0];
  const beneath = maze.grid.otherLevel(bridge);
  const watcher = (cell) => ({ cell, pose: poseAt(placeOf(maze.grid, cell)) });
  standIn(game, beneath);
  expect([beneath, bridge].map((cell) => seesPlayer(game, watcher(maze.links(cell)[0]), 9))).toEqual([true, false]);
  game.state.progress.items.pebble = 1;
  game.state.creatures = [];
  game.assists.creaturesOff = true;
  press(game, { item: 'pebble' }, 3);
  expect(game.state.pebbles.map((pebble) => pebble.landed)).toEqual([true]);
  for (const cell of [bridge, beneath]) {
    game.state.trace = [maze.links(cell)[0]];
    traceTo(game, { ...maze.grid.centre(bridge), z: 0 });
    expect(game.state.trace.at(-1)).toBe(cell);
  }
});

test('a woven floor takes loops, keys, gates, low walls and a Hunter, and can be saved and won', () => {
  const source = { maze: { algorithm: 'growing-tree', bias: 0.1, width: 15, height: 15, weave: 0.5 } };
  for (const parts of [{}, { keys: 1, portcullises: 4 }, { lowWalls: 4 }]) {
    const floor = { ...OPENING_FLOORS[2], theme: 'bridges', source, teaches: undefined, ...parts };
    const { recipe } = chooseFloor(floor, randomStream(1, 'bridges'));
    const game = startGame(
      buildLevel(settlePlay({ mode: 'daily', date: '2027-01-01' }), undefined, recipe),
      NO_ASSISTS,
    );
    const { grid } = game.level.maze;
    expect(game.level.alcoves.size * game.level.lairs.length * grid.bridges.length).toBeGreaterThan(0);
    const saved = landed(game.level);
    standIn(saved, grid.cellCount - 1);
    expect(readSave(writeSave(saved)).state.player).toMatchObject({ cell: grid.cellCount - 1, pose: { z: DIP } });
    game.state.progress.hearts = 99;
    playOut(game, undefined, () => {
      const [{ cell, pose }] = game.state.creatures;
      expect(pose.z).toBeCloseTo(floorHeight(grid, cell, pose));
    });
    expect(game.state.leaving).toBeTruthy();
  }
});
