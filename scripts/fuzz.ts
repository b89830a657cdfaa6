// Feeds damaged files, links and saves to their readers: npm run fuzz -- [SECONDS for each] [SEED] [READERS]
// A reader may give something that works, or refuse with a MazeError. Anything else is printed, and fails the run.
import { setImmediate } from 'node:timers/promises';
import { inspect } from 'node:util';
import { row, table } from '../bench/timing.ts';
import { MazeError } from '../src/index.ts';
import { randomStream } from '../src/random/seed.ts';
import { READERS } from './fuzz/readers.ts';

const [seconds = 30, seed = 1] = process.argv.slice(2, 4).map(Number);
const only = new RegExp(process.argv[4] ?? '');
const faults = new Set<string>();

table('Reader', 'Inputs', 'Read', 'Refused', 'Faults', 'Slowest, ms', 'Process memory, MB');
for (const [name, { damaged, use }] of Object.entries(READERS)) {
  if (!only.test(name)) continue;
  const random = randomStream(seed, name);
  const count = { read: 0, refused: 0, faults: 0 };
  let slowest = 0;
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; ) {
    const input = damaged(random);
    const began = performance.now();
    try {
      await use(input);
      count.read++;
    } catch (error) {
      count[error instanceof MazeError ? 'refused' : 'faults']++;
      const place = error instanceof MazeError ? undefined : error.stack.split('\n', 2)[1];
      if (place && !faults.has(place)) console.error(error, inspect(input, { maxStringLength: 400 }));
      if (place) faults.add(place);
    }
    slowest = Math.max(slowest, performance.now() - began);
    // A native library frees its pictures only between turns of the event loop.
    await setImmediate();
  }
  const counts = [count.read + count.refused + count.faults, count.read, count.refused, count.faults];
  row(name, ...counts.map(String), slowest, process.resourceUsage().maxRSS / 1000);
}
process.exitCode = faults.size > 0 ? 1 : 0;
