import { solve } from '../../solve/solve.ts';
import type { Flags } from '../flags.ts';
import { readMaze } from '../input.ts';
import { outputTargetOf, withTitle, writeMaze } from '../output.ts';
import { reportNoRoute } from './solve.ts';

export async function convertFile(file: string, flags: Flags): Promise<void> {
  const wanted = outputTargetOf(flags);
  const { maze, title } = await readMaze(file, flags);
  const target = withTitle(wanted, title);
  const solution = flags.solution ? solve(maze) : undefined;
  await writeMaze(maze, solution === undefined ? target : { ...target, options: { ...target.options, solution } });
  if (solution === null) reportNoRoute(maze, maze.start, maze.goals);
}
