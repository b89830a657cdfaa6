import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { KHRLightsPunctual } from '@gltf-transform/extensions';
import { convertIndexedToRgb, decode } from 'fast-png';
import validator from 'gltf-validator';
import { afterAll, describe, expect, test } from 'vitest';
import { parse, toGlb, toPdf, toPng, toSvg, toText, toTiled } from '../../src/formats/index.ts';
import { dungeon, generate, solve, toTiles } from '../../src/index.ts';
import { openCells } from '../arbitraries.ts';
import { layoutOf } from './mazes.ts';

const folder = mkdtempSync(join(tmpdir(), 'mazewright-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Writes files, runs a program on them, and gives what it printed. */
function run(files, program, ...args) {
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_RUNTIME_DIR: folder };
  return execFileSync(program, args, { cwd: folder, env, maxBuffer: 1e8 });
}

const rsvg = (svg) => run({ 'a.svg': svg }, 'rsvg-convert', 'a.svg', '--zoom', '2');
const poppler = (pdf, page = 1) =>
  run({ 'a.pdf': pdf }, 'pdftoppm', '-png', '-r', '72', '-f', page, '-l', page, 'a.pdf');
const textOf = (pdf) => String(run({ 'a.pdf': pdf }, 'pdftotext', '-enc', 'UTF-8', 'a.pdf', '-'));

/** Names each pixel `dark`, `blue`, `green`, `red` or `light`. */
function colours(bytes) {
  const image = decode(bytes);
  const [data, channels] = image.palette ? [convertIndexedToRgb(image), 3] : [image.data, image.channels];
  const at = (x, y) => {
    const i = (Math.floor(y) * image.width + Math.floor(x)) * channels;
    const [red, green, blue] = [data[i], data[i + 1], data[i + 2]];
    if (blue > red + 100) return 'blue';
    if (green > red + 100) return 'green';
    return red > green + 130 ? 'red' : Math.max(red, green, blue) < 110 ? 'dark' : 'light';
  };
  const centreOf = (name) => {
    const sum = { x: 0, y: 0, count: 0 };
    for (let y = 0; y < image.height; y++) {
      for (let x = 0; x < image.width; x++) {
        if (at(x, y) === name) Object.assign(sum, { x: sum.x + x + 0.5, y: sum.y + y + 0.5, count: sum.count + 1 });
      }
    }
    return sum.count ? { x: sum.x / sum.count, y: sum.y / sum.count } : undefined;
  };
  return { ...image, at, centreOf };
}

/** The colour at a place in the maze. The picture is located by its start and goal marks alone. */
function located(maze, picture) {
  const [start, goal] = [maze.start, maze.goals[0]].map((cell) => maze.grid.centre(cell));
  const [green, red] = [picture.centreOf('green'), picture.centreOf('red')];
  const scale = Math.hypot(red.x - green.x, red.y - green.y) / Math.hypot(goal.x - start.x, goal.y - start.y);
  return ({ x, y }) => picture.at(green.x + (x - start.x) * scale, green.y + (y - start.y) * scale);
}

function middleOfSide(grid, cell, side) {
  const corners = grid.corners(cell);
  const [from, to] = [corners[side], corners[(side + 1) % corners.length]];
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const arc = grid.arc(cell, side);
  if (!arc) return middle;
  const stretch = arc.radius / Math.hypot(middle.x - arc.centre.x, middle.y - arc.centre.y);
  return {
    x: arc.centre.x + (middle.x - arc.centre.x) * stretch,
    y: arc.centre.y + (middle.y - arc.centre.y) * stretch,
  };
}

/** The middle of each open side of a cell. */
const doorways = (maze, cell) =>
  maze.grid.corners(cell).flatMap((_, side) => (maze.hasLink(cell, side) ? [middleOfSide(maze.grid, cell, side)] : []));

const SHAPED = {
  square: generate({ width: 7, height: 5, seed: 1 }),
  hex: generate({ shape: 'hex', width: 6, height: 5, seed: 2 }),
  triangle: generate({ shape: 'triangle', width: 9, height: 4, seed: 3 }),
  polar: generate({ shape: 'polar', rings: 5, seed: 4 }),
};

describe.each([
  ['an SVG in rsvg-convert', (maze, options) => rsvg(toSvg(maze, options))],
  ['a PDF in pdftoppm', async (maze, options) => poppler(await toPdf(maze, options))],
  ['a PNG', (maze, options) => toPng(maze, { ...options, scale: 40 })],
])('%s', (_, render) => {
  test.each(Object.entries(SHAPED))(
    'has the walls of a %s maze, the same with and without its solution',
    async (__, maze) => {
      const route = solve(maze).cells.slice(1, -1);
      for (const solution of [false, true]) {
        const colourAt = located(maze, colours(await render(maze, { solution })));
        const sides = openCells(maze).flatMap((cell) => maze.grid.corners(cell).map((___, side) => [cell, side]));
        const drawn = sides.map(([cell, side]) => colourAt(middleOfSide(maze.grid, cell, side)) === 'dark');
        expect(drawn).toEqual(sides.map(([cell, side]) => maze.hasWall(cell, side)));
        // In a round maze the route keeps to arcs and spokes, and may turn before it reaches a cell's middle.
        const places = (cell) => [maze.grid.centre(cell), ...(maze.shape === 'polar' ? doorways(maze, cell) : [])];
        const isBlue = (cell) => places(cell).some((place) => colourAt(place) === 'blue');
        expect(openCells(maze).filter((cell) => ![maze.start, ...maze.goals].includes(cell) && isBlue(cell))).toEqual(
          solution ? route.toSorted((a, b) => a - b) : [],
        );
      }
    },
  );
});

test('an SVG is sized in millimetres, and what rsvg-convert draws of it can be read back', () => {
  for (const walls of ['thin', 'block']) {
    const maze = generate({ width: 12, height: 9, walls, seed: 8 });
    expect(toSvg(maze)).toMatch(/^<svg [^>]*width="[\d.]+mm" height="[\d.]+mm"/);
    expect(layoutOf(parse(rsvg(toSvg(maze, { solution: true }))))).toEqual(layoutOf(maze));
  }
});

test('a booklet has its mazes with their seeds, and then their solutions, on the paper asked for', async () => {
  const mazes = [7, 8].map((seed) => generate({ width: 6, height: 8, seed }));
  const pdf = await toPdf(mazes, { paper: 'letter', title: 'Tuesday' });
  const pages = [1, 2, 3, 4].map((page) => colours(poppler(pdf, page)));
  expect(pages.map((page) => Boolean(page.centreOf('blue')))).toEqual([false, false, true, true]);
  expect([pages[0].width, pages[0].height]).toEqual([612, 792]);
  expect(
    textOf(pdf)
      .match(/(Maze|Solution|Seed:) \d/g)
      .join(),
  ).toBe('Maze 1,Seed: 7,Maze 2,Seed: 8,Solution 1,Seed: 7,Solution 2,Seed: 8');
  expect(await toPdf(mazes, { paper: 'letter', title: 'Tuesday' })).toEqual(pdf);
});

test.each(['Łódź 迷路', ' two  spaces ', '(a) \\ b?', 'tab\there 🙂', 'long seed '.repeat(20)])(
  'the seed %j, as printed, makes the same maze',
  async (seed) => {
    const maze = generate({ width: 8, height: 8, seed });
    const printed = textOf(await toPdf(maze))
      .replace(/[\n\f]/g, '')
      .replace('Seed: ', '');
    expect(generate({ width: 8, height: 8, seed: printed }).linkBits).toEqual(maze.linkBits);
  },
);

test('titles and seeds stay text', async () => {
  const markup = '</text><rect width="999" height="999"/>&"\') Tj \0\n###';
  const maze = generate({ width: 4, height: 4, seed: markup });
  const svg = toSvg(maze, { title: markup });
  expect(svg.match(/<rect/g)).toHaveLength(1);
  expect(colours(rsvg(svg)).at(1, 1)).toBe('light');
  expect(textOf(await toPdf(maze, { title: markup }))).toContain('</text><rect');
  expect(layoutOf(parse(toText(maze, { title: markup })))).toEqual(layoutOf(maze));
  expect(parse(toPng(maze, { title: `${markup}Ж` })).seed).toBe(markup);
  expect(
    JSON.parse(toTiled(maze, { title: markup }).map)
      .properties.slice(0, 2)
      .map(({ value }) => value),
  ).toEqual([markup, markup]);
});

test.each([
  ['a thin-walled maze', SHAPED.square],
  ['a maze of storeys', generate({ width: 5, height: 3, storeys: 2, walls: 'block', seed: 2 })],
  ['a dungeon', dungeon({ seed: 3, slots: [2, 1] })],
])('tmxrasterizer draws %s tile for tile', (_, maze) => {
  const { map, image, imageName } = toTiled(maze);
  run({ 'a.tmj': map, [imageName]: image }, 'tmxrasterizer', 'a.tmj', 'a.png');
  const picture = colours(readFileSync(join(folder, 'a.png')));
  const { width, height, tiles } = toTiles(maze, { storey: 0 });
  expect([picture.width, picture.height]).toEqual([16 * width, 16 * height]);
  expect(tiles.map((__, i) => picture.at(16 * (i % width) + 1, 16 * Math.floor(i / width) + 1) === 'dark')).toEqual(
    tiles,
  );
  const { x, y } = maze.pointOf(maze.start);
  expect(picture.at(...[x, y].map((at) => 16 * (maze.walls === 'thin' ? 2 * at + 1 : at) + 8))).toBe('green');
});

test.each([
  ...Object.entries(SHAPED),
  ['storeyed', generate({ width: 20, height: 4, storeys: 2, walls: 'block', seed: 2 })],
  ['dungeon', dungeon({ seed: 3 })],
  ['woven', generate({ width: 7, height: 7, weave: 1, seed: 3 })],
])('a %s model is valid glTF, and its faces wind as their normals point', async (_, maze) => {
  const bytes = await toGlb(maze, { title: 'A "maze"' });
  const { issues } = await validator.validateBytes(bytes);
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
  const root = (await new NodeIO().registerExtensions([KHRLightsPunctual]).readBinary(bytes)).getRoot();
  const facing = root
    .listMeshes()
    .filter((mesh) => !mesh.getName().endsWith('-colonly'))
    .flatMap((mesh) => mesh.listPrimitives())
    .flatMap((primitive) => {
      const indices = primitive.getIndices().getArray();
      const of = (name, i) => primitive.getAttribute(name).getElement(indices[i], []);
      return Array.from({ length: indices.length / 3 }, (__, triangle) => {
        const [a, b, c] = [0, 1, 2].map((corner) => of('POSITION', 3 * triangle + corner));
        const [u, v] = [b, c].map((point) => point.map((value, axis) => value - a[axis]));
        const cross = [0, 1, 2].map((i) => u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3]);
        return of('NORMAL', 3 * triangle).reduce((sum, value, axis) => sum + value * cross[axis], 0);
      });
    });
  expect(facing.length).toBeGreaterThan(openCells(maze).length);
  expect(facing.filter((dot) => dot < -1e-5)).toEqual([]);
  const { x, y } = maze.grid.centre(maze.start);
  expect(
    root
      .listNodes()
      .find((node) => node.getName() === 'Start')
      .getTranslation(),
  ).toEqual([3.2 * x, 0, 3.2 * y]);
});
