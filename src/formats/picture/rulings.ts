import type { Straightened } from './straighten.ts';

// The edges of a square maze's walls lie on evenly spaced lines. The spacing is the pitch at which they are most in step.
//
//   paper ──┐ ink ┌──────────┐ ink ┌──────
//           └─────┘          └─────┘
//           ↑ phase          ↑ phase + pitch
//           ├wall─┤

/** The lines of a grid along one axis. */
export interface Ruling {
  readonly pitch: number;
  /** Where some wall begins. */
  readonly phase: number;
  /** How much later a wall ends, which is near 0 or the pitch where each pitch is one block. */
  readonly wall: number;
}

/** On a scale where 1 has every edge exactly on a line. */
const LEAST_FIT = 0.5;
const MOST_RULINGS = 3;
/** Trials for each extra line across the picture. */
const TRIALS_A_LINE = 12;

/** At each place along an axis, how often ink begins and how often it ends. Ragged edges do not count. */
function edgesOf({ width, height, darkness }: Straightened, threshold: number, upright: boolean): Int32Array[] {
  const [begins, ends] = [0, 1].map(() => new Int32Array(upright ? width : height));
  const [across, along] = upright ? [1, width] : [width, 1];
  const change = (at: number) => +(darkness[at] >= threshold) - +(darkness[at - across] >= threshold);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, at = y * width + 1; x < width - 1; x++, at++) {
      const here = change(at);
      if (here !== 0 && here === change(at - along) && here === change(at + along))
        (here > 0 ? begins : ends)[upright ? x : y]++;
    }
  }
  return [begins, ends];
}

/** One term of the Fourier transform: how many edges are in step at a pitch, and where they lie. */
function termOf(counts: Int32Array, places: readonly number[], pitch: number): { strength: number; phase: number } {
  let [cosines, sines] = [0, 0];
  for (const place of places) {
    cosines += counts[place] * Math.cos((2 * Math.PI * place) / pitch);
    sines += counts[place] * Math.sin((2 * Math.PI * place) / pitch);
  }
  return { strength: Math.hypot(cosines, sines), phase: (Math.atan2(sines, cosines) * pitch) / (2 * Math.PI) };
}

/** The likeliest rulings of one axis, with pitches between two limits. The widest comes first. */
export function rulingsOf(
  view: Straightened,
  threshold: number,
  upright: boolean,
  least: number,
  most: number,
): Ruling[] {
  const edges = edgesOf(view, threshold, upright);
  const places = edges.map((counts) => [...counts.keys()].filter((place) => counts[place] > 0));
  const total = edges.reduce((sum, counts) => sum + counts.reduce((part, count) => part + count, 0), 0);
  const { length } = edges[0];
  const trial = (lines: number) => {
    const pitch = length / lines;
    const [begin, end] = edges.map((counts, i) => termOf(counts, places[i], pitch));
    const wall = (end.phase - begin.phase + pitch) % pitch;
    return { lines, pitch, phase: begin.phase, wall, fit: (begin.strength + end.strength) / total };
  };
  const trials = (first: number, last: number, step: number) =>
    Array.from({ length: (last - first) / step + 1 }, (_, i) => trial(first + i * step));
  const peaks = trials(Math.max(1.5, length / most), length / least, 1 / 3)
    .filter(({ fit }, i, all) => fit > LEAST_FIT && fit >= (all[i - 1]?.fit ?? 1) && fit > (all[i + 1]?.fit ?? 1))
    .map(({ lines }) =>
      trials(lines - 0.25, lines + 0.25, 0.5 / TRIALS_A_LINE).reduce((a, b) => (b.fit > a.fit ? b : a)),
    );
  const best = Math.max(...peaks.map(({ fit }) => fit));
  return peaks.filter(({ fit }) => fit > 0.75 * best).slice(0, MOST_RULINGS);
}
