import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { parse, shapeMask, toPdf, toPng, toSvg } from '../../src/formats/index.ts';
import { deflateRuns } from '../../src/formats/png/deflate-runs.ts';
import { generate, solve } from '../../src/index.ts';
import { refusal } from '../reference.ts';
import { layoutOf } from './mazes.ts';
import { fontsOf, marginsOf, pageTexts } from './poppler.ts';

const TITLE = 'Şule, Dvořák, Łódź, Жук';
const SCALE = 40;
const small = generate({ width: 6, height: 5, seed: 1 });

/** A picture's pixels at some width, as `[red, green, blue]` by index. */
async function pixelsOf(bytes, width) {
  const image = await loadImage(Buffer.from(bytes));
  const canvas = createCanvas(width ?? image.width, Math.round((image.height * (width ?? image.width)) / image.width));
  canvas.getContext('2d').drawImage(image, 0, 0, canvas.width, canvas.height);
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return Array.from({ length: data.length / 4 }, (_, i) => [data[4 * i], data[4 * i + 1], data[4 * i + 2]]);
}

const isDark = (pixel) => Math.max(...pixel) < 110;

/** Whether a PNG is dark at a place in its maze. */
async function darknessIn(maze, options) {
  const png = toPng(maze, { ...options, scale: SCALE, margin: SCALE, ends: 'none' });
  const [{ width }, pixels] = [decode(png), await pixelsOf(png)];
  const left = (width - maze.grid.extent.x * SCALE) / 2;
  const top = (pixels.length / width - maze.grid.extent.y * SCALE) / 2;
  return (x, y) => isDark(pixels[Math.floor(top + y * SCALE) * width + Math.floor(left + x * SCALE)]);
}

const inkBetween = (dark, from, to) =>
  Array.from({ length: 41 }, (_, i) => i / 40).some((t) =>
    dark(from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t),
  );

describe.each([{ corners: 'round' }, { look: 'tubes' }, { look: 'tubes', corners: 'round' }])('%o', (look) => {
  test.each([
    { width: 7, height: 6, loops: 0.4 },
    { shape: 'hex', width: 6, height: 6 },
    { shape: 'triangle', width: 9, height: 5 },
    { mask: shapeMask('heart'), width: 9 },
  ])('has ink between neighbours just where there is a wall, in %#', async (options) => {
    const maze = generate({ ...options, seed: 5 });
    const dark = await darknessIn(maze, look);
    const { grid } = maze;
    for (let cell = 0; cell < maze.cellCount; cell++) {
      for (let side = 0; maze.isOpen(cell) && side < grid.sideCount(cell); side++) {
        const next = grid.neighbor(cell, side);
        if (next >= 0) expect(inkBetween(dark, grid.centre(cell), grid.centre(next))).toBe(maze.hasWall(cell, side));
      }
    }
  });
});

test.each(['square', 'round'])(
  'the way over a bridge is clear, and its rails cross the way beneath: %s',
  async (corners) => {
    const maze = generate({ width: 10, height: 10, weave: 1, seed: 2 });
    const dark = await darknessIn(maze, { corners });
    expect(maze.bridges.length).toBeGreaterThan(3);
    for (const { cell, northSouth } of maze.bridges) {
      const { x, y } = maze.grid.centre(cell);
      const crossed = [
        inkBetween(dark, { x: x - 0.5, y }, { x: x + 0.5, y }),
        inkBetween(dark, { x, y: y - 0.5 }, { x, y: y + 0.5 }),
      ];
      expect(crossed).toEqual([northSouth, !northSouth]);
    }
  },
);

test("a round maze's solution is drawn in arcs, and touches no wall", async () => {
  const maze = generate({ shape: 'polar', rings: 7, difficulty: 5, seed: 3 });
  expect(toSvg(maze, { solution: true })).toMatch(/class="solution"[^>]* d="[^"]*A/);
  const png = toPng(maze, { solution: true, ends: 'none' });
  const [{ width }, pixels] = [decode(png), await pixelsOf(png)];
  const route = pixels.flatMap(([red, , blue], i) => (blue > red + 100 ? i : []));
  expect(route.length).toBeGreaterThan(50 * solve(maze).length);
  const touching = route.filter((i) => [-3, 3, -3 * width, 3 * width].some((step) => isDark(pixels[i + step])));
  expect(touching).toEqual([]);
});

test.each([{}, { look: 'tubes', corners: 'round', ends: 'mouse', ink: '#400', background: 'ffe' }])(
  'an SVG and a PNG show the same drawing and title with %o',
  async (look) => {
    const options = { ...look, title: TITLE, solution: true };
    const drawn = execFileSync('rsvg-convert', ['--zoom', '2'], { input: toSvg(small, options) });
    const [svg, png] = await Promise.all([
      pixelsOf(drawn, 120),
      pixelsOf(toPng(small, { ...options, scale: 48 }), 120),
    ]);
    // Walls in a PNG are moved onto whole pixels, so a pixel is compared with those beside it too.
    const unlike = png.filter((pixel, i) =>
      [-121, -120, -119, -1, 0, 1, 119, 120, 121].every((step) => Math.abs(pixel[0] - svg[i + step]?.[0]) > 150),
    );
    expect(unlike.length / png.length).toBeLessThan(0.002);
    expect(png.slice(0, 120 * 14).filter(([, green]) => green < 128).length, 'the title').toBeGreaterThan(60);
  },
);

test('black and white has no other colour', () => {
  const maze = generate({ weave: 1, seed: 1 });
  const options = { blackAndWhite: true, solution: true, title: 'Plain', ends: 'bee' };
  expect(decode(toPng(maze, options)).palette.map(String)).toEqual(['255,255,255', '0,0,0']);
  expect(new Set(toSvg(maze, options).match(/#[\da-f]{6}/g))).toEqual(new Set(['#ffffff', '#000000']));
});

test('a title is embedded text in a PDF, and a long one wraps inside the page', async () => {
  const pdf = await toPdf(small, { title: TITLE });
  expect(pageTexts(pdf)[0]).toContain(TITLE);
  for (const font of fontsOf(pdf)) expect(font).toMatch(/yes +yes +yes/);
  for (const title of ['many words '.repeat(18), 'W'.repeat(200)]) {
    const long = await toPdf(small, { title });
    const lines = pageTexts(long)[0].trim().split(/\n+/).slice(0, -1);
    expect([lines.length > 2, lines.join('').replaceAll(' ', '')]).toEqual([true, title.replaceAll(' ', '')]);
    expect(Math.min(...Object.values(marginsOf(long, 1)))).toBeGreaterThan(0.45);
  }
});

test('a letter that the font lacks is named, and another font supplies it', async () => {
  const title = 'भूल';
  expect(refusal(() => toPng(small, { title })).message).toMatch(/"भू" \(U\+092D\).*font option/);
  await expect(toPdf(small, { title })).rejects.toThrow('U+092D');
  expect(toSvg(small, { title })).toMatch(/text-anchor="middle">भूल</);
  const font = readFileSync('node_modules/@fontsource/noto-sans/files/noto-sans-devanagari-400-normal.woff2');
  expect(pageTexts(await toPdf(small, { title, font }))[0]).toContain('भ');
  expect(toPng(small, { title, font }).length).toBeGreaterThan(toPng(small).length);
});

test('a list with solution false has no answer pages', async () => {
  expect(pageTexts(await toPdf([small, small], { solution: false }))).toHaveLength(2);
});

test('a masked maze has no tint, and is read back from under its title', () => {
  const maze = generate({ mask: shapeMask('cat'), seed: 1 });
  expect(toSvg(maze)).not.toContain('class="floor"');
  expect(layoutOf(parse(toPng(maze, { title: TITLE, solution: true })))).toEqual(layoutOf(maze));
});

test('a picture in another look is read back right, or refused', () => {
  const maze = generate({ width: 12, height: 9, seed: 1 });
  for (const look of [
    { ink: '#246', background: '#fed' },
    { ends: 'arrows' },
    { blackAndWhite: true, ends: 'arrows' },
  ]) {
    expect(layoutOf(parse(toPng(maze, look)))).toEqual(layoutOf(maze));
  }
  for (const look of [{ look: 'tubes' }, { blackAndWhite: true, solution: true }]) {
    expect(refusal(() => parse(toPng(maze, look))).message).toContain('JSON');
  }
});

test.each([
  [{ ink: 'teal' }, 'ink must be black, white or a colour in hex'],
  [{ ink: '#fff' }, 'nothing would show'],
  [{ blackAndWhite: true, heat: true }, 'cannot take heat'],
])('%o is refused', (look, message) => expect(refusal(() => toSvg(small, look)).message).toContain(message));

test('zlib inflates runs of any length to the rows that they came from', async () => {
  const runs = fc.array(fc.tuple(fc.nat(255), fc.integer({ min: 1, max: 800 })), { minLength: 1 });
  await fc.assert(
    fc.property(runs, fc.integer({ min: 1, max: 900 }), (stretches, width) => {
      const values = stretches.flatMap(([value, length]) => Array(length).fill(value));
      const pixels = Uint8Array.from({ length: Math.ceil(values.length / width) * width }, (_, i) => values[i]);
      const filtered = [...pixels].flatMap((value, i) => [...(i % width ? [] : [2]), value - (pixels[i - width] ?? 0)]);
      expect(inflateSync(deflateRuns(pixels, width)).equals(Uint8Array.from(filtered))).toBe(true);
    }),
  );
});
