import type { Tiles } from '../../options/declare.ts';
import { greatestCommonDivisor } from '../divisor.ts';
import { boundsOf, isWalled, type TileGrid } from './tiles-to-maze.ts';

// A picture that a program wrote with a whole number of pixels a cell needs no search, and may be very large.

type Bounds = readonly [left: number, top: number, right: number, bottom: number];

/** A picture this small can only be one pixel a cell. */
const TINY = 12;
const SAMPLED_ROWS = 40;

function sampled(ink: Tiles, [left, top, right, bottom]: Bounds, size: number): TileGrid {
  const spans = [right + 1 - left, bottom + 1 - top];
  const [width, height] = spans.map((span) => Math.max(1, Math.round(span / size)));
  const pointOf = (x: number, y: number) => ({
    x: left + ((x + 0.5) * spans[0]) / width,
    y: top + ((y + 0.5) * spans[1]) / height,
  });
  const grid = { width, height, walls: 'block', pitch: 2 * size, pointOf } as const;
  if (width === ink.width && height === ink.height) return { ...grid, tiles: ink.tiles };
  const columns = Int32Array.from({ length: width }, (_, x) => pointOf(x, 0).x);
  const tiles = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(pointOf(0, y).y) * ink.width;
    for (let x = 0; x < width; x++) tiles[y * width + x] = ink.tiles[row + columns[x]];
  }
  return { ...grid, tiles };
}

/** The largest size of block on whose sides every edge lies. */
function blockSize({ width, tiles }: Tiles, [left, top, right, bottom]: Bounds): number {
  let size = greatestCommonDivisor(right + 1 - left, bottom + 1 - top);
  for (let y = top; y <= bottom && size > 1; y++) {
    for (let x = left, at = y * width + left; x <= right; x++, at++) {
      if (x > left && tiles[at] !== tiles[at - 1]) size = greatestCommonDivisor(x - left, size);
      if (y > top && tiles[at] !== tiles[at - width]) size = greatestCommonDivisor(y - top, size);
    }
  }
  return size;
}

/** Whether many of the walls and many of the passages are one tile wide. */
function hasSingleTiles({ width, height, tiles }: Tiles): boolean {
  const [runs, singles] = [
    [0, 0],
    [0, 0],
  ];
  for (let y = 1; y < height - 1; y += Math.ceil(height / SAMPLED_ROWS) | 1) {
    for (let at = y * width + 1, end = at + width - 2; at < end; at++) {
      if (tiles[at] === tiles[at - 1]) continue;
      runs[tiles[at]]++;
      if (tiles[at] !== tiles[at + 1]) singles[tiles[at]]++;
    }
  }
  return singles.every((count, value) => count > runs[value] / 5);
}

/** The grid of a picture of ink (1) and paper (0), if it is all blocks of one size, in an outer wall or to its edges. */
export function exactBlocks(ink: Tiles): TileGrid | undefined {
  const bounds = boundsOf(ink, 1);
  const whole: Bounds = [0, 0, ink.width - 1, ink.height - 1];
  const grid = sampled(ink, bounds, blockSize(ink, bounds));
  const framed = isWalled(grid) || String(bounds) === String(whole);
  if (framed && hasSingleTiles(grid)) return grid;
  return Math.min(ink.width, ink.height) <= TINY ? sampled(ink, whole, blockSize(ink, whole)) : undefined;
}

/** The grid of a picture whose blocks the caller has measured. Without an outer wall, its margins count as floor. */
export function measuredBlocks(ink: Tiles, size: number): TileGrid {
  const grid = sampled(ink, boundsOf(ink, 1), size);
  return isWalled(grid) && grid.tiles.includes(0) ? grid : sampled(ink, [0, 0, ink.width - 1, ink.height - 1], size);
}
