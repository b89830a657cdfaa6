import { DOOR, Dungeon, SECRET_DOOR } from '../../maze/dungeon.ts';
import type { Maze } from '../../maze/maze.ts';
import { flood } from '../../solve/flood.ts';
import type { Door, Place } from '../level.ts';
import { isWithin, placeOf } from '../places.ts';
import { roomAt } from '../sight.ts';
import { doorCells, without } from './best-route.ts';

/** A dungeon's doors, none of them locked. */
export function doorsOf(maze: Maze): Map<number, Door> {
  const doors = new Map<number, Door>();
  if (!(maze instanceof Dungeon)) return doors;
  for (const room of maze.rooms) {
    for (const [x, y] of room.exits) {
      const cell = maze.grid.cellAt(x, y);
      const code = maze.tileCodes[cell];
      if (code !== DOOR && code !== SECRET_DOOR) continue;
      const heading = y === room.y || y === room.y + room.h - 1 ? Math.PI / 2 : 0;
      doors.set(cell, { ...placeOf(maze.grid, cell), kind: code === DOOR ? 'plain' : 'secret', heading });
    }
  }
  return doors;
}

/**
 * Locks every door of the exit's room, and returns a place for the key: the middle of the room that is furthest out of
 * the way, among those that can be reached past no lock or secret door.
 */
export function lockExit(maze: Dungeon, doors: Map<number, Door>): Place | null {
  const { grid, start, goals } = maze;
  const vault = roomAt(maze, grid.centre(goals[0]));
  const home = roomAt(maze, grid.centre(start));
  const locks = [...doors.values()].filter((door) => vault && isWithin(vault, door));
  const unlocked = without(maze, doorCells(doors, 'secret'));
  const fromStart = flood(
    without(
      unlocked,
      locks.map(({ cell }) => cell),
    ),
    [start],
  );
  const fromExit = flood(unlocked, goals);
  const [key] = maze.rooms
    .filter((room) => room.kind === 'normal' && room !== vault && room !== home)
    .map(({ x, y, w, h }) => grid.cellAt(x + (w >> 1), y + (h >> 1)))
    .filter((cell) => fromStart[cell] > 0)
    .sort((a, b) => fromStart[b] + fromExit[b] - fromStart[a] - fromExit[a]);
  if (key === undefined) return null;
  for (const door of locks) doors.set(door.cell, { ...door, kind: 'locked' });
  return placeOf(grid, key);
}
