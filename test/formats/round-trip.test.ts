import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, toGlb, toJson, toPdf, toPng, toSvg, toText, toTiled } from '../../src/formats/index.ts';
import { ALGORITHMS, dungeon, generate, MazeError, solve, toPlain } from '../../src/index.ts';
import { refusal } from '../reference.ts';
import { anyDungeon, anyFlatMaze, anyMaze, layoutOf, openingsOf } from './mazes.ts';

test('JSON gives back every kind of maze and dungeon whole', async () => {
  await fc.assert(fc.property(anyMaze, (maze) => void expect(toPlain(parse(toJson(maze)))).toEqual(toPlain(maze))));
});

test('text gives back a square maze, in either style, with or without a title and solution', async () => {
  const options = fc.record({
    style: fc.constantFrom('ascii', 'box'),
    solution: fc.boolean(),
    title: fc.string({ unit: 'grapheme' }),
  });
  await fc.assert(
    fc.property(anyFlatMaze, options, (maze, chosen) => {
      expect(layoutOf(parse(toText(maze, chosen)))).toEqual(layoutOf(maze));
    }),
    { numRuns: 1000 },
  );
});

test('a PNG gives back a square maze and its seed, at any scale and whatever is drawn in it', async () => {
  const options = fc.record({ scale: fc.integer({ min: 2, max: 17 }), solution: fc.boolean(), heat: fc.boolean() });
  await fc.assert(
    fc.property(anyFlatMaze, options, (maze, chosen) => {
      const read = parse(toPng(maze, chosen));
      expect({ ...layoutOf(read), seed: read.seed }).toEqual({ ...layoutOf(maze), seed: maze.seed });
    }),
    { numRuns: 300 },
  );
});

test('openings survive text and PNG', () => {
  for (const options of [{}, { walls: 'block' }, { difficulty: 4 }]) {
    const maze = generate({ width: 7, height: 5, seed: 3, ...options });
    for (const write of [toText, toPng]) expect(openingsOf(parse(write(maze)))).toEqual(openingsOf(maze));
  }
});

test('a dungeon comes back from text and PNG as a block maze', async () => {
  await fc.assert(
    fc.property(anyDungeon, (level) => {
      expect(layoutOf(parse(toText(level)))).toEqual(layoutOf(level));
      expect(layoutOf(parse(toPng(level, { scale: 4, solution: true })))).toEqual(layoutOf(level));
    }),
    { numRuns: 15 },
  );
});

test.each([
  [1, 1],
  [1, 9],
  [3, 11],
  [11, 3],
])('%i by %i goes through every generator and writer untransposed', async (width, height) => {
  for (const algorithm of ALGORITHMS) {
    if (algorithm === 'path-first' && width < 3) {
      expect(refusal(() => generate({ width, height, algorithm })).message).toContain('at least 3');
      continue;
    }
    const maze = generate({ width, height, algorithm, seed: 1 });
    for (const write of [toText, toJson, toPng]) expect(layoutOf(parse(write(maze)))).toEqual(layoutOf(maze));
    expect(toSvg(maze)).toContain(`viewBox="0 0 ${maze.width + 3} ${maze.height + 3}"`);
    const map = JSON.parse(toTiled(maze).map);
    expect([map.width, map.height]).toEqual(
      maze.walls === 'thin' ? [2 * width + 1, 2 * height + 1] : [width, height + 2],
    );
    expect(new TextDecoder().decode((await toPdf(maze)).subarray(0, 4))).toBe('%PDF');
    expect(new TextDecoder().decode((await toGlb(maze)).subarray(0, 4))).toBe('glTF');
  }
});

test('files of format version 1 keep opening', () => {
  const made = {
    'thin.json': generate({ shape: 'polar', rings: 3, storeys: 2, seed: 'moss' }),
    'block.json': generate({ width: 3, height: 2, storeys: 2, walls: 'block', seed: 1 }),
    'dungeon.json': dungeon({ seed: 7, depth: 12, exact: true }),
    'picture.png': generate({ width: 4, height: 3, seed: 1 }),
  };
  const folder = new URL('../fixtures/formats/', import.meta.url);
  expect(readdirSync(folder).sort()).toEqual(Object.keys(made).sort());
  for (const [name, maze] of Object.entries(made)) {
    expect(toPlain(parse(readFileSync(new URL(name, folder))))).toEqual(toPlain(maze));
  }
});

test('damaged input gives a maze that can be solved and saved, or a MazeError', async () => {
  const encode = (text) => new TextEncoder().encode(text);
  const anyFile = fc.oneof(
    anyMaze.map((maze) => encode(toJson(maze))),
    anyFlatMaze.map((maze) => encode(toText(maze))),
    anyFlatMaze.map((maze) => encode(toText(maze, { style: 'box' }))),
    anyFlatMaze.map((maze) => toPng(maze, { scale: 4 })),
    fc.constantFrom('S,0,1\n1,0,0\n1,1,F\n', 'type octile\nheight 2\nwidth 3\nmap\n..T\n@..\n').map(encode),
  );
  const likely = fc.constantFrom(...encode('#SE:+-| .,01f\n"9'));
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.array(fc.oneof(likely, fc.nat(255)), { maxLength: 2 })), {
    minLength: 1,
    maxLength: 3,
  });
  await fc.assert(
    fc.property(anyFile, damage, (file, changes) => {
      const bytes = [...file];
      for (const [at, removed, added] of changes) bytes.splice(at % bytes.length, removed, ...added);
      let maze = null;
      try {
        maze = parse(Uint8Array.from(bytes));
      } catch (error) {
        expect(error).toBeInstanceOf(MazeError);
        return;
      }
      expect(solve(parse(toJson(maze)))).toEqual(solve(maze));
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 1500) },
  );
});

test('writers refuse a route from another maze, and take a diagonal one from their own', async () => {
  const [maze, other] = [1, 2].map((seed) => generate({ width: 6, height: 6, seed }));
  for (const write of [toText, toSvg, toPng, toTiled, toPdf]) {
    await expect(async () => write(maze, { solution: solve(other) })).rejects.toThrow('not a route through this maze');
  }
  const solution = solve(parse('S..\n...\n..E'), { diagonal: true });
  expect(toText(parse('S.#\n...\n..E'), { solution })).toBe('S.#\n.*.\n..E\n');
  expect(() => toText(parse('S#.\n...\n..E'), { solution })).toThrow('meets a wall at 1,1');
});
