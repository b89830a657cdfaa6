import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyze, classify, createRouter, distances, dungeon, fromTiles, generate, solve } from '../../src/index.ts';
import { anyBlockMap, anyOptions, openCells } from '../arbitraries.ts';
import { drawn } from '../drawn.ts';
import { referenceCosts, refusal, stepsFrom } from '../reference.ts';

const anyMaze = fc
  .tuple(anyOptions, fc.constantFrom(0, 0.05, 0.4, 1))
  .map(([options, loops]) => generate({ ...options, loops }));
const anyDungeon = fc.nat().map((seed) => dungeon({ seed, depth: 20, slots: [2, 2] }));
const empty = (width, height) => fromTiles({ width, height, tiles: new Uint8Array(width * height) });

describe.each([
  ['solve', (maze, diagonal) => (from, to) => solve(maze, { from, to, diagonal })],
  ['a router', (maze, diagonal) => createRouter(maze, { diagonal }).route],
])('%s', (_, prepare) => {
  test.each([
    ['generated mazes', anyMaze, false],
    ['block maps', anyBlockMap(16), false],
    ['block maps, with diagonals', anyBlockMap(24), true],
    ['dungeons, with diagonals', anyDungeon, true],
  ])('gives walkable routes as short as a plain search on %s', async (_, mazes, diagonal) => {
    await fc.assert(
      fc.property(mazes, fc.nat(), (maze, pick) => {
        const route = prepare(maze, diagonal);
        const cells = openCells(maze);
        const from = cells[pick % cells.length];
        const costs = referenceCosts(maze, from, diagonal);
        const wrong = cells.filter((to, i) => {
          if (i % Math.ceil(cells.length / 60) > 0) return false;
          const found = route(from, to);
          if (!found || !costs.has(to)) return Boolean(found) || costs.has(to);
          const walked = found.cells
            .slice(1)
            .reduce((sum, cell, i) => sum + new Map(stepsFrom(maze, found.cells[i], diagonal)).get(cell), 0);
          const agree = Math.abs(walked - costs.get(to)) < 1e-6 && Math.abs(found.length - walked) < 1e-6;
          return !(agree && found.cells[0] === from && found.cells.at(-1) === to);
        });
        expect(wrong).toEqual([]);
      }),
      { numRuns: Number(process.env.PROPERTY_RUNS ?? 100) },
    );
  });

  test('has no route through a wall, refuses a solid end, and stays put for a cell to itself', () => {
    const route = prepare(drawn`S#E`);
    expect(route()).toBeNull();
    expect(refusal(() => route(1, 2)).message).toBe('from is the solid cell at 1,0');
    expect(route(0, 0)).toEqual({ cells: [0], length: 0 });
  });

  test('goes to the nearest goal', () => {
    expect(prepare(drawn`E...S.E`)().cells).toEqual([4, 5, 6]);
  });

  test('never cuts a corner', () => {
    const maze = drawn`
      S#
      .E`;
    expect(prepare(maze, true)().length).toBe(2);
  });

  test('finds the centre of an open room', () => {
    expect(prepare(empty(5, 5))(0, 12).length).toBe(4);
  });

  test('crosses an empty grid diagonally, the same both ways', () => {
    const route = prepare(empty(20, 20), true);
    expect([route(84, 42).length, route(42, 84).length]).toEqual([2 * Math.SQRT2, 2 * Math.SQRT2]);
  });

  test('goes round the end of a wall several hundred cells away', () => {
    const tiles = new Uint8Array(900 * 5).fill(1, 1800, 2600);
    expect(prepare(fromTiles({ width: 900, height: 5, tiles }), true)(0, 3600).length).toBeCloseTo(
      1600 + 2 * Math.SQRT2,
      9,
    );
  });

  test('gives the same answer twice and leaves the maze unchanged', () => {
    const maze = generate({ loops: 0.5, seed: 1 });
    const route = prepare(maze);
    expect(route()).toEqual(route());
    expect(maze).toEqual(generate({ loops: 0.5, seed: 1 }));
  });

  test('refuses diagonals between thin walls', () => {
    expect(refusal(() => prepare(generate(), true)()).message).toContain('needs block walls');
  });
});

test('distances agree with a plain search, with −1 where there is no way', async () => {
  await fc.assert(
    fc.property(fc.oneof(anyMaze, anyBlockMap(10)), (maze) => {
      const costs = referenceCosts(maze, maze.start);
      expect([...distances(maze)]).toEqual(Array.from({ length: maze.cellCount }, (_, cell) => costs.get(cell) ?? -1));
    }),
  );
});

test('each cell is closed, a false path or on the solution', () => {
  const maze = drawn`
    S.E
    #.#`;
  expect([...classify(maze)]).toEqual([2, 2, 2, 0, 1, 0]);
});

test('analyze counts what can be counted by eye', () => {
  const maze = drawn`
    S...#..
    .##.#..
    ....###
    #.###E#
    #.....#`;
  expect(analyze(maze)).toEqual({
    openCells: 21,
    reachableCells: 17,
    deadEnds: 1,
    junctions: 1,
    loops: 2,
    regions: 2,
    furthest: 10,
    solutionLength: 10,
    decisions: 2,
    walkerSteps: 14,
  });
});

test('distances are right where the flood has a front of thousands of cells', () => {
  const steps = distances(empty(1500, 1500), 750 * 1500 + 750);
  expect(
    steps.every((count, cell) => count === Math.abs((cell % 1500) - 750) + Math.abs(Math.floor(cell / 1500) - 750)),
  ).toBe(true);
});
