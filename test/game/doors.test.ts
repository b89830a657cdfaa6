import { expect, test } from 'vitest';
import { isHiddenDoor } from '../../src/game/rules/game.ts';
import { promptsOf } from '../../src/game/text/prompts.ts';
import { hold, landed, levelOf, press, scene, typesOf } from './scene.ts';

test('a door hides what is behind it, opens when walked into, and can be shut again', () => {
  const game = scene`
    ########
    #S.+..E#
    ########`;
  const { state, level } = game;
  expect(state.seen.has(level.maze.cellAt(4, 1))).toBe(false);
  expect(typesOf(hold(game, 3, { walk: 1 }, () => state.player.pose.x > 4.5))).toContain('door-open');
  expect(state.seen.has(level.maze.goals[0])).toBe(true);
  press(game, { lookRight: Math.PI });
  expect(promptsOf(game)).toEqual([{ action: 'use', text: 'Shut the door' }]);
  press(game, { use: true }, 1);
  expect(game.scene.isDoorOpen(level.maze.cellAt(3, 1))).toBe(false);
});

test('a locked door opens only with the key, and says so once', () => {
  const game = scene`
    #######
    #kS.LE#
    #######`;
  expect(typesOf(hold(game, 3, { walk: 1 })).filter((type) => type === 'door-locked')).toHaveLength(1);
  expect(game.state.player.pose.x).toBeLessThan(4.5);
  expect(typesOf(hold(game, 6, { walk: -1 }))).toContain('key');
  expect(typesOf(hold(game, 4, { walk: 1 }))).toEqual(expect.arrayContaining(['unlock', 'finish']));
});

test('a secret door is a wall with a draught until it is used', () => {
  const game = scene`
    #######
    #S.?.E#
    #######`;
  const door = game.level.maze.cellAt(3, 1);
  expect(hold(game, 3, { walk: 1 })).toContainEqual({ type: 'draught', x: 3.5, y: 1.5, z: 0 });
  expect(game.state.player.pose.x).toBeLessThan(3);
  expect([isHiddenDoor(game, door), game.state.seen.has(door), promptsOf(game)]).toEqual([true, false, []]);
  press(game, { use: true });
  hold(game, 3, { walk: 1 });
  expect(game.state.review).toMatchObject({ secrets: 1, score: { secrets: 200 } });
});

test.each([
  [false, 1],
  [true, 11],
])('on landing in a room that is dark (%s), the map shows it whole only if it is lit', (dark, depth) => {
  const { level, state } = landed(levelOf({ mode: 'dungeon', seed: 4, depth }));
  const { x, y } = level.landing;
  const room = level.maze.rooms.find((r) => x > r.x && x < r.x + r.w && y > r.y && y < r.y + r.h);
  const floor = [...state.seen].filter((cell) => level.maze.tileAt(cell) === 'floor');
  expect(room.dark).toBe(dark);
  expect(floor.length === (room.w - 2) * (room.h - 2)).toBe(!dark);
});
