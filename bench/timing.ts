import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Bench } from 'tinybench';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** The median milliseconds of each piece of work. They take turns, so that a slow spell falls on all alike. */
export function race(works: (() => unknown)[], { rounds = 3, time = 200 } = {}): number[] {
  const medians = works.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    const bench = new Bench({
      time,
      iterations: 1,
      warmup: round === 0,
      warmupTime: time,
      warmupIterations: 1,
      throws: true,
      // Nobody pays for the garbage of the work before.
      setup: () => collectGarbage(),
    });
    for (const [i, work] of works.entries()) bench.add(String(i), work, { async: false });
    bench.runSync().forEach(({ result }, i) => {
      if (result.state === 'completed') medians[i].push(result.latency.p50);
    });
  }
  return medians.map((times) => times.sort((a, b) => a - b)[times.length >> 1]);
}

/** Three significant digits. */
export const figure = (value: number) => String(Number(value.toPrecision(3)));

/** Prints a row of a Markdown table. */
export function row(...cells: (string | number)[]): void {
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`);
}

/** Prints the head of a Markdown table. */
export function table(...headings: string[]): void {
  console.log();
  row(...headings);
  row(...headings.map(() => '---'));
}

/** The least milliseconds of each piece of work, in turns for about `time` in all, and at least twice. For long tables. */
export function quickest(works: (() => unknown)[], time = 200): number[] {
  const best = works.map(() => Infinity);
  for (let round = 0, end = performance.now() + time; round < 2 || performance.now() < end; round++) {
    works.forEach((work, i) => {
      const began = performance.now();
      work();
      best[i] = Math.min(best[i], performance.now() - began);
    });
  }
  return best;
}
