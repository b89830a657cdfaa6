import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../../src/index.ts';
import { traceArea, traceWalls } from '../../src/space/outline.ts';
import { anyOptions, openCells } from '../arbitraries.ts';

/** A pen that adds up what it draws. */
function measure(trace) {
  const total = { length: 0, area: 0, strokes: 0, lifts: 0, closed: 0 };
  let at = { x: 0, y: 0 };
  const reach = (x, y, length = Math.hypot(x - at.x, y - at.y)) => {
    Object.assign(total, {
      length: total.length + length,
      area: total.area + (at.x * y - x * at.y) / 2,
      strokes: total.strokes + 1,
    });
    at = { x, y };
  };
  trace({
    moveTo(x, y) {
      at = { x, y };
      total.lifts++;
    },
    lineTo: reach,
    arc: (x, y, radius, start, end) =>
      reach(x + radius * Math.cos(end), y + radius * Math.sin(end), radius * Math.abs(end - start)),
    closePath: () => total.closed++,
  });
  return total;
}

function lengthOfSide(grid, cell, side) {
  const corners = grid.corners(cell);
  const [from, to] = [corners[side], corners[(side + 1) % corners.length]];
  const chord = Math.hypot(to.x - from.x, to.y - from.y);
  const radius = grid.arc(cell, side)?.radius;
  return radius ? 2 * radius * Math.asin(chord / (2 * radius)) : chord;
}

const mazeAndCells = fc.tuple(anyOptions, fc.iterator(fc.nat(3), { minLength: Infinity })).map(([options, draws]) => {
  const maze = generate(options);
  return [
    maze,
    openCells(maze).filter((cell) => maze.pointOf(cell).storey === maze.storeys - 1 && draws.next().value > 0),
  ];
});

test('each wall around any set of cells is drawn once', async () => {
  await fc.assert(
    fc.property(mazeAndCells, ([maze, cells]) => {
      let expected = 0;
      for (const cell of cells) {
        for (let side = 0; side < maze.grid.sideCount(cell); side++) {
          const shared = cells.includes(maze.grid.neighbor(cell, side));
          if (maze.hasWall(cell, side)) expected += lengthOfSide(maze.grid, cell, side) / (shared ? 2 : 1);
        }
      }
      expect(measure((pen) => traceWalls(maze, pen, cells)).length).toBeCloseTo(expected, 6);
    }),
  );
});

test('an area is closed loops that enclose its cells', async () => {
  await fc.assert(
    fc.property(mazeAndCells, ([{ grid, shape }, cells]) => {
      const { lifts, closed, area } = measure((pen) => traceArea(grid, pen, cells));
      expect(closed).toBe(lifts);
      const oneCell = measure((pen) => traceArea(grid, pen, [0])).area;
      if (shape !== 'polar') expect(area).toBeCloseTo(cells.length * oneCell, 6);
    }),
  );
});

test('sides in a line are one stroke', () => {
  const { grid, cellCount } = generate({ width: 9, height: 7 });
  expect(measure((pen) => traceArea(grid, pen, [...Array(cellCount).keys()]))).toMatchObject({ lifts: 1, strokes: 4 });
});
