import { createCanvas } from '@napi-rs/canvas';
import { decodePicture } from '../../src/cli/pictures.ts';
import { readPixels } from '../../src/formats/picture/read.ts';
import { pixelsOf } from '../../src/formats/picture/route.ts';
import { generate, MazeError, moveGoal, moveStart, solve } from '../../src/index.ts';
import { randomStream } from '../../src/random/seed.ts';
import { traceWalls } from '../../src/space/outline.ts';

// Draws mazes as people bring them, and judges the reading of each against the maze that was drawn.

const KINDS = ['thin', 'thin', 'thin', 'block', 'block', 'hex', 'triangle', 'polar', 'by hand'];
const SPOILS = {
  caption: 0.35,
  frame: 0.2,
  arrows: 0.2,
  watermark: 0.15,
  specks: 0.3,
  margin: 0.15,
  grey: 0.15,
  negative: 0.12,
  floors: 0.15,
  marks: 0.3,
  resized: 0.35,
  shadow: 0.25,
  tilt: 0.3,
  perspective: 0.2,
  noise: 0.25,
  jpeg: 0.3,
};
const MARK_COLOURS = [
  ['#1faa3c', '#e02020'],
  ['#2040e0', '#ff0000'],
  ['#00c000', '#1030ff'],
];

function mazeOf(kind, random, seed, marked) {
  const size = () => 5 + random.below(14);
  const algorithm = random.pick(['backtracker', 'prim', 'kruskal', 'wilson']);
  const shape = {
    polar: { shape: 'polar', rings: 4 + random.below(6) },
    hex: { shape: 'hex' },
    triangle: { shape: 'triangle', width: 6 + size() },
  }[kind];
  const sizes = kind === 'polar' ? {} : { width: size(), height: size() };
  const maze = generate({ ...sizes, ...shape, algorithm, seed, walls: kind === 'block' ? 'block' : 'thin' });
  if (!marked) return maze;
  const { cells } = solve(maze);
  return cells.length < 10
    ? maze
    : moveGoal(moveStart(maze, cells[1 + random.below(2)]), cells.at(-2 - random.below(2)));
}

function drawWalls(context, maze, kind, between) {
  const cells = Int32Array.from({ length: maze.cellCount }, (_, cell) => cell);
  context.beginPath();
  if (kind === 'block') {
    for (const cell of cells)
      if (!maze.isOpen(cell)) context.rect(cell % maze.width, Math.floor(cell / maze.width), 1, 1);
    return context.fill();
  }
  const wobbles = new Map();
  const wobbled = (x, y) =>
    wobbles.getOrInsertComputed(`${x} ${y}`, () => [x + between(-0.15, 0.15), y + between(-0.15, 0.15)]);
  const hand = {
    moveTo: (x, y) => context.moveTo(...wobbled(x, y)),
    lineTo: (x, y) => context.lineTo(...wobbled(x, y)),
    closePath: () => context.closePath(),
  };
  if (kind !== 'by hand') traceWalls(maze, context, cells);
  else {
    for (const cell of cells) {
      const corners = maze.grid.corners(cell);
      for (const side of [0, 1, 2, 3].filter((each) => maze.hasWall(cell, each))) {
        hand.moveTo(corners[side].x, corners[side].y);
        hand.lineTo(corners[(side + 1) % 4].x, corners[(side + 1) % 4].y);
      }
    }
  }
  context.stroke();
}

function drawArrows(context, maze) {
  for (const { cell, side } of maze.openings) {
    const corners = maze.grid.corners(cell);
    const [a, b] = [corners[side], corners[(side + 1) % corners.length]];
    context.save();
    context.translate((a.x + b.x) / 2, (a.y + b.y) / 2);
    context.rotate(Math.atan2(b.y - a.y, b.x - a.x));
    context.beginPath();
    for (const point of [
      [0, -1.3],
      [0, -0.35],
      [-0.25, -0.65],
      [0, -0.35],
      [0.25, -0.65],
    ])
      context.lineTo(...point);
    context.lineWidth = 0.1;
    context.stroke();
    context.restore();
  }
}

/** The page, flat and evenly lit. `unit` is pixels a cell, and `margin` is in cells. */
function drawPage(maze, kind, has, random, between, unit, margin) {
  const { x: across, y: down } = maze.grid.extent;
  const canvas = createCanvas(Math.ceil((across + 2 * margin) * unit), Math.ceil((down + 2 * margin) * unit));
  const context = canvas.getContext('2d');
  const [paper, ink] = has.negative
    ? ['#14202c', '#eef']
    : [random.pick(['#fff', '#fff', '#f4ecd8']), has.grey ? '#999' : random.pick(['#000', '#000', '#223', '#123a8c'])];
  const fill = (fillStyle, ...box) => Object.assign(context, { fillStyle }).fillRect(...box);
  const write = (text, x, y, size, fillStyle) => {
    context.save();
    context.translate(x, y);
    context.scale(size / 40, size / 40);
    Object.assign(context, { fillStyle, font: '40px sans-serif' }).fillText(text, 0, 0);
    context.restore();
  };
  fill(has.margin ? '#333' : paper, 0, 0, canvas.width, canvas.height);
  context.setTransform(unit, 0, 0, unit, margin * unit, margin * unit);
  fill(paper, 1 - margin, 1 - margin, across + 2 * margin - 2, down + 2 * margin - 2);
  if (has.floors)
    for (let y = 0; y < down; y++) fill(`rgba(128,128,128,${(0.4 * y) / down})`, 0, y, across, Math.min(1, down - y));
  if (has.watermark) write('SAMPLE', 0, down / 2, across / 4, 'rgba(128,128,128,0.2)');
  Object.assign(context, {
    fillStyle: ink,
    strokeStyle: ink,
    lineCap: random.pick(['round', 'square']),
    lineJoin: 'round',
  });
  context.lineWidth = Math.max(1.3 / unit, between(0.06, kind === 'thin' ? 0.3 : 0.16));
  drawWalls(context, maze, kind, between);
  if (has.arrows) drawArrows(context, maze);
  Object.assign(context, { lineWidth: 0.1 });
  if (has.frame) context.strokeRect(1.4 - margin, 1.4 - margin, across + 2 * margin - 2.8, down + 2 * margin - 2.8);
  if (has.caption) {
    write('Maze no. 12', between(0, across / 3), -between(1.5, 1.9), between(0.6, 1.1), has.negative ? ink : '#000');
    write('page 7', across / 2, down + 2.2, 0.7, ink);
  }
  for (let i = 0; has.specks && i < 8; i++)
    fill(ink, between(-margin, across + margin), between(-margin, down + margin), 0.1, 0.1);
  for (const [i, fillStyle] of has.marks ? random.pick(MARK_COLOURS).entries() : []) {
    const { x, y } = maze.grid.centre([maze.start, maze.goals[0]][i]);
    Object.assign(context, { fillStyle }).beginPath();
    context.arc(x, y, kind === 'block' ? 0.45 : 0.27, 0, 2 * Math.PI);
    context.fill();
  }
  return canvas;
}

/** Photographs a page: tilted, in perspective, resized and unevenly lit. Gives the picture, and where a point goes. */
function photograph(page, has, between, zoom) {
  const { width: across, height: down } = page;
  const source = page.getContext('2d').getImageData(0, 0, across, down).data;
  const angle = has.tilt ? between(-0.14, 0.14) : 0;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [g, h] = [across, down].map((size) => (has.perspective ? between(-0.2, 0.2) / size : 0));
  const room = (has.perspective ? 1.15 : 1) * zoom;
  const [width, height] = [across + down * Math.abs(sin), down + across * Math.abs(sin)].map((size) =>
    Math.round(size * room),
  );
  const place = (x, y) => {
    const [u, v] = [x - across / 2, y - down / 2];
    const scale = zoom / (1 + g * u + h * v);
    return [width / 2 + scale * (u * cos - v * sin), height / 2 + scale * (u * sin + v * cos)];
  };
  const sourceAt = (x, y) => {
    const u = ((x - width / 2) * cos + (y - height / 2) * sin) / zoom;
    const v = ((y - height / 2) * cos - (x - width / 2) * sin) / zoom;
    const scale = 1 / (1 - g * u - h * v);
    const within = (at, size) => Math.max(0, Math.min(size - 1, Math.floor(at + size / 2)));
    return 4 * (within(v * scale, down) * across + within(u * scale, across));
  };
  const canvas = createCanvas(width, height);
  const image = canvas.getContext('2d').createImageData(width, height);
  const { data } = image;
  const samples = Math.max(2, Math.ceil(1 / zoom));
  const [dimX, dimY] = has.shadow ? [between(0, 0.35), between(0, 0.25)] : [0, 0];
  for (let at = 0, y = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      let [red, green, blue] = [0, 0, 0];
      for (let i = 0; i < samples * samples; i++) {
        const from = sourceAt(x + ((i % samples) + 0.5) / samples, y + (Math.floor(i / samples) + 0.5) / samples);
        red += source[from];
        green += source[from + 1];
        blue += source[from + 2];
      }
      const light = (1 - (dimX * x) / width - (dimY * y) / height) / (samples * samples);
      const noise = has.noise ? between(-7, 7) : 0;
      data[at] = red * light + noise;
      data[at + 1] = green * light + noise;
      data[at + 2] = blue * light + noise;
      data[at + 3] = 255;
    }
  }
  canvas.getContext('2d').putImageData(image, 0, 0);
  return { canvas, place };
}

/** A maze of any shape, spoiled in a random combination of ways, with its true route in pixels. */
export function spoiledPicture(seed) {
  const random = randomStream(seed, 'spoiled');
  const between = (least, most) => least + (random.below(10_000) / 10_000) * (most - least);
  const kind = random.pick(KINDS);
  const has = Object.fromEntries(Object.entries(SPOILS).map(([name, chance]) => [name, random.chance(chance)]));
  const maze = mazeOf(kind, random, seed, has.marks);
  const unit = kind === 'block' ? between(6, 14) : between(14, 28);
  const margin = has.frame || has.margin || has.caption ? 4 : between(1.5, 3);
  const leastCell = kind === 'block' ? (has.jpeg || has.marks ? 4 : 1.5) : kind === 'thin' ? 8 : 11;
  const zoom = has.resized ? between(leastCell / unit, 1.2) : 1;
  const { canvas, place } = photograph(drawPage(maze, kind, has, random, between, unit, margin), has, between, zoom);
  const route = solve(maze).cells.map((cell) => {
    const { x, y } = maze.grid.centre(cell);
    return place((x + margin) * unit, (y + margin) * unit);
  });
  const bytes = has.jpeg ? canvas.encodeSync('jpeg', 60 + random.below(35)) : canvas.encodeSync('png');
  const spoils = Object.keys(has).filter((name) => has[name]);
  return { bytes, route, maze, cell: unit * zoom, marked: has.marks, name: `${seed}: ${kind}, ${spoils.join(' ')}` };
}

function distanceToLine([x, y], line) {
  return line.reduce((least, [bx, by], i) => {
    const [ax, ay] = line[i - 1] ?? line[i];
    const along = Math.max(
      0,
      Math.min(1, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1)),
    );
    return Math.min(least, Math.hypot(ax + along * (bx - ax) - x, ay + along * (by - ay) - y));
  }, Infinity);
}

/** Whether two routes in pixels are the same: each stays near the other. One may reach out to the gaps at its ends. */
export function followsRoute(found, route, cell) {
  const reach = 0.72 * cell + 1;
  return (
    route.every((point) => distanceToLine(point, found) < reach) &&
    found.every((point) => distanceToLine(point, route) < reach + 0.4 * cell)
  );
}

/** `read`, `wrong`, or the reason for a refusal. */
export async function judge({ bytes, route, maze, cell, marked }) {
  try {
    const { maze: read, picture } = readPixels({ pixels: await decodePicture(bytes) }, {});
    const found = pixelsOf(read, picture, picture.way ?? solve(read)?.cells ?? []);
    const forwards = !marked || (found.length > 0 && distanceToLine(route[0], [found[0]]) < cell + 1);
    const counted = !picture.gridded || read.walls !== maze.walls || found.length === route.length;
    // A round maze's cells are up to twice as wide as they are deep, so a right route may pass further from their middles.
    const size = maze.shape === 'polar' ? 1.3 * cell : cell;
    return followsRoute(found, route, size) && forwards && counted ? 'read' : 'wrong';
  } catch (error) {
    if (error instanceof MazeError) return error.message;
    throw error;
  }
}
