import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GENERAL_ALGORITHMS } from '../../src/generate/options.ts';
import { ALGORITHMS, analyze, generate, generateWithCarves, solve, toPlain, toTiles } from '../../src/index.ts';
import { anyOptions, anyTiles, openCells } from '../arbitraries.ts';
import { referenceCosts, refusal } from '../reference.ts';

function expectSpanningTree(maze) {
  const cells = openCells(maze);
  const ends = cells.flatMap((cell) => maze.links(cell).map((next) => maze.links(next).includes(cell)));
  expect(ends.every(Boolean)).toBe(true);
  expect(ends.length / 2).toBe(cells.length - 1);
  expect(referenceCosts(maze, maze.start).size).toBe(cells.length);
  expect(maze.goals.every((goal) => maze.isOpen(goal))).toBe(true);
  expect(maze.openings[0].cell).toBe(maze.start);
  for (const { cell, side } of maze.openings) {
    const beyond = maze.grid.neighbor(cell, side);
    expect(side >= 0 && (beyond < 0 || maze.fill[beyond] === 2)).toBe(true);
  }
}

/** A mask can miss every cell of a small grid, which is refused. */
function unlessEmpty(options, check) {
  try {
    check(generate(options));
  } catch (error) {
    if (!error.message.startsWith('mask leaves no cell')) throw error;
  }
}

const anyDifficulty = fc.option(fc.integer({ min: 1, max: 5 }), { nil: undefined });
const anyMask = fc.option(
  anyTiles(6).map((mask) => ({ ...mask, tiles: mask.tiles.map((tile, i) => tile | Number(i % 3 === 1)) })),
  { nil: undefined, freq: 2 },
);

test.each(GENERAL_ALGORITHMS)('%s gives a spanning tree on any shape, mask and storeys', async (algorithm) => {
  await fc.assert(
    fc.property(anyOptions, anyMask, anyDifficulty, fc.boolean(), (options, mask, difficulty, blocks) => {
      const walls = blocks && options.shape === 'square' ? 'block' : 'thin';
      unlessEmpty({ ...options, algorithm, mask, difficulty, walls }, expectSpanningTree);
    }),
    { numRuns: 150 },
  );
});

test.each(ALGORITHMS)('%s gives exactly one route between any two places of a rectangle', async (algorithm) => {
  const side = fc.integer({ min: algorithm === 'path-first' ? 3 : 1, max: 24 });
  await fc.assert(
    fc.property(side, side, fc.string({ minLength: 1 }), anyDifficulty, (width, height, seed, difficulty) => {
      expectSpanningTree(generate({ algorithm, width, height, seed, difficulty }));
    }),
    { numRuns: 60 },
  );
});

test.each(ALGORITHMS)('%s makes thin and tiny mazes the right way round, or names its least size', (algorithm) => {
  for (const [width, height] of [
    [1, 1],
    [1, 9],
    [3, 11],
    [11, 3],
  ]) {
    const make = () => generate({ algorithm, width, height });
    if (algorithm !== 'path-first')
      expect(make()).toMatchObject({ width, height, start: 0, goals: [width * height - 1] });
    else if (width === 1) expect(refusal(make).message).toMatch(/at least 3/);
    else expect(make()).toMatchObject({ width, height: height + 2 });
  }
});

test('block walls are the tiles of the same seed with thin walls, entered through the outer wall', () => {
  const options = { width: 7, height: 4, seed: 'blocks' };
  const maze = generate({ ...options, walls: 'block' });
  expect(toTiles(maze)).toEqual(toTiles(generate(options)));
  expect([maze.width, maze.height]).toEqual([15, 9]);
  expect([maze.start, maze.goals[0]]).toEqual([maze.cellAt(1, 0), maze.cellAt(13, 8)]);
});

test('a polar maze runs from the rim to the centre', () => {
  const maze = generate({ shape: 'polar', rings: 5 });
  expect([maze.pointOf(maze.start).y, maze.pointOf(maze.goals[0]).y]).toEqual([4, 0]);
});

test('a mask in two pieces is joined by one short bridge', () => {
  const mask = { width: 7, height: 3, tiles: [...'001110000111000011100'].map(Number) };
  const maze = generate({ width: 7, height: 3, mask });
  expect(openCells(maze)).toHaveLength(12 + 3);
  expect(solve(maze)).not.toBeNull();
});

test('storeys touch at few cells by default, and anywhere in a full cube', () => {
  const ladders = (shafts) => {
    const maze = generate({ width: 10, height: 10, storeys: 2, shafts, algorithm: 'kruskal', seed: 1 });
    return openCells(maze).filter((cell) => maze.links(cell).includes(cell + 100)).length;
  };
  expect(ladders(0)).toBe(1);
  expect(ladders(undefined)).toBeLessThanOrEqual(4);
  expect(ladders(1)).toBeGreaterThan(25);
});

describe('loops', () => {
  test.each([0.25, 0.5, 1])('%d removes that share of the dead ends', (loops) => {
    for (const shape of ['square', 'hex']) {
      const options = { shape, width: 30, height: 30, algorithm: 'prim', seed: 3 };
      const before = analyze(generate(options)).deadEnds;
      const after = analyze(generate({ ...options, loops })).deadEnds;
      expect(Math.abs(after - before * (1 - loops))).toBeLessThanOrEqual(1);
    }
  });

  test('open second routes through the blocks of path-first', () => {
    const maze = generate({ algorithm: 'path-first', width: 20, height: 20, loops: 0.5, seed: 1 });
    expect(analyze(maze)).toMatchObject({ regions: 1, loops: expect.toSatisfy((loops) => loops > 5) });
  });
});

describe('path-first', () => {
  const legsOf = (maze) => {
    const { cells } = solve(maze);
    const legs = [];
    cells.slice(1).forEach((cell, i) => {
      if (legs.at(-1)?.move === cell - cells[i]) legs.at(-1).length++;
      else legs.push({ move: cell - cells[i], length: 1 });
    });
    return legs;
  };

  test('is 8×8 blocks between two solid side walls by default', () => {
    const { width, height, tiles } = toTiles(generate({ algorithm: 'path-first' }));
    expect([width, height]).toEqual([8, 10]);
    expect([...tiles.subarray(0, 8), ...tiles.subarray(72)]).not.toContain(0);
  });

  test('goes from west to east in legs of two blocks or more, with no other gap in the end columns', async () => {
    const side = fc.integer({ min: 3, max: 30 });
    await fc.assert(
      fc.property(side, side, fc.nat(), anyDifficulty, (width, height, seed, difficulty) => {
        const maze = generate({ algorithm: 'path-first', width, height, seed, difficulty });
        expect(legsOf(maze).every(({ move, length }) => length >= 2 && move !== -1)).toBe(true);
        const inColumn = (x) => openCells(maze).filter((cell) => cell % width === x);
        expect([inColumn(0), inColumn(width - 1)]).toEqual([[maze.start], maze.goals]);
      }),
    );
  });

  test('turns more often at each higher difficulty', () => {
    const turns = [1, 2, 3, 4, 5].map((difficulty) => {
      const options = { algorithm: 'path-first', width: 30, height: 30, difficulty };
      return Array.from({ length: 30 }, (_, seed) => legsOf(generate({ ...options, seed }))).flat().length;
    });
    expect(turns).toEqual([...new Set(turns)].sort((a, b) => a - b));
  });
});

test('the recorded carves are the links of the very same maze, each once', async () => {
  const anyRectangle = fc.record({
    algorithm: fc.constantFrom(...ALGORITHMS),
    walls: fc.constantFrom('block', undefined),
    width: fc.integer({ min: 3, max: 9 }),
    seed: fc.nat(),
  });
  await fc.assert(
    fc.property(fc.oneof(anyOptions, anyRectangle), fc.constantFrom(0, 0.5), (chosen, loops) => {
      const options = { ...chosen, loops };
      const { maze, carves } = generateWithCarves(options);
      expect(toPlain(maze)).toEqual(toPlain(generate(options)));
      const carved = Array.from({ length: carves.length / 2 }, (_, i) =>
        carves
          .slice(2 * i, 2 * i + 2)
          .sort()
          .join(),
      );
      const links = openCells(maze).flatMap((a) => maze.links(a).flatMap((b) => (a < b ? `${a},${b}` : [])));
      expect(carved.sort()).toEqual(links.sort());
    }),
  );
});

test('a corridor of a million cells needs no recursion', () => {
  for (const algorithm of ['backtracker', 'division', 'kruskal', 'hunt-and-kill']) {
    expect(solve(generate({ algorithm, width: 1, height: 1e6 })).length).toBe(1e6 - 1);
  }
});
