import { createCanvas } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MASK_SHAPES, parseMask, shapeMask, textMask } from '../../src/formats/index.ts';
import { analyze, generate, generateWithCarves, solve } from '../../src/index.ts';
import { openCells } from '../arbitraries.ts';
import { refusal } from '../reference.ts';

function boundsOf(maze) {
  const points = openCells(maze).map((cell) => maze.grid.centre(cell));
  const [[left, right], [top, bottom]] = ['x', 'y'].map((axis) =>
    [Math.min, Math.max].map((extreme) => extreme(...points.map((point) => point[axis]))),
  );
  return { left, right, width: right - left, height: bottom - top };
}

function star({ fill, edge }) {
  const context = createCanvas(200, 200).getContext('2d');
  Object.assign(context, { fillStyle: '#fff', lineWidth: edge, lineJoin: 'round' }).fillRect(0, 0, 200, 200);
  for (let i = 0; i < 10; i++) {
    const reach = i % 2 ? 38 : 85;
    context.lineTo(100 + reach * Math.sin((i * Math.PI) / 5), 100 - reach * Math.cos((i * Math.PI) / 5));
  }
  context.closePath();
  Object.assign(context, { fillStyle: fill }).fill();
  context.stroke();
  return context.getImageData(0, 0, 200, 200);
}

test.each([{ width: 60, height: 24 }, { shape: 'hex', width: 24, height: 60 }, { shape: 'triangle' }, { width: 30 }])(
  'a round mask is still round with %o',
  (options) => {
    const { width, height } = boundsOf(generate({ ...options, mask: shapeMask('circle'), seed: 1 }));
    expect(Math.abs(width - height)).toBeLessThan(1.6);
  },
);

test.each([
  { fill: '#fff', edge: 3 },
  { fill: '#ffe000', edge: 3 },
  { fill: '#ffe000', edge: 24 },
])('a star drawn with %o is filled', (look) => {
  const solid = parseMask(star({ ...look, fill: '#000' }));
  expect(Buffer.from(parseMask(star(look)).tiles).equals(solid.tiles)).toBe(true);
  expect(parseMask(star(look), { hollow: true }).tiles[100 * 200 + 100]).toBe(1);
});

test('a solid shape keeps its holes', () => {
  const context = createCanvas(40, 40).getContext('2d');
  context.fillRect(2, 2, 36, 36);
  context.clearRect(15, 15, 10, 10);
  expect(parseMask(context.getImageData(0, 0, 40, 40)).tiles[20 * 40 + 20]).toBe(1);
});

test.each(['Olivia', 'LILI', 'Zoë'])('the route through %s runs from the first letter to the last', (name) => {
  for (const difficulty of [undefined, 1, 5]) {
    const maze = generate({ mask: textMask(name), difficulty, seed: 1 });
    const { left, right } = boundsOf(maze);
    expect(maze.grid.centre(maze.start).x - left).toBeLessThan(5);
    expect(right - maze.grid.centre(maze.goals[0]).x).toBeLessThan(5);
    expect(analyze(maze).regions).toBe(1);
  }
});

test('a letter that the font lacks is named', () => {
  expect(refusal(() => textMask('A迷')).message).toMatch(/"迷" \(U\+8FF7\).*font/);
});

test('the solution of a picture maze passes through every cell of any shape', async () => {
  const side = fc.integer({ min: 2, max: 13 });
  const pictures = fc.tuple(side, side, fc.double({ min: 0.05, max: 1, noNaN: true })).chain(([width, height, share]) =>
    fc
      .array(fc.nat(99), { minLength: width * height, maxLength: width * height })
      .map((rolls) => ({ width, height, tiles: rolls.map((roll, i) => +(i !== width && roll >= 100 * share)) }))
      // No route can take in every cell of a grid that is odd both ways.
      .map((picture) => (width & height & 1 ? { ...picture, tiles: picture.tiles.with(-1, 1) } : picture)),
  );
  await fc.assert(
    fc.property(pictures, fc.nat(), (picture, seed) => {
      const { maze, carves } = generateWithCarves({ width: picture.width, height: picture.height, picture, seed });
      const route = new Set(solve(maze).cells);
      expect(picture.tiles.flatMap((tile, cell) => (tile || route.has(cell) ? [] : cell))).toEqual([]);
      expect(analyze(maze)).toMatchObject({ loops: 0, regions: 1 });
      expect(carves.length / 2).toBe(maze.cellCount - 1);
      for (const { cell, side: outer } of maze.openings) expect(maze.grid.neighbor(cell, outer)).toBe(-1);
    }),
    { numRuns: 400 },
  );
});

test.each(MASK_SHAPES)('the %s is drawn from top to bottom, and little else is', (name) => {
  const maze = generate({ picture: shapeMask(name), width: 40, height: 40, seed: 1 });
  expect([maze.start, maze.goals[0]].map((cell) => maze.pointOf(cell).y)).toEqual([0, 39]);
  const shape = openCells(generate({ mask: shapeMask(name), width: 36, height: 36 })).length;
  expect(solve(maze).length / shape).toBeGreaterThan(0.9);
  expect(solve(maze).length / shape).toBeLessThan(1.5);
});
