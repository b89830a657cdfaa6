import { fromPlainLevel, type Level } from '../../game/level.ts';
import { toPlain } from '../../maze/plain.ts';
import type { Outing } from '../destination.ts';
import type { LevelOrder, LevelReply } from './level-worker.ts';

/** Builds a level in a worker of its own. Ending the worker returns its memory, and is how a build is called off. */
export async function orderLevel({ play, maze }: Outing, signal: AbortSignal): Promise<Level> {
  const { default: LevelWorker } = await import('./level-worker.ts?worker&inline');
  signal.throwIfAborted();
  const worker = new LevelWorker();
  try {
    const reply = await new Promise<LevelReply>((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message ?? 'The maze could not be built.'));
      signal.addEventListener('abort', () => reject(signal.reason));
      worker.postMessage({ play, maze: maze && toPlain(maze) } satisfies LevelOrder);
    });
    if ('refusal' in reply) throw new Error(reply.refusal);
    const level = fromPlainLevel(reply.level);
    return maze ? { ...level, maze } : level;
  } finally {
    worker.terminate();
  }
}
