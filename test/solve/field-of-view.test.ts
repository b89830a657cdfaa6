import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distances, fieldOfView, fromTiles, generate } from '../../src/index.ts';
import { anyBlockMap, openCells } from '../arbitraries.ts';
import { drawn } from '../drawn.ts';
import { refusal } from '../reference.ts';

test('one open cell sees another exactly when that one sees it, and none is listed twice', async () => {
  const anyGenerated = fc
    .record({ seed: fc.nat(), walls: fc.constantFrom('thin', 'block'), storeys: fc.constantFrom(1, 2) })
    .map((options) => generate({ ...options, width: 7, height: 5, loops: 1 }));
  await fc.assert(
    fc.property(fc.oneof(anyBlockMap(14), anyGenerated), fc.constantFrom(1, 2.5, 5, Infinity), (maze, radius) => {
      const views = new Map(openCells(maze).map((cell) => [cell, fieldOfView(maze, cell, radius)]));
      const faulty = [...views].filter(
        ([cell, view]) =>
          new Set(view).size < view.length || view.some((seen) => maze.isOpen(seen) && !views.get(seen).includes(cell)),
      );
      expect(faulty).toEqual([]);
    }),
    { numRuns: 200 },
  );
});

test('in the open the view is a disc, cut by the edge of the map', () => {
  const maze = fromTiles({ width: 12, height: 9, tiles: new Uint8Array(108) });
  const disc = openCells(maze).filter((cell) => Math.hypot((cell % 12) - 3, Math.floor(cell / 12) - 2) <= 5);
  expect(fieldOfView(maze, maze.cellAt(3, 2), 5).sort((a, b) => a - b)).toEqual(disc);
});

test('a pillar is seen and hides what is behind it', () => {
  const maze = drawn`
    .....
    S.#..
    .....`;
  const seen = fieldOfView(maze, maze.start);
  expect([...Array(15).keys()].filter((cell) => !seen.includes(cell))).toEqual([8, 9]);
});

test('thin walls stop the view', () => {
  const maze = generate({ width: 6, height: 2, algorithm: 'binary-tree', seed: 1 });
  const seen = fieldOfView(maze, 0);
  expect(seen).toEqual(expect.arrayContaining([0, 1, 2, 3, 4, 5]));
  expect(seen.includes(6)).toBe(maze.links(0).includes(6));
  expect(seen).not.toContain(11);
});

test('a bad radius or shape is refused', () => {
  expect(refusal(() => fieldOfView(generate(), 0, -1)).message).toContain('radius');
  expect(refusal(() => fieldOfView(generate({ shape: 'hex' }), 0, 3)).message).toContain('square');
});

test('nothing is seen between two blocks that touch at a corner', () => {
  const maze = drawn`
    S.#
    .#.
    #..`;
  expect(
    fieldOfView(maze, 0)
      .filter((cell) => maze.isOpen(cell))
      .sort(),
  ).toEqual([0, 1, 3]);
});

test('every open cell in view can be reached', async () => {
  await fc.assert(
    fc.property(anyBlockMap(14), (maze) => {
      for (const cell of openCells(maze)) {
        const steps = distances(maze, cell);
        expect(fieldOfView(maze, cell).filter((seen) => maze.isOpen(seen) && steps[seen] < 0)).toEqual([]);
      }
    }),
  );
});
