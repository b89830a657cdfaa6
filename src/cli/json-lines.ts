import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { seedInSeries } from '../formats/files.ts';
import { toJson } from '../formats/json/write.ts';
import type { Maze } from '../maze/maze.ts';
import type { Seed } from '../options/declare.ts';

/** Lines are gathered up to this many characters, since each write is a call to the system. */
const BATCH_LENGTH = 1 << 16;

/** Prints a series of mazes as JSON, one a line. It waits for a slow reader, so its memory does not grow. */
export async function printJsonLines(
  make: (seed: Seed) => Maze,
  first: Seed,
  count: number,
  title?: string,
): Promise<void> {
  for (let index = 0; index < count; ) {
    let lines = '';
    try {
      for (; index < count && lines.length < BATCH_LENGTH; index++) {
        lines += `${toJson(make(seedInSeries(first, index)), { title }).replace(/\n */g, '')}\n`;
      }
    } finally {
      // The lines before a refused seed are still printed. Pausing in any case lets a closed pipe end the program.
      await (process.stdout.write(lines) ? setImmediate() : once(process.stdout, 'drain'));
    }
  }
}
