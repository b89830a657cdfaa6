import { BLOCK, OPEN, type Walls } from '../../maze/maze.ts';
import { clamp } from '../../options/clamp.ts';
import type { Figure, Page } from './find-figures.ts';
import { type Ruling, rulingsOf } from './rulings.ts';
import { type Straightened, straighten } from './straighten.ts';
import { isWalled, type TileGrid } from './tiles-to-maze.ts';

/** A column or row of tiles, from one sample to another. */
type Band = readonly [number, number];

interface Axis {
  readonly walls: Walls;
  readonly bands: readonly Band[];
}

/** Thin walls have rooms at least this many times as wide. Anything stouter is read as blocks. */
const THIN_RATIO = 1.5;
const LEAST_EXPLAINED = 0.92;
/** A tile that is neither clearly wall nor clearly floor. One is enough to reject a grid. */
const DOUBTFUL = 9;

const middleOf = ([from, to]: Band) => (from + to) / 2;
/** Narrower at each end by a share of its width. */
const inset = ([from, to]: Band, share: number): Band => [from + share * (to - from), to - share * (to - from)];

function axisOf(
  { pitch, phase, wall }: Ruling,
  length: number,
  margin: number,
  stroke: number,
  passage: number,
): Axis | undefined {
  const single = stroke > 0.75 * pitch;
  // Blur makes blocks of ink a little wider or narrower than blocks of paper.
  const excess = single ? wall - pitch * Math.round(wall / pitch) : wall - pitch / 2;
  const thin = !single && pitch - wall >= THIN_RATIO * wall;
  const bands: Band[] = [];
  const size = single ? pitch : pitch / 2;
  if (!thin && size < 0.72 * Math.min(stroke, passage)) return undefined;
  for (let from = phase - pitch; from < length; from += thin ? pitch : size) {
    if (thin) bands.push([from, from + wall], [from + wall, from + pitch]);
    else bands.push([from + excess / 2, from + excess / 2 + size]);
  }
  const slack = thin ? pitch / 4 : 0;
  const inside = (band: Band, i: number) =>
    !(thin && i % 2) && middleOf(band) > margin - slack && middleOf(band) < length - margin + slack;
  const kept = bands.slice(bands.findIndex(inside), bands.findLastIndex(inside) + 1);
  if (kept.length < 5 || Math.abs(excess) > (thin ? pitch : size / 2)) return undefined;
  const leftOver = Math.max(kept[0][0] - margin, length - margin - kept[kept.length - 1][1]);
  return leftOver < 0.6 * pitch ? { walls: thin ? 'thin' : 'block', bands: kept } : undefined;
}

/** For each step along a rectangle, the darkest sample across it. Steps that a mark hides are left out. */
function darkestAlong(
  { width, height, darkness, hidden }: Straightened,
  xs: Band,
  ys: Band,
  upright: boolean,
): number[] {
  const samples = ([from, to]: Band, size: number) => {
    const first = clamp(Math.round(from), 0, size - 1);
    return [first, clamp(Math.round(to), first + 1, size)];
  };
  const [[left, right], [top, bottom]] = [samples(xs, width), samples(ys, height)];
  const [steps, stride, count, across] = upright
    ? [bottom - top, width, right - left, 1]
    : [right - left, 1, bottom - top, width];
  const found: number[] = [];
  for (let step = 0; step < steps; step++) {
    let [darkest, covered] = [0, 0];
    for (let i = 0, at = top * width + left + step * stride; i < count; i++, at += across) {
      darkest = Math.max(darkest, darkness[at]);
      covered += hidden[at];
    }
    if (2 * covered < count) found.push(darkest);
  }
  return found;
}

const shareAbove = (values: readonly number[], least: number) =>
  values.filter((value) => value >= least).length / (values.length || 1);

/** Reads the middle of a block, which must be clearly dark or clearly light. */
function blockAt(view: Straightened, threshold: number, xs: Band, ys: Band): number {
  const rows = [0.35, 0.5, 0.65].map((share) => ys[0] + share * (ys[1] - ys[0]) - 0.5);
  const values = rows.flatMap((y) => darkestAlong(view, inset(xs, 0.3), [y, y + 1], false));
  const mean = values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
  if (mean < 0.92 * threshold && shareAbove(values, threshold) <= 0.35) return OPEN;
  return mean > 1.08 * threshold && shareAbove(values, threshold) >= 0.65 ? BLOCK : DOUBTFUL;
}

/** A wall runs the whole length of its side. A faint line along it, or half a line, is in doubt. */
function wallAt(view: Straightened, threshold: number, line: Band, side: Band, upright: boolean): number {
  const reach = (side[1] - side[0]) / 5;
  const [across, along]: Band[] = [[line[0] - reach, line[1] + reach], inset(side, 0.18)];
  const values = upright ? darkestAlong(view, across, along, true) : darkestAlong(view, along, across, false);
  const inked = shareAbove(values, threshold);
  if (values.length < (along[1] - along[0]) / 4) return OPEN;
  if (inked >= 0.85 || (inked >= 0.5 && shareAbove(values, 0.75 * threshold) === 1)) return BLOCK;
  return inked <= 0.45 && shareAbove(values, 0.65 * threshold) < 0.8 ? OPEN : DOUBTFUL;
}

/** A room may hold a speck or a letter. Ink right across it is either a solid cell or a wall that the grid has missed. */
function roomAt(view: Straightened, threshold: number, xs: Band, ys: Band): number {
  const crossed = [true, false].map(
    (upright) => shareAbove(darkestAlong(view, inset(xs, 0.22), inset(ys, 0.22), upright), threshold) > 0.9,
  );
  if (!crossed.includes(true)) return OPEN;
  const quarters = (band: Band): Band[] => [
    [band[0], middleOf(band)],
    [middleOf(band), band[1]],
  ];
  const solid = quarters(xs).every((x) => quarters(ys).every((y) => blockAt(view, threshold, x, y) === BLOCK));
  return solid ? BLOCK : DOUBTFUL;
}

/** How much of the ink near the corners of blocks is as their middles say. A grid of the wrong pitch fails here. */
function shareExplained(
  { width, darkness }: Straightened,
  threshold: number,
  xs: readonly Band[],
  ys: readonly Band[],
  tiles: Uint8Array,
): number {
  const [columns, rows] = [xs, ys].map((bands) => bands.flatMap((band) => inset(band, 0.2)).map(Math.floor));
  let agreeing = 0;
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < columns.length; x++) {
      agreeing += +(+(darkness[rows[y] * width + columns[x]] >= threshold) === tiles[(y >> 1) * xs.length + (x >> 1)]);
    }
  }
  return agreeing / (4 * tiles.length);
}

function readBlocks(
  view: Straightened,
  threshold: number,
  xs: readonly Band[],
  ys: readonly Band[],
): Uint8Array | undefined {
  const tiles = new Uint8Array(xs.length * ys.length);
  for (let tile = 0; tile < tiles.length; tile++) {
    tiles[tile] = blockAt(view, threshold, xs[tile % xs.length], ys[Math.floor(tile / xs.length)]);
    if (tiles[tile] === DOUBTFUL) return undefined;
  }
  return shareExplained(view, threshold, xs, ys, tiles) >= LEAST_EXPLAINED ? tiles : undefined;
}

function readThinWalls(
  view: Straightened,
  threshold: number,
  xs: readonly Band[],
  ys: readonly Band[],
): Uint8Array | undefined {
  const width = xs.length;
  const tiles = new Uint8Array(width * ys.length);
  // The two ends may each hold an arrow or a large letter.
  let spareRooms = tiles.length > 80 ? 2 : 0;
  for (let tile = 0; tile < tiles.length; tile++) {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    if (x & y & 1) tiles[tile] = roomAt(view, threshold, xs[x], ys[y]);
    else if (y & 1) tiles[tile] = wallAt(view, threshold, xs[x], ys[y], true);
    else if (x & 1) tiles[tile] = wallAt(view, threshold, ys[y], xs[x], false);
    if (tiles[tile] !== DOUBTFUL) continue;
    if (!(x & y & 1) || spareRooms-- === 0) return undefined;
    tiles[tile] = OPEN;
  }
  for (let y = 0; y < ys.length; y += 2) {
    for (let x = 0, post = y * width; x < width; x += 2, post += 2) {
      tiles[post] = +[post - width, post + width, x > 0 ? post - 1 : -1, x < width - 1 ? post + 1 : -1].some(
        (wall) => tiles[wall],
      );
    }
  }
  return tiles;
}

/** The middle of a band. A fraction of an index lies between two middles. */
function placeAlong(bands: readonly Band[], index: number): number {
  const first = clamp(Math.floor(index), 0, bands.length - 2);
  return middleOf(bands[first]) + (index - first) * (middleOf(bands[first + 1]) - middleOf(bands[first]));
}

function gridOf(
  view: Straightened,
  threshold: number,
  walls: Walls,
  xs: readonly Band[],
  ys: readonly Band[],
): TileGrid | undefined {
  const tiles = (walls === 'thin' ? readThinWalls : readBlocks)(view, threshold, xs, ys);
  if (!tiles) return undefined;
  const [width, height] = [xs.length, ys.length];
  const isSide = (tile: number) => ((tile % width) + Math.floor(tile / width)) % 2 === 1;
  if (walls === 'thin' && tiles.every((fill, tile) => fill === BLOCK || !isSide(tile))) {
    // Lines round every cell are graph paper, and the filled cells are the walls.
    const [columns, rows] = [xs, ys].map((bands) => bands.filter((_, i) => i % 2));
    return Math.min(columns.length, rows.length) > 2 ? gridOf(view, threshold, 'block', columns, rows) : undefined;
  }
  const pitch = Math.max(...[xs, ys].map((bands) => middleOf(bands[2]) - middleOf(bands[0]))) / view.zoom;
  return { width, height, tiles, walls, pitch, pointOf: (x, y) => view.toPage(placeAlong(xs, x), placeAlong(ys, y)) };
}

/** The square grid that explains a figure's ink, if one does. */
export function fitGrid(page: Page, figure: Figure): TileGrid | undefined {
  const view = straighten(page, figure);
  if (!view) return undefined;
  const [passage, wall] = [figure.passage * view.zoom, figure.wall * view.zoom];
  const [least, most] = [Math.max(3, 0.6 * passage), 2.5 * (passage + wall)];
  const [columns, rows] = [view.width, view.height].map((length, i) =>
    rulingsOf(view, page.threshold, i === 0, least, most).flatMap(
      (ruling) => axisOf(ruling, length, view.margin, wall, passage) ?? [],
    ),
  );
  for (const across of columns) {
    for (const down of rows.filter(({ walls }) => walls === across.walls)) {
      const grid = gridOf(view, page.threshold, across.walls, across.bands, down.bands);
      if (grid && isWalled(grid)) return grid;
    }
  }
  return undefined;
}
