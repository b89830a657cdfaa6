import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import type { Pen } from '../../space/outline.ts';
import { rgbOf } from '../drawing/colours.ts';
import type { Figure } from '../drawing/figures.ts';

/** How many steps of coverage smooth a stroke's edge. */
const LEVELS = 6;
const PALETTE_SIZE = 256;
/** Strokes and arcs are drawn in pieces of at most this many pixels, so that a slanted one searches a small box. */
const PIECE = 12;

/** An edge through pixel centres must give them to the same side, from whichever end it is traced. */
const NUDGE = 1e-6;

type Segment = (fromX: number, fromY: number, toX: number, toY: number) => void;

/** A pen that turns a path into straight segments, in pixels. */
function segmentPen(origin: Point, scale: number, segment: Segment): Pen {
  let atX = 0;
  let atY = 0;
  const moveTo = (x: number, y: number) => {
    atX = origin.x + x * scale;
    atY = origin.y + y * scale;
  };
  const lineTo = (x: number, y: number) => {
    const fromX = atX;
    const fromY = atY;
    moveTo(x, y);
    segment(fromX, fromY, atX, atY);
  };
  const arc: Pen['arc'] = (x, y, radius, start, end) => {
    const steps = Math.ceil(Math.abs(end - start) * Math.sqrt(2 * radius * scale));
    for (let step = 1; step <= steps; step++) {
      const angle = start + ((end - start) * step) / steps;
      lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
  };
  let first: Point = origin;
  return {
    moveTo(x, y) {
      first = { x, y };
      moveTo(x, y);
    },
    lineTo,
    arc,
    closePath: () => lineTo(first.x, first.y),
  };
}

/** A picture of one byte a pixel. Blends join the palette as they are first needed, while it has room. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  readonly palette: number[][];
  private readonly colours: readonly string[];
  /** By ink, level and the pixel beneath: 1 + the blend's index, or 0 until it is needed. */
  private readonly blends: Uint16Array;

  /** `colours` are all that will be drawn with, and the first is the background. */
  constructor(width: number, height: number, colours: readonly string[]) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8Array(width * height);
    this.colours = colours;
    this.palette = colours.map(rgbOf);
    this.blends = new Uint16Array(colours.length * LEVELS * PALETTE_SIZE);
  }

  /** Draws a figure whose point 0,0 is at the pixel `origin`. */
  draw({ colour, lineWidth, trace }: Figure, origin: Point, scale: number): void {
    const ink = this.colours.indexOf(colour);
    if (lineWidth) {
      trace(segmentPen(origin, scale, (ax, ay, bx, by) => this.stroke(ax, ay, bx, by, (lineWidth * scale) / 2, ink)));
      return;
    }
    // Each place where an edge crosses a row of pixel centres turns the ink on or off.
    const crossings: number[] = [];
    const cross: Segment = (ax, ay, bx, by) => {
      for (let y = Math.round(Math.min(ay, by)); y < Math.round(Math.max(ay, by)); y++) {
        crossings.push(y * this.width + Math.round(NUDGE + ax + ((y + 0.5 - ay) * (bx - ax)) / (by - ay)));
      }
    };
    trace(segmentPen(origin, scale, cross));
    const sorted = Uint32Array.from(crossings).sort();
    for (let i = 0; i < sorted.length; i += 2) this.pixels.fill(ink, sorted[i], sorted[i + 1]);
  }

  private stroke(ax: number, ay: number, bx: number, by: number, radius: number, ink: number): void {
    const dx = bx - ax;
    const dy = by - ay;
    const squared = dx * dx + dy * dy;
    if (squared > PIECE * PIECE && Math.min(Math.abs(dx), Math.abs(dy)) > PIECE) {
      this.stroke(ax, ay, ax + dx / 2, ay + dy / 2, radius, ink);
      this.stroke(ax + dx / 2, ay + dy / 2, bx, by, radius, ink);
      return;
    }
    const { width, pixels } = this;
    const left = Math.max(0, Math.floor(Math.min(ax, bx) - radius));
    const right = Math.min(width, Math.ceil(Math.max(ax, bx) + radius));
    const bottom = Math.min(this.height, Math.ceil(Math.max(ay, by) + radius));
    for (let y = Math.max(0, Math.floor(Math.min(ay, by) - radius)); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const px = x + 0.5 - ax;
        const py = y + 0.5 - ay;
        const along = squared > 0 ? clamp((px * dx + py * dy) / squared, 0, 1) : 0;
        const away = Math.sqrt((px - along * dx) ** 2 + (py - along * dy) ** 2);
        const level = Math.round((radius + 0.5 - away) * LEVELS);
        if (level > 0) pixels[y * width + x] = level >= LEVELS ? ink : this.blend(ink, level, pixels[y * width + x]);
      }
    }
  }

  private blend(ink: number, level: number, beneath: number): number {
    const key = (ink * LEVELS + level) * PALETTE_SIZE + beneath;
    if (this.blends[key] === 0) {
      const { palette } = this;
      const mixed = palette[beneath].map((from, i) => Math.round(from + ((palette[ink][i] - from) * level) / LEVELS));
      const errors = palette.map((entry) => Math.max(...entry.map((channel, i) => Math.abs(channel - mixed[i]))));
      const least = Math.min(...errors);
      this.blends[key] = least > 10 && palette.length < PALETTE_SIZE ? palette.push(mixed) : errors.indexOf(least) + 1;
    }
    return this.blends[key] - 1;
  }
}
