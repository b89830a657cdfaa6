import { hash } from '../../space/mesh/scatter.ts';

const NOISE_SIZE = 256;
const MASK = NOISE_SIZE - 1;

const fade = (t: number) => t * t * t * (t * (t * 6 - 15) + 10);

/** Adds noise from a slope at each corner of a grid. A cell's four slopes are read once for each row of its texels. */
function addOctave(field: Float32Array, cells: number, east: Float32Array, south: Float32Array): void {
  const span = NOISE_SIZE / cells;
  for (let texel = 0; texel < field.length; ) {
    const line = (texel / NOISE_SIZE) | 0;
    const row = (line / span) | 0;
    const column = (texel & MASK) / span;
    const y = ((line % span) + 0.5) / span;
    const down = fade(y);
    const a = row * cells + column;
    const b = row * cells + ((column + 1) % cells);
    const c = (a + cells) % east.length;
    const d = (b + cells) % east.length;
    const leftSlope = east[a] + (east[c] - east[a]) * down;
    const rightSlope = east[b] + (east[d] - east[b]) * down;
    const left = south[a] * y * (1 - down) + south[c] * (y - 1) * down;
    const right = south[b] * y * (1 - down) + south[d] * (y - 1) * down;
    for (let x = 0.5 / span; x < 1; x += 1 / span) {
      const across = fade(x);
      field[texel++] += (left + leftSlope * x) * (1 - across) + (right + rightSlope * (x - 1)) * across;
    }
  }
}

/** Octaves of gradient noise that repeat at the edges, from 0 to 1 about a mean of a half. */
function fractal(seed: number, lowest: number, gain: number): Float32Array {
  const field = new Float32Array(NOISE_SIZE ** 2).fill(0.5);
  for (let cells = lowest, strength = 0.55; cells <= NOISE_SIZE / 2; cells *= 2, strength *= gain) {
    const [cos, sin] = [0, 0].map(() => new Float32Array(cells * cells));
    for (let i = 0; i < cos.length; i++) {
      const angle = hash(i, cells, seed) * 2 * Math.PI;
      cos[i] = Math.cos(angle) * strength;
      sin[i] = Math.sin(angle) * strength;
    }
    addOctave(field, cells, cos, sin);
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
