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
/** How far from a true edge, in pixels, blur and line caps may leave a false one. Each is tried in turn. */
const BLURS = [1, 2, 4, 8];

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
  const walled = inked > right - left + bottom - top + 2;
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

/** For each line between columns, and then between rows, how many pixels change across it. */
function edgeStrengths({ width, tiles }: Tiles, [[left, right], [top, bottom]]: Pair<Span>): Pair<Int32Array> {
  const across = new Int32Array(right + 1);
  const down = new Int32Array(bottom + 1);
  for (let y = top; y < bottom; y++) {
    for (let x = left, at = y * width + left; x < right; x++, at++) {
      across[x] += tiles[at] ^ (x > left ? tiles[at - 1] : 0);
      down[y] += tiles[at] ^ (y > top ? tiles[at - width] : 0);
      if (y === bottom - 1) down[bottom] += tiles[at];
    }
    across[right] += tiles[y * width + right - 1];
  }
  return [across, down];
}

/** The bands between edges, passing over any edge that has a far stronger one within `blur` pixels. */
function bandsOf(strengths: Int32Array, [first, end]: Span, blur: number): Span[] {
  const bands: Span[] = [];
  for (let from = first, at = first + 1; at <= end; at++) {
    if (at < end && strengths[at] === 0) continue;
    if (at < end && strengths.subarray(Math.max(0, at - blur), at + blur + 1).some((near) => near > 3 * strengths[at]))
      continue;
    bands.push([from, at]);
    from = at;
  }
  return bands;
}

const sizeOf = ([from, to]: Span) => to - from;
const least = (sizes: number[]) => sizes.reduce((a, b) => Math.min(a, b), Infinity);

/** The mean of the sizes within a pixel of the least: the unit of a picture that was scaled by a fraction. */
function unitOf(sizes: number[]): number {
  const smallest = least(sizes);
  const near = sizes.filter((size) => size <= smallest + 1);
  return near.reduce((sum, size) => sum + size, 0) / near.length;
}

/** The middles of `count` equal parts of a span. */
function middles([from, to]: Span, count: number): number[] {
  return Array.from({ length: count }, (_, i) => Math.floor(from + ((i + 0.5) * (to - from)) / count));
}

/** Narrow bands of wall in turn with wide ones, each of which is a whole number of rooms. */
function fitThinWalls(axes: Span[][]): Sampling | undefined {
  if (axes.some((bands) => bands.length < 3 || bands.length % 2 === 0)) return undefined;
  const sizes = (parity: number) => axes.flatMap((bands) => bands.filter((_, i) => i % 2 === parity).map(sizeOf));
  const [wall, room] = [unitOf(sizes(0)), unitOf(sizes(1))];
  const roomsIn = (size: number) => Math.round((size + wall) / (room + wall));
  const whole = (size: number) => Math.abs(size + wall - roomsIn(size) * (room + wall)) <= room / 4;
  if (room < THIN_RATIO * wall || sizes(0).some((size) => size >= room) || !sizes(1).every(whole)) return undefined;
  const samplesOf = (band: Span, i: number) => {
    if (i % 2 === 0) return middles(band, 1);
    const inset = room / 4 - wall / 4;
    return middles([band[0] + inset, band[1] - inset], 2 * roomsIn(sizeOf(band)) - 1);
  };
  const [xs, ys] = axes.map((bands) => bands.flatMap(samplesOf));
  return { walls: 'thin', xs, ys };
}

/** Blocks of one size that is not a whole number of pixels. Only a busy picture can show that. */
function fitBlocks(axes: Span[][]): Sampling | undefined {
  const sizes = axes.flat().map(sizeOf);
  const unit = unitOf(sizes);
  const single = sizes.filter((size) => Math.abs(size - unit) < 1);
  if (least(sizes) < 2 || sizes.length < 10 || single.length < 0.8 * sizes.length) return undefined;
  const [xs, ys] = axes.map((bands) => bands.flatMap((band) => middles(band, Math.round(sizeOf(band) / unit))));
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
  const strengths = edgeStrengths(ink, frame);
  const bandsAt = (blur: number) => frame.map((span, axis) => bandsOf(strengths[axis], span, blur));
  const sharp = bandsAt(0);
  const size = sharp.flat().map(sizeOf).reduce(greatestCommonDivisor);
  let found = fitThinWalls(sharp) ?? (size > 1 ? blocksOf(size) : fitBlocks(sharp));
  for (const blur of BLURS) found ??= fitThinWalls(bandsAt(blur)) ?? fitBlocks(bandsAt(blur));
  return found ?? blocksOf(1);
}
