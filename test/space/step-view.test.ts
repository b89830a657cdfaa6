import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../../src/index.ts';
import { shiftEye } from '../../src/space/step-view/projection.ts';
import { stepView } from '../../src/space/step-view/step-view.ts';
import { anyBlockMap, openCells } from '../arbitraries.ts';
import { drawn } from '../drawn.ts';

const sceneryOf = (maze, sprites = []) => ({
  maze,
  range: 40,
  isWalledUp: () => false,
  skyline: [],
  thingsAt: (column, row) => ({
    panels: [],
    sprites: sprites.filter(({ x, y }) => Math.floor(x) === column && Math.floor(y) === row),
  }),
});

/** The last polygon to be painted on the horizon at a tangent from the centre. */
const shownAt = (polygons, x) =>
  polygons.findLast(({ corners: [a, b] }) => Math.min(a.x, b.x) < x && x < Math.max(a.x, b.x));

/** How far ahead a wall is where it crosses a tangent, from its height there. */
function depthAt({ corners: [a, b] }, x) {
  return -0.5 / (a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x));
}

/** The same depth by creeping along the line of sight, or null if the line leaves the maze. */
function crept(maze, eye, x) {
  const dx = Math.cos(eye.heading) - x * Math.sin(eye.heading);
  const dy = Math.sin(eye.heading) + x * Math.cos(eye.heading);
  let [column, row] = [Math.floor(eye.x), Math.floor(eye.y)];
  for (;;) {
    const toColumn = (column + (dx > 0 ? 1 : 0) - eye.x) / dx;
    const toRow = (row + (dy > 0 ? 1 : 0) - eye.y) / dy;
    const side = toColumn < toRow ? (dx > 0 ? 1 : 3) : dy > 0 ? 2 : 0;
    if (maze.hasWall(maze.cellAt(column, row), side)) return Math.min(toColumn, toRow);
    if (side % 2) column += Math.sign(dx);
    else row += Math.sign(dy);
    if (maze.grid.cellAt(column, row) < 0) return null;
  }
}

test('every line of sight ends on the nearest wall, in corridors and open rooms alike', async () => {
  const thin = fc.nat().map((seed) => generate({ width: 7, height: 6, loops: 1, seed }));
  await fc.assert(
    fc.property(fc.oneof(anyBlockMap(12), thin), fc.nat(), fc.integer({ min: 0, max: 23 }), (maze, pick, turns) => {
      const cells = openCells(maze);
      const { x, y } = maze.grid.centre(cells[pick % cells.length]);
      const eye = { x: x + 0.113, y: y - 0.071, z: 0.5, heading: (turns * Math.PI) / 12, halfWidth: 1 };
      const polygons = stepView(sceneryOf(maze), eye);
      for (let tangent = -0.9871; tangent < 1; tangent += 0.0613) {
        const depth = crept(maze, eye, tangent);
        if (depth !== null) expect(depthAt(shownAt(polygons, tangent), tangent)).toBeCloseTo(depth, 5);
      }
    }),
    { numRuns: 200 },
  );
});

const room = drawn`
  #######
  #.....#
  #S.#..#
  #....E#
  #######`;
const eye = { x: 1.5, y: 2.5, z: 0.5, heading: 0, halfWidth: 1 };

test('a thing in a room is painted over the wall behind it, and under the pillar before it', () => {
  const figure = [['gold', -0.4, 0.9, 0.4, 0.9, 0.4, 0, -0.4, 0]];
  const polygons = stepView(sceneryOf(room, [{ x: 4.5, y: 3.5, z: 0, figure }]), eye);
  expect(shownAt(polygons, 0.4).ink).toBe('gold');
  expect(depthAt(shownAt(polygons, 0.25), 0.25)).toBeCloseTo(1.5);
});

test('in stereo a near wall has more disparity than a far one, and the left eye sees both further right', () => {
  const [left, right] = [-0.01, 0.01].map((offset) => stepView(sceneryOf(room), shiftEye(eye, offset)));
  const disparityAt = (x) => shownAt(left, x).corners[0].x - shownAt(right, x).corners[0].x;
  const farWall = { ...eye, y: 1.5 };
  const [farLeft, farRight] = [-0.01, 0.01].map((offset) =>
    shownAt(stepView(sceneryOf(room), shiftEye(farWall, offset)), 0),
  );
  expect(disparityAt(0)).toBeCloseTo(0.02 / 1.5);
  expect(farLeft.corners[0].x - farRight.corners[0].x).toBeCloseTo(0.02 / 4.5);
});
