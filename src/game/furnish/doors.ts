import { doorways } from '../../maze/doors.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Door } from '../level/level.ts';
import { placeOf } from '../level/places.ts';

/** The doors of a maze that has any. */
export function doorsOf(maze: Maze): Map<number, Door> {
  return new Map(
    doorways(maze).map(({ cell, secret, northSouth, lock }) => {
      const kind = lock >= 0 ? 'locked' : secret ? 'secret' : 'plain';
      return [cell, { ...placeOf(maze.grid, cell), kind, heading: northSouth ? Math.PI / 2 : 0 }];
    }),
  );
}
