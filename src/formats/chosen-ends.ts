import { moveGoal, moveStart } from '../maze/edit.ts';
import { checkOpenCell } from '../maze/guards.ts';
import type { ParseOptions } from './options.ts';
import type { Reading } from './source.ts';

/** Applies the ends that the caller chose, and refuses an end that is in a wall. */
export function withChosenEnds(reading: Reading, { start, goal }: ParseOptions): Reading {
  let { maze } = reading;
  if (start) maze = moveStart(maze, maze.cellAt(...start));
  if (goal) maze = moveGoal(maze, maze.cellAt(...goal));
  checkOpenCell(maze, maze.start, 'start');
  for (const cell of maze.goals) checkOpenCell(maze, cell, 'goal');
  return { ...reading, maze };
}
