import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze, chunk, toTiles } from '../../src/index.ts';
import { refusal } from '../reference.ts';

const anyPlace = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.integer());

test('a piece is one region, and shares its edges with its neighbours', async () => {
  await fc.assert(
    fc.property(
      fc.record({ seed: fc.nat(), x: anyPlace, y: anyPlace, size: fc.integer({ min: 1, max: 9 }) }),
      (options) => {
        const { x, y, size } = options;
        const side = 2 * size + 1;
        const [east, here, south] = [{ x: x + 1 }, {}, { y: y + 1 }].map(
          (move) => toTiles(chunk({ ...options, ...move })).tiles,
        );
        const column = (tiles, at) => tiles.filter((_, tile) => tile % side === at);
        expect(column(here, side - 1)).toEqual(column(east, 0));
        expect(here.slice(-side)).toEqual(south.slice(0, side));
        expect([column(east, 0), south.slice(0, side)].map((edge) => edge.includes(0))).toEqual([true, true]);
        expect(analyze(chunk(options))).toMatchObject({ regions: 1, loops: 0, openCells: size * size });
      },
    ),
  );
});

test('pieces differ, and each is the same whatever was made before it', () => {
  const places = [
    [-1, 0],
    [0, 0],
    [0, -1],
    [1, 11],
    [11, 1],
  ];
  const make = ([x, y]) => toTiles(chunk({ seed: 'moss', x, y, size: 8 })).tiles.join('');
  const pieces = places.map(make);
  expect(new Set(pieces).size).toBe(places.length);
  expect(places.toReversed().map(make).reverse()).toEqual(pieces);
});

test('a piece needs a seed and a whole place', () => {
  expect(refusal(() => chunk({ x: 1 })).message).toContain('needs a seed');
  expect(refusal(() => chunk({ seed: 1, x: 0.5 })).message).toContain('x must be a whole number');
});
