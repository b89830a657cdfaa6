import { solve } from '../../solve/solve.ts';
import type { Flags } from '../flags.ts';
import { readMaze } from '../input.ts';
import { destinationOf, writeMaze } from '../output.ts';
import { reportNoRoute } from './solve.ts';

export async function convertFile(file: string, flags: Flags): Promise<void> {
  const destination = destinationOf(flags);
  const maze = await readMaze(file, flags);
  const solution = flags.solution ? solve(maze) : undefined;
  await writeMaze(
    maze,
    solution === undefined ? destination : { ...destination, options: { ...destination.options, solution } },
  );
  if (solution === null) reportNoRoute(maze, maze.start, maze.goals);
}
