import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UP } from '../../src/grid/directions.ts';
import { generate } from '../../src/index.ts';
import { STOREY_HEIGHT, wallInset } from '../../src/space/dimensions.ts';
import { Chunks } from '../../src/space/mesh/chunks.ts';
import { SURFACES } from '../../src/space/mesh/mesh-builder.ts';
import { meshChunk } from '../../src/space/mesh/mesh-chunk.ts';
import { OUTSIDE, patchesAround, patchesWithin, runsOf, TOPS, WALL_SPREAD } from '../../src/space/mesh/parts.ts';
import { anyBlockMap, anyOptions, openCells } from '../arbitraries.ts';

const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

function trianglesIn(mesh) {
  return Array.from({ length: mesh.indices.length / 3 }, (_, i) => {
    const vertices = [...mesh.indices.subarray(i * 3, i * 3 + 3)];
    return {
      corners: vertices.map((vertex) => mesh.origin.map((start, axis) => start + mesh.positions[vertex * 3 + axis])),
      normal: mesh.normals.subarray(vertices[0] * 3, vertices[0] * 3 + 3),
      surface: SURFACES[mesh.surfaces[vertices[0]]],
    };
  });
}

function trianglesOf(maze) {
  const chunks = new Chunks(maze.grid);
  return Array.from({ length: chunks.count }, (_, id) => meshChunk(maze, chunks.at(id))).flatMap(trianglesIn);
}

/** The nearest triangle along a ray, from either side. */
function firstHit(triangles, from, along) {
  let nearest: { distance: number; front?: boolean; surface?: string } = { distance: Infinity };
  for (const { corners, normal, surface } of triangles) {
    const [ab, ac, offset] = [corners[1], corners[2], from].map((point) => minus(point, corners[0]));
    const [p, q] = [cross(along, ac), cross(offset, ab)];
    const [u, v, distance] = [dot(offset, p), dot(along, q), dot(ac, q)].map((value) => value / dot(ab, p));
    if (u < -1e-5 || v < -1e-5 || u + v > 1 + 1e-5 || !(distance > 0 && distance < nearest.distance)) continue;
    nearest = { distance, front: dot(normal, along) < 0, surface };
  }
  return nearest;
}

const ring = { width: 5, height: 5, tiles: Array.from({ length: 25 }, (_, i) => Number(i === 12 || i === 0)) };
const anyMaze = fc.oneof(
  anyOptions.map(generate),
  anyBlockMap(14),
  fc
    .record({ shape: fc.constantFrom('square', 'hex', 'triangle'), seed: fc.nat() })
    .map((options) => generate({ ...options, width: 15, height: 10, mask: ring })),
);
const anyFractions = fc.array(fc.noBias(fc.integer({ min: 1, max: 9972 }).map((n) => n / 9973)), {
  minLength: 40,
  maxLength: 40,
});

test('every triangle winds the way that its normal points', async () => {
  await fc.assert(
    fc.property(anyMaze, (maze) =>
      trianglesOf(maze).every(({ corners: [a, b, c], normal }) => dot(cross(minus(b, a), minus(c, a)), normal) > -1e-6),
    ),
    { numRuns: 40 },
  );
});

test('a wall stands at its inset wherever the maze has one, and nowhere else', async () => {
  await fc.assert(
    fc.property(anyMaze, anyFractions, (maze, fractions) => {
      const walls = trianglesOf(maze).filter(({ surface }) => surface === 'wall');
      const cells = openCells(maze);
      for (const fraction of fractions.slice(0, 12)) {
        const cell = cells[Math.floor(fraction * cells.length)];
        maze.grid.corners(cell).forEach((a, side, corners) => {
          const b = corners[(side + 1) % corners.length];
          const length = Math.hypot(b.x - a.x, b.y - a.y);
          const out = [(b.y - a.y) / length, 0, (a.x - b.x) / length];
          const height = maze.grid.storeyOf(cell) * STOREY_HEIGHT + 0.4;
          const hit = firstHit(walls, [(a.x + b.x) / 2 - out[0] * 0.3, height, (a.y + b.y) / 2 - out[2] * 0.3], out);
          if (maze.hasWall(cell, side)) expect(hit.distance).toBeCloseTo(0.3 - wallInset(maze), 4);
          else expect(hit.distance).toBeGreaterThan(0.6);
        });
      }
    }),
    { numRuns: 40 },
  );
});

test('no gap shows the back of a face, from a corridor or from the air', async () => {
  await fc.assert(
    fc.property(anyMaze, anyFractions, (maze, fractions) => {
      const triangles = trianglesOf(maze);
      const cells = openCells(maze);
      for (let i = 0; i < fractions.length - 2; i++) {
        const cell = cells[Math.floor(fractions[i] * cells.length)];
        const { x, y } = maze.grid.centre(cell);
        const [angle, rise] = [fractions[i + 1] * 2 * Math.PI, fractions[i + 2] - 0.5];
        const [height, climb] = i % 2 ? [maze.grid.storeyOf(cell) * STOREY_HEIGHT + 0.5, rise] : [5, rise - 2.5];
        expect(firstHit(triangles, [x, height, y], [Math.cos(angle), climb, Math.sin(angle)]).front).not.toBe(false);
      }
    }),
    { numRuns: 40 },
  );
});

test('a ceiling has a hatch exactly where there is a way up', () => {
  const maze = generate({ shape: 'hex', width: 5, height: 5, storeys: 2, shafts: 0.5, seed: 1 });
  const triangles = trianglesOf(maze);
  for (let cell = 0; cell < 25; cell++) {
    const { x, y } = maze.grid.centre(cell);
    const { distance } = firstHit(triangles, [x, 0.5, y], [0, 1, 0]);
    expect(distance).toBe(maze.linkBits[cell] & (1 << UP) ? Infinity : 0.5);
  }
});

test('blocks side by side have no face between them, and no face is made twice', () => {
  const maze = generate({ width: 20, height: 20, walls: 'block', seed: 1 });
  const closedSides = openCells(maze).flatMap((cell) => [0, 1, 2, 3].filter((side) => maze.hasWall(cell, side)));
  const outerSides = 4 * 41 - maze.openings.length;
  const walls = trianglesOf(maze).filter(({ surface }) => surface === 'wall');
  expect(walls).toHaveLength(2 * (closedSides.length + outerSides));
});

test("the patches around a cell's centre hold all of its walls", async () => {
  await fc.assert(
    fc.property(anyMaze, anyFractions, (maze, fractions) => {
      const cells = openCells(maze);
      const cell = cells[Math.floor(fractions[0] * cells.length)];
      const [centre, storey, chunks] = [maze.grid.centre(cell), maze.grid.storeyOf(cell), new Chunks(maze.grid)];
      const nearby = [];
      chunks.around(centre.x, centre.y, storey, WALL_SPREAD, (id) => {
        const mesh = meshChunk(maze, chunks.at(id));
        const parts = OUTSIDE | patchesAround(chunks.at(id), centre, WALL_SPREAD);
        for (const indices of runsOf(mesh.indices, mesh.partEnds, parts))
          nearby.push(...trianglesIn({ ...mesh, indices }));
      });
      const all = trianglesOf(maze);
      for (const fraction of fractions) {
        const from = [centre.x, storey * STOREY_HEIGHT + 0.5, centre.y];
        const along = [Math.cos(fraction * 2 * Math.PI), 0, Math.sin(fraction * 2 * Math.PI)];
        const { distance } = firstHit(all, from, along);
        const struck = maze.grid.locate(centre.x + along[0] * distance, centre.y + along[2] * distance, storey);
        if (struck === cell) expect(firstHit(nearby, from, along).distance).toBeCloseTo(distance, 4);
      }
    }),
    { numRuns: 30 },
  );
});

test('the patches within a distance, with their tops, hold every triangle that comes that near', async () => {
  await fc.assert(
    fc.property(anyMaze, anyFractions, (maze, [east, south]) => {
      const [place, plot] = [{ x: 16 * east - 4, y: 16 * south - 4 }, new Chunks(maze.grid).at(0)];
      const mesh = meshChunk(maze, plot);
      const isNear = ({ corners }) => corners.some(([x, , y]) => Math.hypot(x - place.x, y - place.y) < 3);
      const runs = runsOf(mesh.indices, mesh.partEnds, OUTSIDE | TOPS | patchesWithin(plot, place, 3));
      const drawn = runs.flatMap((indices) => trianglesIn({ ...mesh, indices }));
      expect(drawn.filter(isNear).length).toBe(trianglesIn(mesh).filter(isNear).length);
    }),
  );
});

test('positions stay small far from the origin', () => {
  const maze = generate({ width: 4000, height: 2, seed: 1 });
  const chunks = new Chunks(maze.grid);
  const { origin, positions } = meshChunk(maze, chunks.at(chunks.count - 2));
  expect(origin[0]).toBeGreaterThan(3900);
  expect(positions.length).toBeGreaterThan(0);
  expect(Math.max(...positions.map(Math.abs))).toBeLessThan(18);
});
