import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import type { Plot } from '../mesh/chunks.ts';

export const clamp01 = (value: number): number => clamp(value, 0, 1);

/** A plot seen from above as a square of texels, in rows from the north. */
export class Raster {
  readonly plot: Plot;
  /** Texels along each side. */
  readonly size: number;

  constructor(plot: Plot, size: number) {
    this.plot = plot;
    this.size = size;
  }

  /** Visits each texel in the box that holds some places and a margin, giving its number and its centre. */
  cover(places: readonly Point[], margin: number, visit: (texel: number, x: number, y: number) => void): void {
    const { plot, size } = this;
    const step = plot.size / size;
    const xs = places.map(({ x }) => x - plot.x);
    const ys = places.map(({ y }) => y - plot.y);
    const first = (values: number[]) => Math.max(0, Math.floor((Math.min(...values) - margin) / step));
    const last = (values: number[]) => Math.min(size - 1, Math.floor((Math.max(...values) + margin) / step));
    const [left, right, bottom] = [first(xs), last(xs), last(ys)];
    for (let row = first(ys); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        visit(row * size + column, plot.x + (column + 0.5) * step, plot.y + (row + 0.5) * step);
      }
    }
  }

  /** Visits every texel. */
  each(visit: (texel: number, x: number, y: number) => void): void {
    this.cover([this.plot], this.plot.size, visit);
  }
}
