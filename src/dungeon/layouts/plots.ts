import { between } from '../../random/between.ts';
import type { Random } from '../../random/random.ts';
import type { Rectangle } from '../layout.ts';

/** Two plots side by side. `first` lies west of `second`, or north of it when `down`. */
export interface Border {
  readonly first: number;
  readonly second: number;
  readonly down: boolean;
  /** The first and last rows (or columns, when `down`) that the two have in common. */
  readonly from: number;
  readonly to: number;
}

/** How often a plot that is small enough is split anyway, for a mixture of sizes. */
const SPLIT_ANYWAY = 0.25;

/**
 * Splits an area again and again into two plots or more, with a line one tile wide between them. Each side is at least
 * `least`, and more than `most` only where it cannot be split. A plot comes after those to its west and north.
 */
export function splitIntoPlots(area: Rectangle, least: number, most: number, random: Random): Rectangle[] {
  const plots: Rectangle[] = [];
  const waiting = [area];
  for (let plot = waiting.pop(); plot; plot = waiting.pop()) {
    const { x, y, w, h } = plot;
    const side = Math.max(w, h);
    if (side <= 2 * least || !(side > most || plot === area || random.chance(SPLIT_ANYWAY))) {
      plots.push(plot);
      continue;
    }
    // Cuts keep to the middle half, so that plots stay roughly square.
    const margin = Math.max(least, side >> 2);
    const cut = between(random, margin, side - margin - 1);
    if (w >= h) waiting.push({ x: x + cut + 1, y, w: w - cut - 1, h }, { x, y, w: cut, h });
    else waiting.push({ x, y: y + cut + 1, w, h: h - cut - 1 }, { x, y, w, h: cut });
  }
  return plots;
}

/** Every pair of plots that face each other across a line. */
export function bordersOf(plots: readonly Rectangle[], width: number, height: number): Border[] {
  const borders: Border[] = [];
  // Plots come in order, so the latest one in a row or column is the neighbour of the next. These hold 1 + its index.
  const latestInRow = new Int32Array(height);
  const latestInColumn = new Int32Array(width);
  const face = (latest: Int32Array, second: number, begin: number, end: number, down: boolean) => {
    for (let from = begin, at = begin; at < end; from = at) {
      const first = latest[from] - 1;
      while (at < end && latest[at] === first + 1) latest[at++] = second + 1;
      if (first < 0) continue;
      const { x, y, w, h } = plots[first];
      const touches = down ? y + h + 1 === plots[second].y : x + w + 1 === plots[second].x;
      if (touches) borders.push({ first, second, down, from, to: at - 1 });
    }
  };
  plots.forEach(({ x, y, w, h }, index) => {
    face(latestInRow, index, y, y + h, false);
    face(latestInColumn, index, x, x + w, true);
  });
  return borders;
}
