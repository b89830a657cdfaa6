import { hash } from '../../space/mesh/scatter.ts';

const NOISE_SIZE = 256;
const MASK = NOISE_SIZE - 1;

/** Octaves of gradient noise that repeat at the edges, from 0 to 1 about a mean of a half. */
function fractal(seed: number, lowest: number, gain: number): Float32Array {
  const field = new Float32Array(NOISE_SIZE ** 2).fill(0.5);
  const fade = (t: number) => t * t * t * (t * (t * 6 - 15) + 10);
  for (let cells = lowest, strength = 0.55; cells <= NOISE_SIZE / 2; cells *= 2, strength *= gain) {
    const angles = Array.from({ length: cells * cells }, (_, i) => hash(i, cells, seed) * 2 * Math.PI);
    const [cos, sin] = [angles.map(Math.cos), angles.map(Math.sin)];
    const slope = (column: number, row: number, x: number, y: number) => {
      const at = (row % cells) * cells + (column % cells);
      return cos[at] * (x - column) + sin[at] * (y - row);
    };
    for (let i = 0; i < field.length; i++) {
      const x = (((i & MASK) + 0.5) * cells) / NOISE_SIZE;
      const y = (((i >> 8) + 0.5) * cells) / NOISE_SIZE;
      const column = Math.floor(x);
      const row = Math.floor(y);
      const [across, down] = [fade(x - column), fade(y - row)];
      const top = slope(column, row, x, y) * (1 - across) + slope(column + 1, row, x, y) * across;
      const bottom = slope(column, row + 1, x, y) * (1 - across) + slope(column + 1, row + 1, x, y) * across;
      field[i] += (top + (bottom - top) * down) * strength;
    }
  }
  return field;
}

const FIELDS = [fractal(1, 4, 0.55), fractal(2, 4, 0.5), fractal(3, 8, 0.6), fractal(4, 16, 0.75)];

function sample(field: Float32Array, u: number, v: number): number {
  const x = u * NOISE_SIZE + 4096;
  const y = v * NOISE_SIZE + 4096;
  const column = x | 0;
  const row = y | 0;
  const across = x - column;
  const upper = (row & MASK) << 8;
  const lower = ((row + 1) & MASK) << 8;
  const top = field[upper + (column & MASK)] * (1 - across) + field[upper + ((column + 1) & MASK)] * across;
  const bottom = field[lower + (column & MASK)] * (1 - across) + field[lower + ((column + 1) & MASK)] * across;
  return top + (bottom - top) * (y - row) - 0.5;
}

/** Broad blotches, from about −0.5 to 0.5. Both noises repeat at each whole number. */
export const blotches = (u: number, v: number): number => sample(FIELDS[0], u, v);

/** Fine grain, in the same range. */
export const grain = (u: number, v: number): number => sample(FIELDS[3], u, v);

/** Four noises from broad to fine as the channels of a texture, for clouds, hills and stains. */
export function noiseBytes(): Uint8Array {
  const bytes = new Uint8ClampedArray(NOISE_SIZE ** 2 * 4);
  for (let i = 0; i < bytes.length; i++) bytes[i] = FIELDS[i & 3][i >> 2] * 255;
  return new Uint8Array(bytes.buffer);
}
