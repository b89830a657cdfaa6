import type { Arc, Point } from '../grid/lattice.ts';

/** What an outline is drawn with, in world units. A canvas context and a `Path2D` are both pens. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  /** The pen is at the arc's start already, and the arc is at most a sixth of a turn. */
  arc(x: number, y: number, radius: number, startAngle: number, endAngle: number, anticlockwise: boolean): void;
  closePath(): void;
}

const TOLERANCE = 1e-6;
/** Short enough for one Bézier curve to follow at any radius, in formats that have no arcs. */
const LONGEST_SWEEP = Math.PI / 4;

function sweepBetween({ centre }: Arc, from: Point, to: Point): number {
  const ax = from.x - centre.x;
  const ay = from.y - centre.y;
  const bx = to.x - centre.x;
  const by = to.y - centre.y;
  return Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
}

/** Passes cell sides on to a pen, merging those that lie along one line or one circle. */
export class JoinedLine {
  private readonly pen: Pen;
  private first: Point = { x: 0, y: 0 };
  /** The stretch from `from` to `to` is held back, since the next side may lengthen it. */
  private from = this.first;
  private to = this.first;
  private arc: Arc | undefined;

  constructor(pen: Pen) {
    this.pen = pen;
  }

  begin(point: Point): void {
    this.first = this.from = this.to = point;
    this.pen.moveTo(point.x, point.y);
  }

  extend(point: Point, arc: Arc | undefined): void {
    if (this.from !== this.to && !this.continuesTo(point, arc)) this.flush();
    this.to = point;
    this.arc = arc;
  }

  end(): void {
    this.flush();
    if (this.to.x === this.first.x && this.to.y === this.first.y) this.pen.closePath();
  }

  private continuesTo(point: Point, arc: Arc | undefined): boolean {
    const { from, to } = this;
    if (arc?.radius !== this.arc?.radius) return false;
    if (arc) return Math.abs(sweepBetween(arc, from, point)) <= LONGEST_SWEEP + TOLERANCE;
    return Math.abs((to.x - from.x) * (point.y - to.y) - (to.y - from.y) * (point.x - to.x)) < TOLERANCE;
  }

  private flush(): void {
    const { from, to, arc } = this;
    this.from = to;
    if (!arc) {
      this.pen.lineTo(to.x, to.y);
      return;
    }
    const start = Math.atan2(from.y - arc.centre.y, from.x - arc.centre.x);
    const sweep = sweepBetween(arc, from, to);
    this.pen.arc(arc.centre.x, arc.centre.y, arc.radius, start, start + sweep, sweep < 0);
  }
}
