import type { Walls } from '../../maze/maze.ts';
import type { Tiles } from '../../options/declare.ts';
import { greatestCommonDivisor } from '../divisor.ts';

/** The columns and rows of pixels at which to read a picture's tiles. */
export interface Sampling {
  readonly walls: Walls;
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

/** A range of pixels on one axis, from its first to just past its last. */
type Span = readonly [number, number];
type Pair<T> = readonly [T, T];

/** A thin wall's rooms are at least this many times as wide as it is. Anything stouter is read as blocks. */
const THIN_RATIO = 2.5;

/** The box around the ink if that is an outer wall, and otherwise the whole picture: its edges may be floor. */
function frameOf({ width, height, tiles }: Tiles): Pair<Span> {
  const top = Math.floor(tiles.indexOf(1) / width);
  const bottom = Math.floor(tiles.lastIndexOf(1) / width);
  let [left, right] = [width, 0];
  for (let y = top; y <= bottom && (left > 0 || right < width - 1); y++) {
    const row = tiles.subarray(y * width, (y + 1) * width);
    if (!row.includes(1)) continue;
    left = Math.min(left, row.indexOf(1));
    right = Math.max(right, row.lastIndexOf(1));
  }
  let inked = 0;
  for (let x = left; x <= right; x++) inked += tiles[top * width + x] + tiles[bottom * width + x];
  for (let y = top; y <= bottom; y++) inked += tiles[y * width + left] + tiles[y * width + right];
  const middle = ((top + bottom) >> 1) * width;
  const walled = inked > right - left + bottom - top + 2 && tiles.subarray(middle + left, middle + right).includes(0);
  return walled
    ? [
        [left, right + 1],
        [top, bottom + 1],
      ]
    : [
        [0, width],
        [0, height],
      ];
}

/** Whether the middle row has many walls and floors one pixel wide, which settles the scale without a search. */
function isFineGrained({ width, height, tiles }: Tiles): boolean {
  const lone = [0, 0];
  for (let at = (height >> 1) * width + 1, end = at + width - 2; at < end; at++) {
    if (tiles[at] !== tiles[at - 1] && tiles[at] !== tiles[at + 1]) lone[tiles[at]]++;
  }
  return Math.min(...lone) > width / 32 + 8;
}

/** A picture's columns, or its rows. */
interface Axis {
  readonly span: Span;
  /** How much ink each has. */
  readonly ink: Int32Array;
  /** How many pixels differ from those in the one before. */
  readonly edges: Int32Array;
}

function axesOf({ width, tiles }: Tiles, frame: Pair<Span>): Axis[] {
  const [[left, right], [top, bottom]] = frame;
  const axes = frame.map((span) => ({ span, ink: new Int32Array(span[1]), edges: new Int32Array(span[1]) }));
  const [columns, rows] = axes;
  for (let y = top; y < bottom; y++) {
    for (let x = left, at = y * width + left; x < right; x++, at++) {
      columns.ink[x] += tiles[at];
      rows.ink[y] += tiles[at];
      columns.edges[x] += tiles[at] ^ (x > left ? tiles[at - 1] : 0);
      rows.edges[y] += tiles[at] ^ (y > top ? tiles[at - width] : 0);
    }
  }
  return axes;
}

/** The bands between edges, passing over any edge that has a stronger one within `blur` pixels. */
function bandsOf({ span: [first, end], edges }: Axis, blur: number): Span[] {
  const outshone = (at: number) =>
    edges.subarray(Math.max(0, at - blur), at + blur + 1).some((near) => near > edges[at]);
  const bands: Span[] = [];
  for (let from = first, at = first + 1; at <= end; at++) {
    if (at < end && (edges[at] === 0 || at - from <= blur || end - at <= blur || outshone(at))) continue;
    bands.push([from, at]);
    from = at;
  }
  return bands;
}

const sizeOf = ([from, to]: Span) => to - from;
const least = (sizes: number[]) => sizes.reduce((a, b) => Math.min(a, b), Infinity);

/** The middles of `count` equal parts of a span. */
function middles([from, to]: Span, count: number): number[] {
  return Array.from({ length: count }, (_, i) => Math.floor(from + ((i + 0.5) * (to - from)) / count));
}

/** The outer wall's thickness: how far in from the frame the ink stays heavy. */
function outerWallOf({ span: [first, end], ink }: Axis): number {
  const heaviest = ink.subarray(first, first + 2).reduce((a, b) => Math.max(a, b));
  let at = first + 1;
  while (at < end && 1.25 * ink[at] > heaviest) at++;
  return at - first;
}

/** Where to read an axis that has so many rooms, if all its edges lie on the walls between them. */
function thinSamples(axis: Axis, bands: readonly Span[], wall: number, rooms: number): number[] | undefined {
  const { span, ink, edges } = axis;
  const pitch = (sizeOf(span) - wall) / rooms;
  const reach = wall / 2 + Math.min(1 + wall / 4, pitch / 8);
  const line = (i: number) => span[0] + wall / 2 + i * pitch;
  const onWall = (at: number) => Math.abs(at - line(Math.round((at - line(0)) / pitch))) <= reach;
  const isSpeck = (at: number) => edges[at] < wall - 1;
  if (rooms < 1 || pitch - wall < THIN_RATIO * wall || !bands.every(([from]) => isSpeck(from) || onWall(from)))
    return undefined;
  // A wall of one pixel may lie a pixel off its line, so it is read where the ink is heaviest.
  const inkiest = (at: number) => [at - 1, at + 1].reduce((best, near) => (ink[near] > ink[best] ? near : best), at);
  return Array.from({ length: 2 * rooms + 1 }, (_, i) =>
    i & 1 ? Math.floor(line(i / 2)) : inkiest(Math.floor(line(i / 2))),
  );
}

/** Evenly spaced lines, far thinner than the rooms between them. */
function fitThinWalls(axes: Axis[], bands: Span[][], wall: number): Sampling | undefined {
  const wide = bands.map((each) => each.map(sizeOf).filter((size) => size > 2 * wall));
  const pitch = least(wide.flat()) + wall;
  const [xs, ys] = axes.map((axis, i) => {
    const rooms = wide[i].reduce((sum, size) => sum + Math.round((size + wall / 2) / pitch), 0);
    return thinSamples(axis, bands[i], wall, rooms);
  });
  return xs && ys && { walls: 'thin', xs, ys };
}

/** Blocks of one size that is not a whole number of pixels. Only a busy picture can show that. */
function fitBlocks(axes: Span[][], wall: number): Sampling | undefined {
  const sizes = axes.flat().map(sizeOf);
  const unit = sizes.toSorted((a, b) => a - b)[sizes.length >> 1];
  const single = sizes.filter((size) => Math.abs(size - unit) <= Math.max(1, unit / 4));
  if (least(sizes) < 2 || unit < 0.7 * wall || sizes.length < 10 || single.length < 0.8 * sizes.length)
    return undefined;
  const mean = single.reduce((sum, size) => sum + size) / single.length;
  const [xs, ys] = axes.map((bands) => bands.flatMap((band) => middles(band, Math.round(sizeOf(band) / mean))));
  return { walls: 'block', xs, ys };
}

/**
 * Finds the cells in a picture of ink (1) and paper (0): thin walls, or blocks of any size. A picture that fits neither
 * is read at one pixel a cell, which keeps every route. `pixels` gives the size of the blocks instead.
 */
export function findGrid(ink: Tiles, pixels?: number): Sampling {
  const frame = frameOf(ink);
  const blocksOf = (size: number): Sampling => {
    const [xs, ys] = frame.map((span) => middles(span, Math.max(1, Math.round(sizeOf(span) / size))));
    return { walls: 'block', xs, ys };
  };
  if (pixels || isFineGrained(ink)) return blocksOf(pixels ?? 1);
  const axes = axesOf(ink, frame);
  const wall = least(axes.map(outerWallOf));
  const [sharp, blurred] = [0, (wall - 1) >> 1].map((blur) => axes.map((axis) => bandsOf(axis, blur)));
  const size = sharp.flat().map(sizeOf).reduce(greatestCommonDivisor);
  const whole = size > 1 ? blocksOf(size) : undefined;
  return fitThinWalls(axes, sharp, wall) ?? whole ?? fitBlocks(blurred, wall) ?? blocksOf(1);
}
