import type { Level, PlainLevel } from '../../game/level/level.ts';
import { fromPlainLevel } from '../../game/level/level.ts';
import { toPlain } from '../../maze/plain.ts';
import { runJob } from '../../ui/job.ts';
import type { LevelRequest } from '../destination.ts';
import type { LevelJob } from './level-worker.ts';

/** Builds a level in a worker of its own. */
export async function requestLevel({ play, maze, ghost }: LevelRequest, signal: AbortSignal): Promise<Level> {
  const { default: LevelWorker } = await import('./level-worker.ts?worker&inline');
  const job: LevelJob = { play, maze: maze && toPlain(maze), course: ghost?.course };
  const level = fromPlainLevel(await runJob<PlainLevel>(new LevelWorker(), job, { signal }));
  return maze ? { ...level, maze } : level;
}
