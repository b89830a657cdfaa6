import { moveStart } from '../maze/edit.ts';
import { checkOpenCell } from '../maze/guards.ts';
import { descriptorOf, formatOfSource } from './list.ts';
import type { ParseOptions } from './options.ts';
import { type Reading, sourceOf } from './source.ts';

/** Applies the ends that the caller chose, and refuses an end that is in a wall. */
export function withChosenEnds(reading: Reading, options: ParseOptions): Reading {
  const maze = options.start ? moveStart(reading.maze, reading.maze.cellAt(...options.start)) : reading.maze;
  checkOpenCell(maze, maze.start, 'start');
  for (const goal of maze.goals) checkOpenCell(maze, goal, 'goal');
  return { ...reading, maze };
}

/** Reads a file for the command line or the workshop, loading only the code for its format. */
export async function readFile(bytes: Uint8Array, options: ParseOptions): Promise<Reading> {
  const source = sourceOf(bytes);
  const read = await descriptorOf(formatOfSource(source)).read.load();
  return withChosenEnds(read(source, options), options);
}
