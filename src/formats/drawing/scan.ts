import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import { type CurvePen, placedPen } from './pens.ts';

/** An edge through pixel centres must give them to the same side, from whichever end it is traced. */
const NUDGE = 1e-6;

export type Trace = (pen: CurvePen) => void;
type Segment = (fromX: number, fromY: number, toX: number, toY: number) => void;

/** Traces a path as straight segments in pixels. Its point 0,0 is at the pixel `origin`. */
export function flatten(trace: Trace, origin: Point, scale: number, segment: Segment): void {
  let [atX, atY, firstX, firstY] = [0, 0, 0, 0];
  const lineTo = (x: number, y: number) => {
    segment(atX, atY, x, y);
    atX = x;
    atY = y;
  };
  const bezierCurveTo: CurvePen['bezierCurveTo'] = (bx, by, cx, cy, dx, dy) => {
    const [ax, ay] = [atX, atY];
    const bend = Math.hypot(ax - 2 * bx + cx, ay - 2 * by + cy) + Math.hypot(bx - 2 * cx + dx, by - 2 * cy + dy);
    const steps = 1 + Math.ceil(1.5 * Math.sqrt(bend));
    for (let step = 1; step <= steps; step++) {
      const t = step / steps;
      const [a, b, c, d] = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
      lineTo(a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy);
    }
  };
  const pen: CurvePen = {
    moveTo(x, y) {
      atX = firstX = x;
      atY = firstY = y;
    },
    lineTo,
    arc(x, y, radius, start, end) {
      const steps = Math.ceil(Math.abs(end - start) * Math.sqrt(2 * radius));
      for (let step = 1; step <= steps; step++) {
        const angle = start + ((end - start) * step) / steps;
        lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      }
    },
    bezierCurveTo,
    quadraticCurveTo: (a, b, x, y) =>
      bezierCurveTo((atX + 2 * a) / 3, (atY + 2 * b) / 3, (x + 2 * a) / 3, (y + 2 * b) / 3, x, y),
    closePath: () => lineTo(firstX, firstY),
  };
  trace(placedPen(pen, origin.x, origin.y, scale));
}

/** Calls `span` for each stretch of a row whose pixel centres lie in a closed path, from the top left. */
export function scan(
  trace: Trace,
  origin: Point,
  scale: number,
  { width, height }: { readonly width: number; readonly height: number },
  span: (y: number, from: number, to: number) => void,
): void {
  // Each crossing of a row is its place, doubled, plus 1 for an edge that runs down.
  const crossings: number[] = [];
  const stride = width + 1;
  flatten(trace, origin, scale, (ax, ay, bx, by) => {
    const bottom = Math.min(height, Math.round(Math.max(ay, by)));
    for (let y = Math.max(0, Math.round(Math.min(ay, by))); y < bottom; y++) {
      const x = clamp(Math.round(NUDGE + ax + ((y + 0.5 - ay) * (bx - ax)) / (by - ay)), 0, width);
      crossings.push(2 * (y * stride + x) + Number(by > ay));
    }
  });
  let [winding, from] = [0, 0];
  for (const crossing of Float64Array.from(crossings).sort()) {
    const place = Math.floor(crossing / 2);
    if (winding === 0) from = place;
    winding += crossing > 2 * place ? 1 : -1;
    if (winding !== 0) continue;
    const y = Math.floor(from / stride);
    span(y, from - y * stride, place - y * stride);
  }
}
