import { expect, test } from 'vitest';
import { generate } from '../../src/index.ts';
import { bakeLight, lightAt } from '../../src/space/light/light-map.ts';
import { drawPlan } from '../../src/space/light/plan.ts';
import { placeTorches } from '../../src/space/light/torches.ts';
import { Chunks, plotHolds, widen } from '../../src/space/mesh/chunks.ts';
import { wallFaces } from '../../src/space/mesh/wall-faces.ts';
import { drawn } from '../drawn.ts';

function lightIn(maze, sources) {
  const chunk = new Chunks(maze.grid).at(0);
  const sun = { x: -1, y: 0, slope: 0.5 };
  const map = bakeLight(maze, chunk, {
    sun,
    faces: wallFaces(maze, widen(chunk, 6)),
    torches: [],
    darkRooms: [],
    ...sources,
  });
  return (x, y, height = 0) => lightAt(map, chunk, { x, y }, height);
}

const yard = drawn`
  ##########
  #S.......#
  #........#
  #....#...#
  #........#
  #.......E#
  ##########`;

test("a block's shadow is as long as the sun is low, and no wider than the block", () => {
  const light = lightIn(yard, {});
  expect(light(6.3, 3.5).sun).toBe(0);
  // A sun that rises 1 in 2 is just hidden two units behind a wall of height 1.
  expect(light(8, 3.5).sun).toBeCloseTo(0.5, 0.7);
  expect(light(8.8, 3.5).sun).toBe(1);
  expect(light(7, 3.5, 0.9).sun).toBe(1);
  expect(light(6.3, 2.7).sun).toBe(1);
});

test('torchlight fades with distance, and does not go through a block', () => {
  const light = lightIn(yard, { torches: [{ x: 4.2, y: 3.5 }] });
  expect(light(3.7, 3.5).torch).toBeGreaterThan(2 * light(2.2, 3.5).torch);
  expect(light(2.2, 3.5).torch).toBeGreaterThan(0);
  expect(light(6.2, 3.5).torch).toBe(0);
});

test('torchlight does not go through a thin wall', () => {
  const maze = generate({ width: 8, height: 8, seed: 3 });
  const walled = [...Array(56).keys()].filter((cell) => maze.hasWall(cell, 2)).slice(0, 6);
  for (const cell of walled) {
    const { x, y } = maze.grid.centre(cell);
    const light = lightIn(maze, { torches: [{ x, y: y + 0.3 }] });
    expect([light(x, y).torch > 0.5, light(x, y + 0.62).torch]).toEqual([true, 0]);
  }
});

test('a dark room keeps out the sky', () => {
  const light = lightIn(yard, { darkRooms: [{ x: 0, y: 0, w: 6, h: 7 }] });
  expect(light(3, 3).sky).toBeLessThan(0.2);
  expect(light(8, 3).sky).toBe(1);
});

test('chunks agree on the torches between them', () => {
  const maze = generate({ shape: 'hex', width: 30, height: 30, seed: 1 });
  const shared = { x: 14, y: 14, size: 12, storey: 0 };
  const [one, other] = [4, 11].map((margin) =>
    placeTorches(wallFaces(maze, widen(shared, margin)), 3)
      .filter((torch) => plotHolds(shared, torch))
      .map(({ x, y }) => `${x},${y}`)
      .sort(),
  );
  expect(one.length).toBeGreaterThan(10);
  expect(one).toEqual(other);
});

test('a plan shows blocks, floor and the land outside', () => {
  const plan = drawPlan(yard, { x: 0, y: 0, size: 16, storey: 0 }, 64);
  const at = (x, y) => [...plan.subarray((y * 64 + x) * 8, (y * 64 + x) * 8 + 2)];
  expect([at(5, 3), at(4, 3), at(12, 3)]).toEqual([
    [255, 255],
    [0, 255],
    [0, 0],
  ]);
});
