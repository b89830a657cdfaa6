// Times routes on game maps beside the peers. Every answer is checked against theirs.
// Usage: npm run bench:routes -- [router|costs|diagonal|changes|short]... [FOLDER of Moving AI maps] [map=PART OF NAME]
import { ok } from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { createMap, createRandom, createRouter, distances, fromTiles, type Maze, solve } from 'mazewright';
import { gameMaps, noise } from './game-maps.ts';
import * as peers from './peers.ts';
import { figure, quickest, row, table } from './timing.ts';

type Query = (from: number, to: number) => number | undefined;

const words = process.argv.slice(2);
const wanted = words.find((word) => word.startsWith('map='))?.slice(4) ?? '';
const maps = gameMaps(words.find((word) => word.includes('/') && existsSync(word)))
  .filter(([name]) => name.includes(wanted))
  .map(([name, make]) => ({ name, maze: make() }));

/** Random pairs of cells in the largest part of a map. */
function pairsIn(maze: Maze, count: number): number[][] {
  const random = createRandom(1);
  const open = [...maze.fill.keys()].filter((cell) => maze.isOpen(cell));
  const parts = [0, 1, 2]
    .map(() => distances(maze, random.pick(open)))
    .map((steps) => open.filter((cell) => steps[cell] >= 0));
  const [cells] = parts.sort((a, b) => b.length - a.length);
  return Array.from({ length: count }, () => [random.pick(cells), random.pick(cells)]);
}

/** The microseconds of one query by each, after a check that they agree. */
function timeQueries(pairs: number[][], queries: Query[]): number[] {
  const works = queries.map((query) => () => pairs.map((pair) => query(pair[0], pair[1]) ?? Number.NaN));
  const [ours, ...others] = works.map((work) => work());
  ok(others.every((lengths) => lengths.every((length, i) => Math.abs(length - ours[i]) < 1e-6)));
  return quickest(works).map((ms) => (1000 * ms) / pairs.length);
}

/** Prints a row for each map: some times, and then some ratios, whose geometric means come last. */
function eachMap(headings: string[], measure: (maze: Maze) => { times: number[]; ratios: number[] }): void {
  table('Map', ...headings);
  const results = maps.map(({ name, maze }) => {
    const result = measure(maze);
    row(name, ...result.times, ...result.ratios.map((ratio) => `${figure(ratio)}×`));
    return result;
  });
  const mean = (i: number) =>
    Math.exp(results.reduce((sum, { ratios }) => sum + Math.log(ratios[i]), 0) / results.length);
  row('Geometric mean', ...results[0].times.map(() => ''), ...results[0].ratios.map((_, i) => `${figure(mean(i))}×`));
}

const few = (maze: Maze, large: number) => (maze.cellCount > 1e5 ? large : 10 * large);

const sections: Record<string, () => void> = {
  router() {
    const headings = ['l1-path-finder, µs', 'Its preparation, ms', 'waypoints (2×)', 'route (1×)', 'Preparation (2×)'];
    eachMap(headings, (maze) => {
      const [map, pairs] = [createMap(maze), pairsIn(maze, 150)];
      const router = createRouter(map);
      const [turns, cells, theirs] = timeQueries(pairs, [
        (from, to) => router.waypoints(from, to)?.length,
        (from, to) => router.route(from, to)?.length,
        peers.l1Router(maze),
      ]);
      const [prepare, theirPrepare] = quickest([
        () => createRouter(map).route(pairs[0][0], pairs[0][1]),
        peers.l1Preparer(maze),
      ]);
      return { times: [theirs, theirPrepare], ratios: [theirs / turns, theirs / cells, theirPrepare / prepare] };
    });
  },

  costs() {
    const mud = noise(4, 7);
    eachMap(['easystarjs, µs', 'javascript-astar, µs', 'solve, against the better (4×)'], (maze) => {
      const map = createMap(maze, {
        cost: (wall, x, y) => (wall ? Infinity : [1, 1, 2, 5][Math.floor(4 * mud(x, y))]),
      });
      const [ours, ...theirs] = timeQueries(pairsIn(maze, few(maze, 3)), [
        (from, to) => solve(map, { from, to })?.length,
        ...Object.values(peers.costSolvers(map)),
      ]);
      return { times: theirs, ratios: [Math.min(...theirs) / ours] };
    });
  },

  diagonal() {
    eachMap(['PathFinding.js jump point search, µs', 'solve (2×)', 'router (5×)'], (maze) => {
      const [map, pairs] = [createMap(maze), pairsIn(maze, few(maze, 5))];
      const [router, search] = [createRouter(map, { diagonal: true }), peers.jumpPointSearch(maze)];
      const [ours, prepared] = timeQueries(pairs, [
        (from, to) => solve(map, { from, to, diagonal: true })?.length,
        (from, to) => router.route(from, to)?.length,
      ]);
      const total = pairs.reduce((sum, [from, to]) => {
        const tries = [search(from, to), search(from, to)];
        ok(Math.abs(tries[0].length - (router.route(from, to)?.length ?? -1)) < 1e-6);
        return sum + Math.min(...tries.map(({ ms }) => ms));
      }, 0);
      const theirs = (1000 * total) / pairs.length;
      return { times: [theirs], ratios: [theirs / ours, theirs / prepared] };
    });
  },

  changes() {
    eachMap(['solve, µs', 'A change and a query, against it (at most 2×)'], (maze) => {
      const [map, pairs] = [createMap(maze), pairsIn(maze, few(maze, 8))];
      const router = createRouter(map);
      const [once, changed] = timeQueries(pairs, [
        (from, to) => solve(map, { from, to })?.length,
        (from, to) => {
          map.set(from, { cost: Infinity });
          map.set(from, { cost: 1 });
          return router.route(from, to)?.length;
        },
      ]);
      return { times: [once], ratios: [changed / once] };
    });
  },

  short() {
    table('A route of 10 steps on open ground, µs', 'Map', 'Map, diagonal', 'Maze');
    for (const side of [64, 4096]) {
      const maze = fromTiles({ width: side, height: side, tiles: new Uint8Array(side * side) });
      const map = createMap(maze);
      const ends = { from: map.cellAt(30, 30), to: map.cellAt(36, 34) };
      const works = [() => solve(map, ends), () => solve(map, { ...ends, diagonal: true }), () => solve(maze, ends)];
      row(`${side}²`, ...quickest(works.map((work) => () => Array.from({ length: 100 }, work))).map((ms) => 10 * ms));
    }
  },
};

const chosen = Object.keys(sections).filter((name) => words.includes(name));
for (const name of chosen.length > 0 ? chosen : Object.keys(sections)) sections[name]();
