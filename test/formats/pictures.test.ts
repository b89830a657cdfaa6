import { createCanvas, loadImage } from '@napi-rs/canvas';
import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { decodePicture } from '../../src/cli/pictures.ts';
import { parse, toJson, toPng, toSvg, toText } from '../../src/formats/index.ts';
import { generate, Maze, solve, toTiles } from '../../src/index.ts';
import { traceWalls } from '../../src/space/outline.ts';
import { mazewright, read, write } from '../cli/run-command.ts';
import { refusal } from '../reference.ts';
import { layoutOf } from './mazes.ts';
import { followsRoute, judge, spoiledPicture } from './spoiled-pictures.ts';

const maze = generate({ width: 9, height: 7, seed: 2 });
const CELL = 20;

/** A white page, with mazes drawn at places given in cells. */
function page(width, height, ...placed) {
  const canvas = createCanvas(width * CELL, height * CELL);
  const context = canvas.getContext('2d');
  Object.assign(context, { fillStyle: '#fff', lineWidth: 0.12, lineCap: 'square' }).fillRect(
    0,
    0,
    canvas.width,
    canvas.height,
  );
  for (const [each, x, y] of placed) {
    context.setTransform(CELL, 0, 0, CELL, x * CELL, y * CELL);
    context.beginPath();
    traceWalls(
      each,
      context,
      new Int32Array(each.cellCount).map((_, cell) => cell),
    );
    context.stroke();
  }
  return { canvas, context, pixels: () => context.getImageData(0, 0, canvas.width, canvas.height) };
}
const solved = async (name, flags = '') => JSON.parse((await mazewright(`solve @${name} --json${flags}`)).stdout);

test('a spoiled picture of any shape gives its true route or a refusal, and nearly always the route', async () => {
  const first = 100 * Number(process.env.PROPERTY_SEED ?? 0) + 1;
  const outcomes = [];
  for (let seed = first; seed < first + 40; seed++) {
    const picture = spoiledPicture(seed);
    outcomes.push(await judge(picture));
    expect(outcomes.at(-1), picture.name).not.toBe('wrong');
  }
  expect(outcomes.filter((outcome) => outcome === 'read').length).toBeGreaterThanOrEqual(38);
});

test.each(['png', 'jpeg', 'webp', 'gif'])('a %s is solved, and is a mask', async (format) => {
  const { canvas } = page(13, 11, [maze, 2, 2]);
  write('maze', await canvas.encode(format));
  const { length, pixels } = await solved('maze');
  const middles = solve(maze).cells.map((cell) => Object.values(maze.grid.centre(cell)).map((at) => (at + 2) * CELL));
  expect([length, followsRoute(pixels, middles, CELL / 4)]).toEqual([solve(maze).length, true]);
  expect((await mazewright('generate --mask @maze --invert --size 9 --seed 1')).status).toBe(0);
});

test('our own SVG reads back, and so does a drawing whose units are cells', async () => {
  write('ours.svg', toSvg(maze, { title: 'Rainy day', solution: true }));
  write('tiny.svg', toSvg(maze).replace(/width="\S+mm" height="\S+mm"/, 'width="12" height="10"'));
  for (const name of ['ours.svg', 'tiny.svg']) expect((await mazewright(`convert @${name}`)).stdout).toBe(toText(maze));
});

test("a photograph's orientation is honoured", async () => {
  const jpeg = await page(13, 11, [maze, 2, 2]).canvas.encode('jpeg');
  const quarterTurn = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  const turned = parse(await decodePicture(Buffer.concat([jpeg.subarray(0, 2), quarterTurn, jpeg.subarray(2)])));
  expect([turned.width, turned.height, solve(turned).length]).toEqual([7, 9, solve(maze).length]);
});

test('solve draws on the original, and counts pixels where there is no grid', async () => {
  const { canvas, context } = page(16, 14, [generate({ shape: 'hex', width: 7, height: 6, seed: 1 }), 2, 2]);
  Object.assign(context, { fillStyle: '#804000' }).resetTransform();
  context.fillRect(0, 0, 4, 4);
  write('hex.png', await canvas.encode('png'));
  const { length, path, pixels } = await solved('hex.png', ' -o @solved.png');
  expect(path.slice(1).every(([x, y], i) => Math.abs(x - path[i][0]) + Math.abs(y - path[i][1]) === 1)).toBe(true);
  const { width, data } = await decodePicture(read('solved.png'));
  const colourAt = ([x, y]) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
  expect([length, width, colourAt([1, 1]), colourAt(pixels[20])]).toEqual([
    path.length - 1,
    canvas.width,
    [128, 64, 0],
    [59, 130, 255],
  ]);
});

test('with several mazes on a page, the user chooses', () => {
  const other = generate({ width: 8, height: 8, seed: 3 });
  const pixels = page(25, 12, [other, 14, 1], [maze, 2, 2]).pixels();
  expect(refusal(() => parse(pixels)).message).toMatch(/has 2 mazes.*--maze 1/);
  expect([1, 2].map((number) => layoutOf(parse(pixels, { maze: number })))).toEqual([maze, other].map(layoutOf));
});

test('a third gap is refused, and the advice settles it', () => {
  const { context, pixels } = page(13, 11, [maze, 2, 2]);
  context.fillRect(-0.1, 3.1, 0.2, 0.8);
  expect(refusal(() => parse(pixels())).message).toMatch(/3 gaps.*--entry X,Y --exit X,Y/);
  expect(layoutOf(parse(pixels(), { entry: [50, 50], exit: [210, 170] }))).toEqual(layoutOf(maze));
});

test('a page with no maze is refused, never read at a pixel a cell', () => {
  const { context, pixels } = page(20, 12);
  Object.assign(context, { fillStyle: '#000', font: '28px sans-serif', lineWidth: 2 }).strokeRect(5, 5, 390, 230);
  for (const y of [50, 100, 150]) context.fillText('Dear reader, no maze here', 20, y);
  expect(refusal(() => parse(pixels())).code).toMatch(/-file$/);
});

test('light blocks on a dark ground are walls', () => {
  const blocks = generate({ width: 9, height: 7, walls: 'block', seed: 2 });
  const { width, tiles } = toTiles(blocks);
  const { context, pixels } = page(12, 10);
  Object.assign(context, { fillStyle: '#000' }).fillRect(0, 0, 240, 200);
  context.fillStyle = '#fff';
  for (const [i, wall] of tiles.entries())
    if (wall) context.fillRect(20 + 10 * (i % width), 20 + 10 * Math.floor(i / width), 10, 10);
  expect(layoutOf(parse(pixels()))).toEqual(layoutOf(blocks));
});

test.each([1.1, 1.3, 1.6, 2.4])('a picture of a pixel a block is read after a smooth enlargement by %f', (zoom) => {
  const blocks = generate({ width: 20, height: 15, walls: 'block', seed: 5 });
  const { width, height, tiles } = toTiles(blocks);
  const [sharp, blurred] = [1, zoom].map((scale) =>
    createCanvas(Math.round(width * scale), Math.round(height * scale)),
  );
  for (const [i, wall] of tiles.entries()) {
    Object.assign(sharp.getContext('2d'), { fillStyle: wall ? '#000' : '#fff' }).fillRect(
      i % width,
      Math.floor(i / width),
      1,
      1,
    );
  }
  blurred.getContext('2d').drawImage(sharp, 0, 0, blurred.width, blurred.height);
  expect(layoutOf(parse(blurred.encodeSync('png')))).toEqual(layoutOf(blocks));
});

test('ends that are only letters are asked for, and not guessed', () => {
  const { context, pixels } = page(13, 11, [new Maze({ ...maze, openings: [] }), 2, 2]);
  expect(layoutOf(parse(pixels()))).toEqual(layoutOf(maze));
  Object.assign(context, { fillStyle: '#000', font: '14px sans-serif' }).resetTransform();
  context.fillText('S', 5.3 * CELL, 4.75 * CELL);
  expect(refusal(() => parse(pixels())).message).toContain('--entry');
});

test('marks repainted in our own picture win over its note', () => {
  const image = decode(toPng(maze));
  const { margin, scale } = JSON.parse(image.text.Mazewright);
  const rowOf = (x, y) => (margin + y * scale + 4) * image.width + margin + x * scale + 4;
  for (let y = 0; y < scale - 6; y++) {
    const [from, to] = [rowOf(8, 6), rowOf(3, 2)].map((at) => at + y * image.width);
    image.data.copyWithin(to, from, from + scale - 6).fill(0, from, from + scale - 6);
  }
  expect(parse(encode(image)).goals).toEqual([maze.cellAt(3, 2)]);
});

test('our own picture of a round maze is solved to its centre', async () => {
  const round = generate({ shape: 'polar', rings: 5, seed: 1 });
  write('round.png', toPng(round));
  const { width } = await loadImage(read('round.png'));
  expect(Math.hypot(...(await solved('round.png')).pixels.at(-1).map((at) => at - width / 2))).toBeLessThan(8);
  expect(toJson(round)).toContain('"goals": [[0,0]]');
});

test('a picture past the limit is refused by its header', async () => {
  write('huge.gif', Buffer.from('GIF89a\xff\xff\xff\xff\0\0\0', 'latin1'));
  expect((await mazewright('solve @huge.gif')).stderr).toContain('65535 by 65535 is over the limit');
});
