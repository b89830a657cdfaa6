import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, toJson, toPng, toText, toTiled } from '../../src/formats/index.ts';
import {
  ALGORITHMS,
  analyze,
  createRouter,
  distances,
  fromPlain,
  generate,
  generateWithCarves,
  moveStart,
  solve,
  toggleBridge,
  toggleWall,
  toPlain,
  toTiles,
} from '../../src/index.ts';

const woven = fc.record({
  width: fc.integer({ min: 1, max: 14 }),
  height: fc.integer({ min: 1, max: 14 }),
  algorithm: fc.constantFrom(...ALGORITHMS.filter((name) => name !== 'path-first')),
  weave: fc.constantFrom(0.3, 1),
  seed: fc.nat(),
});
const linksOf = (maze) => Array.from({ length: maze.cellCount }, (_, cell) => maze.links(cell));

function expectSound(maze) {
  linksOf(maze).forEach((links, cell) => {
    for (const next of links) {
      expect(maze.links(next)).toContain(cell);
      const [a, b] = [maze.pointOf(cell), maze.pointOf(next)];
      expect(Math.abs(a.x - b.x) + Math.abs(a.y - b.y)).toBe(1);
    }
  });
  expect(maze.cellCount).toBe(maze.width * maze.height + maze.bridges.length);
  for (const { cell, northSouth } of maze.bridges) {
    const ways = [
      [cell - maze.width, cell + maze.width],
      [cell + 1, cell - 1],
    ];
    expect([maze.links(cell), maze.links(maze.grid.otherLevel(cell))]).toEqual(northSouth ? ways : ways.toReversed());
  }
  for (const copy of [parse(toJson(maze)), fromPlain(structuredClone(toPlain(maze)))]) {
    expect([linksOf(copy), copy.bridges, copy.openings]).toEqual([linksOf(maze), maze.bridges, maze.openings]);
  }
}

test('a woven maze is perfect, is solved like any other, and is saved whole', async () => {
  await fc.assert(
    fc.property(woven, (options) => {
      const { maze, carves } = generateWithCarves(options);
      expectSound(maze);
      expect(analyze(maze)).toMatchObject({ loops: 0, regions: 1 });
      expect(carves.length).toBe(2 * (maze.cellCount - 1));
      for (let i = 0; i < carves.length; i += 2) expect(maze.links(carves[i])).toContain(carves[i + 1]);
      expect(solve(maze).length).toBe(distances(maze)[maze.goals[0]]);
      const last = maze.cellCount - 1;
      expect(createRouter(maze).route(maze.start, last).length).toBe(distances(maze)[last]);
    }),
    { numRuns: 60 },
  );
});

test('bridges come as often as weave says, and 0 leaves a seed its walls', () => {
  const [none, few, many] = [0, 0.25, 1].map((weave) => generate({ width: 40, height: 40, weave, seed: 1 }));
  expect(none.linkBits).toEqual(generate({ width: 40, height: 40, seed: 1 }).linkBits);
  expect(many.bridges.length).toBeGreaterThan(200);
  expect(few.bridges.length / many.bridges.length).toBeCloseTo(0.25, 1);
});

test('weave goes with loops, masks and difficulty, whose openings stay in the outer wall', () => {
  const mask = { width: 3, height: 3, tiles: [0, 0, 0, 0, 1, 0, 0, 0, 0] };
  for (let seed = 0; seed < 10; seed++) {
    const options = { width: 15, height: 15, weave: 1, loops: 0.5, difficulty: 1 + (seed % 5), mask, seed };
    const { maze, carves } = generateWithCarves(options);
    expect(carves.length).toBe(linksOf(maze).flat().length);
    expectSound(maze);
    expect(analyze(maze).regions).toBe(1);
    for (const { cell, side } of maze.openings) expect(maze.isOpen(cell) && maze.grid.neighbor(cell, side)).toBe(-1);
    for (const { cell } of maze.openings) expect(maze.grid.isCrossing(cell)).toBe(false);
  }
});

test('any run of edits leaves a woven maze sound', async () => {
  const edit = fc.tuple(fc.nat(), fc.integer({ min: 0, max: 5 }));
  await fc.assert(
    fc.property(fc.nat(), fc.array(edit, { minLength: 10, maxLength: 30 }), (seed, edits) => {
      let maze = generate({ width: 5, height: 5, weave: 1, seed });
      for (const [place, side] of edits) {
        const cell = place % maze.cellCount;
        try {
          maze = side < 4 ? toggleWall(maze, cell, side) : (side === 4 ? toggleBridge : moveStart)(maze, cell);
        } catch (error) {
          expect(error.message).toMatch(/a bridge/);
        }
      }
      expectSound(maze);
    }),
    { numRuns: 40 },
  );
});

test('a bridge is made, turned and removed in turn', () => {
  const once = toggleBridge(generate({ width: 3, height: 3, seed: 1 }), 4);
  const twice = toggleBridge(once, 4);
  expect([once, twice].map(({ bridges }) => bridges)).toEqual(
    [true, false].map((northSouth) => [{ cell: 4, northSouth }]),
  );
  expect(toggleBridge(twice, 4).links(4)).toEqual([1, 7]);
  expect(toggleWall(once, 1, 2).links(4)).toEqual([5, 3]);
});

test('what cannot hold bridges says so', () => {
  const maze = generate({ weave: 1, seed: 1 });
  for (const write of [toText, toTiles, toTiled]) expect(() => write(maze)).toThrow(/has bridges/);
  expect(() => parse(toPng(maze))).toThrow(/with bridges/);
  for (const other of [{ shape: 'hex' }, { storeys: 2 }, { walls: 'block' }, { algorithm: 'path-first' }]) {
    expect(() => generate({ weave: 0.5, ...other })).toThrow(/weave/);
  }
  const file = JSON.parse(toJson(maze));
  expect(() => parse(JSON.stringify({ ...file, bridges: [[0, 0]] }))).toThrow(/bridges\.0/);
  expect(() => parse(JSON.stringify({ ...file, bridges: file.bridges.slice(1) }))).toThrow(/nothing links back/);
});
