import { expect, test } from 'vitest';
import { analyze, generate } from '../../src/index.ts';
import { randomStream } from '../../src/random/seed.ts';
import { openCells } from '../arbitraries.ts';

const mean = (count, measure) =>
  Array.from({ length: count }, (_, seed) => measure(seed)).reduce((a, b) => a + b) / count;
const deadEndPercent = (options) =>
  mean(8, (seed) => {
    const maze = generate({ ...options, width: 100, height: 100, seed });
    return openCells(maze).filter((cell) => maze.links(cell).length === 1).length / 100;
  });

// The percentages are those of Walter Pullen's Daedalus.
test.each([
  ['backtracker', 10],
  ['hunt-and-kill', 10],
  ['binary-tree', 25],
  ['sidewinder', 27.7],
  ['wilson', 29.3],
  ['aldous-broder', 29.3],
  ['eller', 29.5],
  ['kruskal', 30.5],
  ['prim', 35.5],
])('%s has within a point of %d per cent dead ends', (algorithm, percent) => {
  expect(Math.abs(deadEndPercent({ algorithm }) - percent)).toBeLessThan(1);
});

test('the bias of growing-tree runs from long corridors to short ones', () => {
  const [long, middle, short] = [0, 0.5, 1].map((bias) => deadEndPercent({ algorithm: 'growing-tree', bias }));
  expect(long).toBeLessThan(11);
  expect(middle).toBeGreaterThan(long + 5);
  expect(short).toBeGreaterThan(middle + 5);
});

test.each(['wilson', 'aldous-broder'])('%s makes the 192 mazes of a 3×3 grid equally often', (algorithm) => {
  const expected = 100;
  const counts = new Map();
  for (let seed = 0; seed < 192 * expected; seed++) {
    const key = generate({ algorithm, width: 3, height: 3, seed }).linkBits.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(counts.size).toBe(192);
  // The 99th percentile for 191 degrees of freedom.
  expect(chiSquared).toBeLessThan(239.4);
});

test('shuffle has the texture of the original, which rescans its rooms', () => {
  const rescanning = mean(8, (seed) => {
    const random = randomStream(seed, 'rescan');
    let closed = random.shuffle([...Array(10_000).keys()]);
    const links = new Map([[closed.shift(), 0]]);
    while (closed.length > 0) {
      closed = closed.filter((room) => {
        const around = [room - 100, room + 100, room % 100 > 0 && room - 1, room % 100 < 99 && room + 1];
        const open = around.filter((next) => links.has(next));
        if (open.length === 0) return true;
        const next = random.pick(open);
        links.set(next, links.get(next) + 1).set(room, 1);
        return false;
      });
    }
    return [...links.values()].filter((count) => count === 1).length / 100;
  });
  expect(Math.abs(deadEndPercent({ algorithm: 'shuffle' }) - rescanning)).toBeLessThan(0.5);
});

test('path-first misleads more at each difficulty, and three times as much at 5 as at 1', () => {
  const steps = [1, 2, 3, 4, 5].map((difficulty) =>
    mean(
      200,
      (seed) => analyze(generate({ algorithm: 'path-first', width: 30, height: 30, difficulty, seed })).walkerSteps,
    ),
  );
  expect(steps).toEqual(steps.toSorted((a, b) => a - b));
  expect(steps[4]).toBeGreaterThanOrEqual(3 * steps[0]);
});
