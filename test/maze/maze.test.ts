import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dungeon, fromPlain, fromTiles, generate, solve, toPlain, toTiles } from '../../src/index.ts';
import { anyTiles } from '../arbitraries.ts';
import { drawn } from '../drawn.ts';
import { refusal } from '../reference.ts';

const endsOf = (maze) => [maze.start, ...maze.goals].map((cell) => Object.values(maze.pointOf(cell)).slice(0, 2));

test('tiles come back whole from a maze', async () => {
  await fc.assert(fc.property(anyTiles(12), (tiles) => void expect(toTiles(fromTiles(tiles))).toEqual(tiles)));
});

test('thin walls become tiles of their own, which doubles the route', () => {
  const maze = generate({ width: 9, height: 5, seed: 2 });
  expect(solve(fromTiles(toTiles(maze))).length).toBe(2 * solve(maze).length + 2);
});

test('a map without marks starts and ends at the gaps in its outer wall', () => {
  const maze = drawn`
    ###.#
    #...#
    ..#.#
    #####`;
  expect(endsOf(maze)).toEqual([
    [3, 0],
    [0, 2],
  ]);
  expect(maze.openings).toHaveLength(2);
});

test('a map without gaps, or without an outer wall, goes from its first open cell to its last', () => {
  expect(
    endsOf(drawn`
    ####
    #..#
    #..#
    ####`),
  ).toEqual([
    [1, 1],
    [2, 2],
  ]);
  expect(
    endsOf(drawn`
    ..#.
    ....
    .#..`),
  ).toEqual([
    [0, 0],
    [3, 2],
  ]);
});

test.each([
  [() => fromTiles({ width: 2, height: 1, tiles: [0, 2] }), 'not 2 at 1,0'],
  [() => fromTiles({ width: 1, height: 1, tiles: [1] }), 'all wall'],
  [() => fromTiles({ width: 2, height: 1, tiles: [0, 1] }, { start: 1 }), 'start is the solid cell at 1,0'],
  [() => toTiles(generate({ shape: 'hex' })), 'needs square cells'],
  [() => toTiles(generate({ storeys: 2 })), 'needs one storey'],
  [() => generate().cellAt(16, 0), 'no cell at 16,0 in this 16x16 maze'],
  [() => generate().links(-1), 'from 0 to 255'],
  [() => solve({}), 'expected a maze'],
])('bad input is refused with its cause (%#)', (call, message) => {
  expect(refusal(call).message).toContain(message);
});

test('a maze cannot be changed', () => {
  const maze = generate();
  expect(() => Object.assign(maze, { start: 3 })).toThrow(TypeError);
  expect(() => maze.goals.push(3)).toThrow(TypeError);
});

test('mazes and dungeons survive the trip to a worker', () => {
  for (const maze of [generate({ shape: 'polar', storeys: 2 }), dungeon({ depth: 20 })]) {
    expect(fromPlain(structuredClone(toPlain(maze)))).toStrictEqual(maze);
  }
});

test('a block map links exactly the open cells that share a side', async () => {
  await fc.assert(
    fc.property(anyTiles(9), ({ width, height, tiles }) => {
      const maze = fromTiles({ width, height, tiles });
      const open = (x, y) => x >= 0 && x < width && tiles[y * width + x] === 0;
      const expected = [...tiles.keys()].map((cell) => {
        const { x, y } = maze.pointOf(cell);
        const around = [
          [x, y - 1],
          [x + 1, y],
          [x, y + 1],
          [x - 1, y],
        ];
        return around.flatMap(([u, v]) => (open(x, y) && open(u, v) ? v * width + u : []));
      });
      expect([...tiles.keys()].map((cell) => maze.links(cell))).toEqual(expected);
    }),
  );
});
