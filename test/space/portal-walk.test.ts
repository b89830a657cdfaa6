import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UP } from '../../src/grid/directions.ts';
import { fromTiles, generate } from '../../src/index.ts';
import { STOREY_HEIGHT } from '../../src/space/dimensions.ts';
import { portalWalk } from '../../src/space/visibility/portal-walk.ts';
import { anyBlockMap, anyOptions, openCells } from '../arbitraries.ts';

const RANGE = 30;

/**
 * Creeps along a ray until it meets a wall, floor or ceiling, and lists the cells that it was in, with −1 for the land.
 * Walls have no thickness here and a hatch fills its cell, so it sees at least as much as an eye would.
 */
function cellsAlong(maze, { x, y, storey }, angle, climb) {
  const { grid } = maze;
  const cellAt = (distance) => {
    const level = Math.floor(storey + (0.5 + climb * distance) / STOREY_HEIGHT);
    return grid.locate(x + Math.cos(angle) * distance, y + Math.sin(angle) * distance, level);
  };
  /** Whether the ray, between two distances, crosses a side of the cell that is an opening. */
  const throughOpening = (cell, near, far) =>
    maze.openings.some((opening) => {
      if (opening.cell !== cell) return false;
      const corners = grid.corners(cell);
      const [a, b] = [corners[opening.side], corners[(opening.side + 1) % corners.length]];
      const [before, after] = [near, far].map(
        (d) => (b.x - a.x) * (y + Math.sin(angle) * d - a.y) - (b.y - a.y) * (x + Math.cos(angle) * d - a.x),
      );
      return before * after < 0;
    });
  const cells = [cellAt(0)];
  for (let distance = 0, step = 0.01; distance < RANGE; distance += step) {
    const [here, next] = [cells.at(-1), cellAt(distance + step)];
    if (next === here) continue;
    const passes =
      here < 0 || next < 0
        ? throughOpening(Math.max(here, next), distance, distance + step)
        : maze.links(here).includes(next);
    if (!passes) break;
    cells.push(next);
  }
  return cells;
}

function seenBy(maze, gaze) {
  const seen = new Set();
  if (portalWalk(maze, { range: RANGE, ...gaze }, (cell) => seen.add(cell))) seen.add(-1);
  return seen;
}

const fraction = fc.noBias(fc.integer({ min: 1, max: 9972 })).map((n) => n / 9973);
const anyMaze = fc.oneof(
  anyOptions.map((options) => generate(options)),
  anyOptions.map((options) => generate({ ...options, loops: 1 })),
  anyBlockMap(20),
);

test('the walk misses no cell that a ray reaches, on every shape and across storeys', async () => {
  let storeysCrossed = 0;
  await fc.assert(
    fc.property(
      anyMaze,
      fc.tuple(fraction, fraction, fraction, fraction, fraction),
      (maze, [which, corner, out, turn, width]) => {
        const cells = openCells(maze);
        const cell = cells[Math.floor(which * cells.length)];
        const [centre, corners] = [maze.grid.centre(cell), maze.grid.corners(cell)];
        const toward = corners[Math.floor(corner * corners.length)];
        const [x, y] = ['x', 'y'].map((axis) => centre[axis] + (toward[axis] - centre[axis]) * out * 0.9);
        const gaze = { x, y, storey: maze.grid.storeyOf(cell), heading: turn * 2 * Math.PI, spread: width * Math.PI };
        const seen = seenBy(maze, gaze);
        for (let ray = 0.5; ray < 90; ray++) {
          const reached = cellsAlong(
            maze,
            gaze,
            gaze.heading + (ray / 45 - 1) * gaze.spread,
            [0, 0.4, 0, -0.4, 2][Math.floor(ray) % 5],
          );
          expect(reached.filter((each) => !seen.has(each))).toEqual([]);
          if (reached.some((each) => each >= 0 && maze.grid.storeyOf(each) !== gaze.storey)) storeysCrossed++;
        }
      },
    ),
    { numRuns: 250 },
  );
  expect(storeysCrossed).toBeGreaterThan(100);
});

test('from outside, the walk goes in by the openings', () => {
  const maze = generate({ width: 6, height: 6, loops: 1, seed: 4 });
  const gaze = { x: 0.4, y: -1, storey: 0, heading: Math.PI / 2, spread: 0.8 };
  const seen = seenBy(maze, gaze);
  const reached = Array.from({ length: 80 }, (_, ray) =>
    cellsAlong(maze, gaze, gaze.heading - 0.79 + ray / 50, 0),
  ).flat();
  expect(reached).toContain(maze.start);
  expect(reached.filter((cell) => !seen.has(cell))).toEqual([]);
});

test('an eye exactly in a doorway or on a corner sees both ways', () => {
  const room = fromTiles({ width: 6, height: 6, tiles: new Uint8Array(36) });
  for (const [x, y] of [
    [3, 2.5],
    [3, 3],
  ]) {
    expect(seenBy(room, { x, y, storey: 0, heading: 0, spread: Math.PI }).size).toBe(36);
  }
});

test('a corridor of a huge maze shows only a few cells', () => {
  const maze = generate({ width: 500, height: 500, seed: 1 });
  expect(seenBy(maze, { x: 250.5, y: 250.5, storey: 0, heading: 0, spread: Math.PI }).size).toBeLessThan(40);
});

test('a hatch shows the cell above, and not the whole storey', () => {
  const maze = generate({ width: 9, height: 9, storeys: 3, seed: 2 });
  const foot = maze.linkBits.findIndex((bits) => bits & (1 << UP));
  const seen = seenBy(maze, { ...maze.grid.centre(foot), storey: 0, heading: 0, spread: Math.PI });
  expect(seen).toContain(foot + 81);
  expect(seen.size).toBeLessThan(40);
});
