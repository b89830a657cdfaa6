import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../../src/index.ts';
import { ABSENT, BLOCK, OPEN } from '../../src/maze/maze.ts';
import { Obstacles } from '../../src/space/collision/obstacles.ts';
import { Rays } from '../../src/space/collision/rays.ts';
import { groundUnder, slide, sweep } from '../../src/space/collision/sweep.ts';
import { wallInset } from '../../src/space/dimensions.ts';
import { anyBlockMap, anyOptions, openCells } from '../arbitraries.ts';
import { drawn } from '../drawn.ts';

const RING = { width: 5, height: 5, tiles: [...'0000000000001000000000011'].map(Number) };
const anyMaze = fc.oneof(
  anyOptions.map((options) => generate(options)),
  fc.nat().map((seed) => generate({ width: 5, height: 4, walls: 'block', seed })),
  fc.nat().map((seed) => generate({ shape: 'triangle', width: 15, height: 10, mask: RING, seed })),
  anyBlockMap(7),
);
const angle = fc.oneof(
  fc.double({ min: -Math.PI, max: Math.PI, noNaN: true }),
  fc.integer({ min: 0, max: 359 }).map((degrees) => (degrees * Math.PI) / 180),
);

const sceneOf = (maze, fittings?, open = false) => ({
  obstacles: new Obstacles(maze, fittings),
  isDoorOpen: () => open,
});

/** Every wall of the ground storey, found by looking at every cell. */
function allWalls(maze) {
  const walls = [];
  for (let cell = 0; cell < maze.grid.cellsPerStorey; cell++) {
    if (maze.fill[cell] === ABSENT) continue;
    const corners = maze.grid.corners(cell);
    corners.forEach((a, side) => {
      if (maze.fill[cell] === BLOCK || maze.hasWall(cell, side)) walls.push([a, corners[(side + 1) % corners.length]]);
    });
  }
  return walls;
}

function distanceTo([a, b], { x, y }) {
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const along = ((x - a.x) * (b.x - a.x) + (y - a.y) * (b.y - a.y)) / length;
  if (along < 0 || along > length) return Math.min(Math.hypot(x - a.x, y - a.y), Math.hypot(x - b.x, y - b.y));
  return Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)) / length;
}

const turn = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const crosses = ([a, b], from, to) =>
  turn(a, b, from) * turn(a, b, to) < 0 && turn(from, to, a) * turn(from, to, b) <= 0;

test('no move of any length passes through a wall or ends inside one, in the maze or around it', async () => {
  const moves = fc.array(fc.tuple(angle, fc.constantFrom(0.01, 0.05, 0.3, 1, 5, 40), fc.boolean()), {
    minLength: 25,
    maxLength: 25,
  });
  await fc.assert(
    fc.property(anyMaze, fc.boolean(), fc.constantFrom(1 / 16, 0.18), moves, (maze, outside, radius, list) => {
      const scene = sceneOf(maze);
      const walls = allWalls(maze);
      const middle = maze.grid.extent.y / 2;
      let at = outside ? { x: -0.6, y: middle } : maze.grid.centre(maze.fill.indexOf(OPEN));
      for (const [heading, length, slides] of list) {
        const body = { x: at.x, y: at.y, storey: 0, height: 0, radius };
        const stop = (slides ? slide : sweep)(scene, body, Math.cos(heading) * length, Math.sin(heading) * length);
        if (!slides) expect(walls.some((wall) => crosses(wall, at, stop))).toBe(false);
        expect(Math.min(...walls.map((wall) => distanceTo(wall, stop)))).toBeGreaterThan(
          radius + wallInset(maze) - 1e-9,
        );
        if (maze.grid.locate(stop.x, stop.y) >= 0) expect(maze.fill[maze.grid.locate(stop.x, stop.y)]).not.toBe(BLOCK);
        at = stop.x < -3 || stop.y < -3 || stop.x > maze.grid.extent.x + 3 || stop.y > 2 * middle + 3 ? at : stop;
      }
    }),
    { numRuns: 200 },
  );
});

test('a ray reaches a place exactly when no wall crosses the line to it', async () => {
  await fc.assert(
    fc.property(anyMaze, fc.nat(), fc.nat(), (maze, i, j) => {
      const cells = openCells(maze).filter((cell) => cell < maze.grid.cellsPerStorey);
      const start = cells[i % cells.length];
      const near = [start, ...maze.links(start), ...maze.links(start).flatMap((cell) => maze.links(cell))].filter(
        (cell) => cells.includes(cell),
      );
      const from = maze.grid.centre(start);
      const centre = maze.grid.centre(near[j % near.length]);
      const to = { x: centre.x + 0.0731, y: centre.y - 0.1179 };
      const gaps = maze.openings.map(({ cell, side }) =>
        [0, 1].map((n) => maze.grid.corners(cell)[(side + n) % maze.grid.sideCount(cell)]),
      );
      const clear = ![...allWalls(maze), ...gaps].some((wall) => crosses(wall, from, to));
      expect(new Rays(maze).reaches(start, from, to, () => true)).toBe(clear);
    }),
    { numRuns: 300 },
  );
});

const corridor = drawn`
  ######
  #S..E#
  ######`;
const body = { x: 1.5, y: 1.5, storey: 0, height: 0, radius: 0.2 };
const across = (barrier) => (cell) =>
  cell === corridor.cellAt(3, 1) ? [{ from: { x: 3, y: 1 }, to: { x: 3, y: 2 }, inset: 0, ...barrier }] : [];

test('a slide keeps the part of a move that runs along the wall', () => {
  const { x, y } = slide(sceneOf(corridor), body, 2, 2);
  expect([x, y]).toEqual([expect.closeTo(3.5, 4), expect.closeTo(1.8, 2)]);
});

test('a door stops a body only while it is shut', () => {
  const door = across({ height: 1, door: 9 });
  expect(sweep(sceneOf(corridor, door, false), body, 3, 0).x).toBeCloseTo(2.8, 4);
  expect(sweep(sceneOf(corridor, door, true), body, 3, 0).x).toBe(4.5);
});

test('a barrier stops feet below its top, and bears feet above it', () => {
  const scene = sceneOf(corridor, across({ height: 0.3 }));
  expect(sweep(scene, { ...body, height: 0.29 }, 3, 0).contact).not.toBeNull();
  expect(sweep(scene, { ...body, height: 0.3 }, 3, 0).contact).toBeNull();
  expect(groundUnder(scene, { ...body, x: 3.1, height: 0.4 })).toBe(0.3);
  expect(groundUnder(scene, { ...body, x: 3.3, height: 0.4 })).toBe(0);
  expect(groundUnder(scene, { ...body, y: 0.5, height: 2 })).toBe(1);
});
