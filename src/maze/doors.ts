import { NORTH, SOUTH } from '../grid/directions.ts';
import { checkMaze } from './guards.ts';
import { DOOR, SECRET_DOOR } from './layers.ts';
import type { Maze } from './maze.ts';

/** A door square of a dungeon. */
export interface Doorway {
  readonly cell: number;
  readonly secret: boolean;
  /** Whether the way through it runs north and south, as opposed to east and west. */
  readonly northSouth: boolean;
  /** The index of its lock in `locks`, or −1. */
  readonly lock: number;
}

/** The doors of a maze in reading order. Only a maze with tile kinds has any. */
export function doorways(maze: Maze): Doorway[] {
  checkMaze(maze);
  const lockOf = new Map(maze.locks.flatMap(({ doors }, index) => doors.map((cell) => [cell, index])));
  const found: Doorway[] = [];
  const { tileCodes = [] } = maze;
  for (let cell = 0; cell < tileCodes.length; cell++) {
    if (tileCodes[cell] < DOOR) continue;
    const northSouth = maze.hasLink(cell, NORTH) && maze.hasLink(cell, SOUTH);
    found.push({ cell, secret: tileCodes[cell] === SECRET_DOOR, northSouth, lock: lockOf.get(cell) ?? -1 });
  }
  return found;
}
