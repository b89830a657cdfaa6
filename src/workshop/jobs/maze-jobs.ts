import type { GenerateOptions } from '../../generate/options.ts';
import type { Maze } from '../../maze/maze.ts';
import { fromPlain, type PlainMaze, toPlain } from '../../maze/plain.ts';
import type { Analysis } from '../../solve/analyze.ts';
import { runJob, type Watch } from '../../ui/job.ts';
import type { MazeRecipe } from '../model/design.ts';
import type { MazeRequest } from './maze-worker.ts';
import MazeWorker from './maze-worker.ts?worker&inline';

const request = <Result>(job: MazeRequest, watch: Watch) => runJob<Result>(new MazeWorker(), job, watch);

export async function makeMaze(recipe: MazeRecipe, watch: Watch): Promise<Maze> {
  return fromPlain(await request<PlainMaze>({ make: recipe }, watch));
}

export function analyzeMaze(maze: Maze, watch: Watch): Promise<Analysis> {
  return request({ analyze: toPlain(maze) }, watch);
}

export function recordCarves(options: GenerateOptions, watch: Watch): Promise<Int32Array> {
  return request({ carves: options }, watch);
}
