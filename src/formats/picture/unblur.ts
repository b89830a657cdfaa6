import { clamp } from '../../options/clamp.ts';
import type { Tiles } from '../../options/declare.ts';
import { type Shades, WHITE } from './shades.ts';

// A picture of one pixel a block that was enlarged a little has no pixel that shows one block alone. The blocks are
// found as those that, enlarged in the same way, come nearest to the picture.

/** The pixels that a block colours along one axis: the first of them, and its share in each. */
interface Spread {
  readonly first: number;
  readonly shares: readonly number[];
}

const LARGEST_BLOCK = 2;
const LONGEST_SIDE = 1200;
const SWEEPS = 25;
/** Every block must come out this near to 0 or to 1, and the picture be matched this well (root mean square). */
const MOST_DOUBT = 0.3;
const MOST_ERROR = 0.1;

/** Lines of walls alternate with lines of rooms, so the ink along an axis rises and falls once in two blocks. */
function blockCount(ink: Float32Array, length: number, placeOf: (pixel: number) => number): number {
  const sums = new Float64Array(length);
  for (let pixel = 0; pixel < ink.length; pixel++) sums[placeOf(pixel)] += ink[pixel];
  const mean = sums.reduce((sum, value) => sum + value) / length;
  const strength = (count: number) =>
    Math.abs(
      sums.reduce((sum, value, i) => sum + (value - mean) * Math.sin((Math.PI * count * (i + 0.5)) / length), 0),
    );
  const counts = Array.from({ length: length - Math.floor(length / LARGEST_BLOCK) }, (_, i) => length - i);
  const strengths = counts.map(strength);
  return counts[strengths.indexOf(Math.max(...strengths))];
}

/** How linear interpolation spreads `count` blocks over `length` pixels. */
function spreadsOf(count: number, length: number): Spread[] {
  const share = (block: number, pixel: number) =>
    1 - Math.abs(clamp(((pixel + 0.5) * count) / length - 0.5, 0, count - 1) - block);
  return Array.from({ length: count }, (_, block) => {
    const near = Array.from(
      { length: 2 * LARGEST_BLOCK + 3 },
      (__, i) => Math.floor(((block - 0.5) * length) / count) - 1 + i,
    );
    const pixels = near.filter((pixel) => pixel >= 0 && pixel < length && share(block, pixel) > 0);
    return { first: pixels[0], shares: pixels.map((pixel) => share(block, pixel)) };
  });
}

/** Moves one block to the value that best explains what is left of the picture, and gives that value. */
function settle(left: Float32Array, width: number, across: Spread, down: Spread, value: number): number {
  const each = (visit: (pixel: number, share: number) => void) => {
    for (let y = 0; y < down.shares.length; y++) {
      for (let x = 0; x < across.shares.length; x++)
        visit((down.first + y) * width + across.first + x, down.shares[y] * across.shares[x]);
    }
  };
  let [pull, weight] = [0, 0];
  each((pixel, share) => {
    pull += share * left[pixel];
    weight += share * share;
  });
  const next = clamp(value + pull / weight, 0, 1);
  each((pixel, share) => {
    left[pixel] -= share * (next - value);
  });
  return next;
}

/** The dark (1) and light (0) blocks of a picture that has one or two pixels for each, if they explain it. */
export function unblurred({ width, height, shades }: Shades, darkest: number, contrast: number): Tiles | undefined {
  if (Math.max(width, height) > LONGEST_SIDE) return undefined;
  const left = Float32Array.from(shades, (shade) => 1 - ((shade & WHITE) - darkest) / contrast);
  const columns = spreadsOf(
    blockCount(left, width, (pixel) => pixel % width),
    width,
  );
  const rows = spreadsOf(
    blockCount(left, height, (pixel) => Math.floor(pixel / width)),
    height,
  );
  const blocks = new Float32Array(columns.length * rows.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let i = 0; i < blocks.length; i++) {
      blocks[i] = settle(left, width, columns[i % columns.length], rows[Math.floor(i / columns.length)], blocks[i]);
    }
  }
  const error = Math.sqrt(left.reduce((sum, value) => sum + value * value, 0) / left.length);
  if (!(error < MOST_ERROR && blocks.every((value) => Math.min(value, 1 - value) < MOST_DOUBT))) return undefined;
  return { width: columns.length, height: rows.length, tiles: Uint8Array.from(blocks, Math.round) };
}
