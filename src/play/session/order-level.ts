import { fromPlainLevel, type Level, type PlainLevel } from '../../game/level.ts';
import { toPlain } from '../../maze/plain.ts';
import { runJob } from '../../ui/job.ts';
import type { Outing } from '../destination.ts';
import type { LevelOrder } from './level-worker.ts';

/** Builds a level in a worker of its own. */
export async function orderLevel({ play, maze }: Outing, signal: AbortSignal): Promise<Level> {
  const { default: LevelWorker } = await import('./level-worker.ts?worker&inline');
  const order: LevelOrder = { play, maze: maze && toPlain(maze) };
  const level = fromPlainLevel(await runJob<PlainLevel>(new LevelWorker(), order, { signal }));
  return maze ? { ...level, maze } : level;
}
