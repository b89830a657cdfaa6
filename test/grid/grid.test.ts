import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Grid } from '../../src/grid/grid.ts';
import { cosineOfTurns, sineOfTurns } from '../../src/grid/turns.ts';
import { anySize } from '../arbitraries.ts';

const anyGrid = anySize.map(
  ({ shape, width = 1, height, rings }) => new Grid({ shape, width, height: height ?? rings, storeys: 2 }),
);
const everyCell = (check) =>
  fc.assert(
    fc.property(anyGrid, (grid) => {
      for (let cell = 0; cell < grid.cellCount; cell++) check(grid, cell, grid.corners(cell));
    }),
    { numRuns: 40 },
  );
const cross = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

test('neighbours share a side, corner for corner, and lead back to each other', async () => {
  await everyCell((grid, cell, corners) => {
    corners.forEach((corner, side) => {
      const next = grid.neighbor(cell, side);
      if (next < 0) return;
      const back = grid.back(cell, side);
      const theirs = grid.corners(next);
      expect(grid.neighbor(next, back)).toBe(cell);
      expect([theirs[(back + 1) % theirs.length], theirs[back]]).toEqual([
        corner,
        corners[(side + 1) % corners.length],
      ]);
    });
  });
});

test('cells are convex and clockwise around their centres, inside the extent', async () => {
  await everyCell((grid, cell, corners) => {
    const inside = ({ x, y }) => x > -1e-9 && y > -1e-9 && x < grid.extent.x + 1e-9 && y < grid.extent.y + 1e-9;
    const turnsRight = (corner, i) =>
      [corners[(i + 2) % corners.length], grid.centre(cell)].every(
        (point) => cross(corner, corners[(i + 1) % corners.length], point) > 0,
      );
    expect(corners.every(inside) && corners.every(turnsRight)).toBe(true);
  });
});

test('a point just inside any side is located in that cell, and one just outside in the neighbour', async () => {
  await everyCell((grid, cell, corners) => {
    const centre = grid.centre(cell);
    corners.forEach((a, side) => {
      const b = corners[(side + 1) % corners.length];
      const at = (share) => {
        const x = centre.x + share * (0.3 * a.x + 0.7 * b.x - centre.x);
        return grid.locate(x, centre.y + share * (0.3 * a.y + 0.7 * b.y - centre.y), grid.storeyOf(cell));
      };
      expect([at(0.999), at(1.001)]).toEqual([cell, grid.neighbor(cell, side)]);
    });
  });
});

test('a cell is found again from its column, row and storey', async () => {
  await everyCell((grid, cell) => {
    const { x, y, storey } = grid.pointOf(cell);
    expect(grid.cellAt(x, y, storey)).toBe(cell);
  });
});

test('sines from basic arithmetic agree with the engine', () => {
  for (let turns = -1; turns < 2; turns += 0.0137) {
    expect(sineOfTurns(turns)).toBeCloseTo(Math.sin(2 * Math.PI * turns), 13);
    expect(cosineOfTurns(turns)).toBeCloseTo(Math.cos(2 * Math.PI * turns), 13);
  }
});
