import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { generate } from '../../src/index.ts';
import { Links } from '../../src/maze/links.ts';
import { cheapestWay, costsFrom, wayTo } from '../../src/solve/cheapest.ts';
import { anyBlockMap, openCells } from '../arbitraries.ts';
import { drawn } from '../drawn.ts';

const anyPrices = fc.array(fc.constantFrom(1, 1, 1.5, 2, 7, Infinity), { minLength: 7, maxLength: 7 });

function relaxed(maze, sources, cost) {
  const costs = new Map(sources.map((cell) => [cell, 0]));
  const waiting = [...sources];
  for (const cell of waiting) {
    for (const next of maze.links(cell)) {
      const total = costs.get(cell) + cost(next, cell, maze.grid.directionTo(cell, next));
      if (total >= (costs.get(next) ?? Infinity)) continue;
      costs.set(next, total);
      waiting.push(next);
    }
  }
  return costs;
}

test('costs are the least possible, cheapest first, and each way adds up to its cost', async () => {
  await fc.assert(
    fc.property(anyBlockMap(9), anyPrices, fc.nat(20), (maze, prices, limit) => {
      const cost = (next, _, direction) => prices[(next + direction) % 7];
      const sources = [maze.start, openCells(maze).at(-1)];
      const costs = costsFrom(maze, sources, { cost, limit });
      const truth = new Map([...relaxed(maze, sources, cost)].filter(([, total]) => total <= limit));
      expect(new Map(costs)).toEqual(truth);
      expect([...maze.fill.keys()].filter((cell) => costs.get(cell) !== truth.get(cell))).toEqual([]);
      expect([...costs]).toEqual([...costs].sort((a, b) => a[1] - b[1]));
      for (const [cell, total] of costs) {
        const way = wayTo(maze, costs, cell, cost);
        const steps = way.slice(1).map((next, i) => cost(next, way[i], maze.grid.directionTo(way[i], next)));
        expect(sources).toContain(way[0]);
        expect(steps.reduce((a, b) => a + b, 0)).toBe(total);
      }
    }),
  );
});

test('the cheapest way goes round a dear cell, and there is none to a cell that is cut off', () => {
  const maze = drawn`
    ...
    S.E`;
  expect(cheapestWay(maze, 3, [5], { cost: (next) => (next === 4 ? 9 : 1) })).toEqual([3, 0, 1, 2, 5]);
  const links = new Links(maze);
  links.isolate(5);
  expect(cheapestWay(links, 3, [5])).toEqual([]);
  links.add(4, 1);
  expect(cheapestWay(links, 3, [5, 2])).toEqual([3, 4, 5]);
});

test('a search looks no further than its limit', () => {
  const maze = generate({ width: 200, height: 200, seed: 1 });
  const cost = vi.fn(() => 1);
  costsFrom(maze, [maze.cellAt(100, 100)], { limit: 3, cost });
  expect(cost.mock.calls.length).toBeLessThan(40);
});
