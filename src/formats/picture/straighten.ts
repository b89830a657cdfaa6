import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import { heightOf, widthOf } from './blobs.ts';
import type { Figure, Page } from './find-figures.ts';

/** A four-sided figure, resampled as if seen square on. */
export interface Straightened {
  readonly width: number;
  readonly height: number;
  /** Its samples for each pixel of the page. */
  readonly zoom: number;
  /** The samples outside the figure, on each side. */
  readonly margin: number;
  readonly darkness: Uint8Array;
  /** 1 where a mark hides the maze. */
  readonly hidden: Uint8Array;
  toPage(x: number, y: number): Point;
}

/** A side of the outline: `depth` is `offset + slope * along`. */
interface Side {
  readonly offset: number;
  readonly slope: number;
}

const TRIAL_POINTS = 14;
/** Fine pictures are enlarged until a passage is this many samples wide. */
const LEAST_PASSAGE = 6;
const MOST_SAMPLES = 20_000_000;

/** The outermost ink along one side, as points whose `x` runs along the side. */
function profileOf({ labels, width }: Page, figure: Figure, upright: boolean, far: boolean): Point[] {
  const { left, top, right, bottom, members } = figure;
  const [first, end, near, beyond] = upright ? [top, bottom, left, right] : [left, right, top, bottom];
  const points: Point[] = [];
  for (let along = first; along < end; along++) {
    for (let i = 0; i < beyond - near; i++) {
      const depth = far ? beyond - 1 - i : near + i;
      if (!members[labels[upright ? along * width + depth : depth * width + along]]) continue;
      points.push({ x: along + 0.5, y: depth + +far });
      break;
    }
  }
  return points;
}

function leastSquares(points: readonly Point[]): Side {
  const mean = (of: (point: Point) => number) => points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [x, y] = [mean((point) => point.x), mean((point) => point.y)];
  const slope = mean((point) => (point.x - x) * (point.y - y)) / mean((point) => (point.x - x) ** 2);
  return { slope, offset: y - slope * x };
}

/** The line that most of a profile lies on, whatever gaps and arrows the rest has. */
function sideOf(points: readonly Point[], tolerance: number): Side | undefined {
  const near = ({ offset, slope }: Side) => points.filter(({ x, y }) => Math.abs(offset + slope * x - y) <= tolerance);
  const trials = Array.from(
    { length: TRIAL_POINTS },
    (_, i) => points[Math.floor(((i + 0.5) * points.length) / TRIAL_POINTS)],
  );
  const best = trials
    .flatMap((a, i) => trials.slice(i + 3).map((b) => near(leastSquares([a, b]))))
    .reduce((most, each) => (each.length > most.length ? each : most));
  return best.length > points.length / 2 ? leastSquares(near(leastSquares(best))) : undefined;
}

/** Clockwise from the top left. */
function cornersOf(page: Page, figure: Figure): Point[] | undefined {
  const tolerance = clamp(figure.passage / 6, 0.7, 1.2 + Math.max(widthOf(figure), heightOf(figure)) / 300);
  const side = (upright: boolean, far: boolean) => sideOf(profileOf(page, figure, upright, far), tolerance);
  const [top, bottom, left, right] = [side(false, false), side(false, true), side(true, false), side(true, true)];
  if (!(top && bottom && left && right)) return undefined;
  const meet = (level: Side, upright: Side) => {
    const x = (upright.offset + upright.slope * level.offset) / (1 - upright.slope * level.slope);
    return { x, y: level.offset + level.slope * x };
  };
  return [meet(top, left), meet(top, right), meet(bottom, right), meet(bottom, left)];
}

/** The perspective that takes the unit square to four corners (Heckbert). */
function perspectiveTo([a, b, c, d]: readonly Point[]): (u: number, v: number) => Point {
  const [skewX, skewY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
  const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (skewX * (d.y - c.y) - (d.x - c.x) * skewY) / area;
  const h = ((b.x - c.x) * skewY - skewX * (b.y - c.y)) / area;
  const [xu, xv, yu, yv] = [b.x * (1 + g) - a.x, d.x * (1 + h) - a.x, b.y * (1 + g) - a.y, d.y * (1 + h) - a.y];
  return (u, v) => ({
    x: (xu * u + xv * v + a.x) / (g * u + h * v + 1),
    y: (yu * u + yv * v + a.y) / (g * u + h * v + 1),
  });
}

/** The share of a figure's ink that lies well outside four corners. */
function shareOutside({ labels, width }: Page, figure: Figure, corners: readonly Point[]): number {
  const sides = corners.map((from, i) => {
    const to = corners[(i + 1) % 4];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    return (x: number, y: number) => ((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)) / length;
  });
  const step = Math.ceil(widthOf(figure) / 200);
  let [all, outside] = [0, 0];
  for (let y = figure.top; y < figure.bottom; y++) {
    for (let x = figure.left + (y % step); x < figure.right; x += step) {
      if (!figure.members[labels[y * width + x]]) continue;
      all++;
      if (sides.some((beyond) => beyond(x, y) > 2 + figure.passage / 2)) outside++;
    }
  }
  return outside / all;
}

/** Undoes tilt and perspective, if the figure's outline has four straight sides. */
export function straighten(page: Page, figure: Figure): Straightened | undefined {
  const corners = cornersOf(page, figure);
  if (!corners || !(shareOutside(page, figure, corners) < 0.1)) return undefined;
  const length = (i: number) =>
    Math.hypot(corners[i].x - corners[(i + 1) % 4].x, corners[i].y - corners[(i + 1) % 4].y);
  const sides = [0, 1].map((i) => Math.max(length(i), length(i + 2)));
  const zoom = Math.min(
    Math.ceil(LEAST_PASSAGE / figure.passage),
    Math.floor(Math.sqrt(MOST_SAMPLES / (sides[0] * sides[1]))),
  );
  if (!(zoom >= 1 && Math.min(...sides) > 2)) return undefined;
  const margin = 2 * zoom + Math.round(figure.passage / 8);
  const [across, down] = sides.map((side) => Math.round(side * zoom));
  const [width, height] = [across + 2 * margin, down + 2 * margin];
  const perspective = perspectiveTo(corners);
  const toPage = (x: number, y: number) => perspective((x - margin) / across, (y - margin) / down);

  const [darkness, hidden] = [0, 1].map(() => new Uint8Array(width * height));
  const pixel = (x: number, y: number) =>
    page.darkness[clamp(y, 0, page.height - 1) * page.width + clamp(x, 0, page.width - 1)];
  for (let at = 0, row = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at++) {
      const { x, y } = toPage(column + 0.5, row + 0.5);
      if (!(x >= 0 && y >= 0 && x < page.width && y < page.height)) continue;
      const left = Math.floor(x - 0.5);
      const top = Math.floor(y - 0.5);
      const right = x - 0.5 - left;
      const upper = pixel(left, top) * (1 - right) + pixel(left + 1, top) * right;
      const lower = pixel(left, top + 1) * (1 - right) + pixel(left + 1, top + 1) * right;
      darkness[at] = upper + (lower - upper) * (y - 0.5 - top) + 0.5;
      if (page.hues[(y | 0) * page.width + (x | 0)]) hidden[at] = 1;
    }
  }
  return { width, height, zoom, margin, darkness, hidden, toPage };
}
