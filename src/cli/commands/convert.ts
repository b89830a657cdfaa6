import { solve } from '../../solve/solve.ts';
import type { Flags } from '../flags.ts';
import { readMaze } from '../input.ts';
import { destinationOf, withTitle, writeMaze } from '../output.ts';
import { reportNoRoute } from './solve.ts';

export async function convertFile(file: string, flags: Flags): Promise<void> {
  const wanted = destinationOf(flags);
  const { maze, title } = await readMaze(file, flags);
  const destination = withTitle(wanted, title);
  const solution = flags.solution ? solve(maze) : undefined;
  await writeMaze(
    maze,
    solution === undefined ? destination : { ...destination, options: { ...destination.options, solution } },
  );
  if (solution === null) reportNoRoute(maze, maze.start, maze.goals);
}
