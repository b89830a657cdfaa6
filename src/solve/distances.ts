import { checkMaze, checkOpenCell } from '../maze/guards.ts';
import type { Maze } from '../maze/maze.ts';
import { refuseExtra } from '../options/declare.ts';
import { flood } from './flood.ts';

/** The steps to every cell from one (by default the start), with −1 where there is no way. */
export function distances(maze: Maze, from?: number, ...extra: never[]): Int32Array {
  refuseExtra('distances', 'a maze and a cell', extra);
  checkMaze(maze);
  const steps = flood(maze, [checkOpenCell(maze, from ?? maze.start, 'from')]);
  for (let cell = 0; cell < steps.length; cell++) steps[cell]--;
  return steps;
}
