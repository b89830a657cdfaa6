import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, toJson } from '../../src/formats/index.ts';
import { Dungeon, dungeon, generate, solve, toPlain } from '../../src/index.ts';
import { moveGoal, moveStart, toggleBlock, toggleWall } from '../../src/maze/edit.ts';
import { openCells } from '../arbitraries.ts';
import { anyMaze } from '../formats/mazes.ts';
import { refusal } from '../reference.ts';

test('any run of edits leaves a sound maze, and the first as it was', async () => {
  await fc.assert(
    fc.property(anyMaze, fc.array(fc.tuple(fc.nat(3), fc.nat(), fc.nat())), (first, edits) => {
      const before = toJson(first);
      const last = edits.reduce((maze, [kind, where, side]) => {
        const open = openCells(maze);
        const cell = open[where % open.length];
        if (kind < 2) return [moveStart, moveGoal][kind](maze, cell);
        if (maze.walls === 'thin') return toggleWall(maze, cell, side % maze.grid.sideCount(cell));
        const block = where % maze.cellCount;
        return [maze.start, ...maze.goals].includes(block) ? maze : toggleBlock(maze, block);
      }, first);
      expect(toPlain(parse(toJson(last)))).toEqual(toPlain(last));
      expect(toJson(first)).toBe(before);
    }),
  );
});

test('a wall across the only route cuts it, and toggling again mends it', () => {
  const maze = generate({ shape: 'hex', seed: 1 });
  const [from, to] = solve(maze).cells;
  const cut = toggleWall(maze, from, maze.grid.directionTo(from, to));
  expect([solve(cut), cut.seed]).toEqual([null, undefined]);
  expect(solve(toggleWall(cut, to, maze.grid.directionTo(to, from)))).toEqual(solve(maze));
});

test('an end takes its opening with it', () => {
  const maze = generate({ width: 5, height: 5, seed: 1 });
  const cellsOf = ({ openings }) => openings.map(({ cell }) => cell);
  expect(cellsOf(moveStart(maze, maze.cellAt(0, 2)))).toEqual([24, 10]);
  expect(cellsOf(moveGoal(maze, maze.cellAt(2, 2)))).toEqual([0]);
});

test('digging in a dungeon makes corridor, and its ends cannot be walled in', () => {
  const level = dungeon({ seed: 1 });
  expect(toggleBlock(level, 0).tileAt(0)).toBe('corridor');
  expect(refusal(() => toggleBlock(level, level.start)).message).toContain('move it first');
});

test('a door that is walled up leaves its room and passage, and comes back when cleared', () => {
  const level = dungeon({ seed: 1 });
  const index = level.rooms.findIndex(({ exits }) => exits.length === 1);
  const [exit] = level.rooms[index].exits;
  const door = level.cellAt(...exit);
  const walled = toggleBlock(level, door);
  expect([walled instanceof Dungeon, walled.tileAt(door), walled.passageAt(door)]).toEqual([true, 'wall', 0]);
  expect([...walled.rooms, ...walled.passages].flatMap(({ exits }) => exits)).not.toContainEqual(exit);
  expect(toPlain(toggleBlock(walled, door))).toEqual({ ...toPlain(level), seed: undefined });
});

test('a cell knows its room, in a maze that has rooms', () => {
  const level = dungeon({ seed: 3, slots: [4, 2] });
  for (const room of level.rooms) expect(level.roomAt(level.cellAt(room.x, room.y))).toBe(room);
  expect([level.roomAt(0), generate().roomAt(0)]).toEqual([undefined, undefined]);
});
