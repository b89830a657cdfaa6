import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import { rgbOf } from '../drawing/colours.ts';
import type { Figure } from '../drawing/figure.ts';
import { flatten, scan, type Trace } from '../drawing/scan.ts';

/** How many steps of coverage smooth an edge. */
const LEVELS = 6;
const PALETTE_SIZE = 256;
/** Blends leave this much of the palette for the colours that are still to come. */
const MOST_WITH_BLENDS = 208;
/** Slanted strokes are drawn in pieces of at most this many pixels, so that each searches a small box. */
const PIECE = 12;
/** A smooth fill is sampled this many times across and down each pixel. */
const SAMPLES = 4;
/** An edge at half a pixel must round the same way, however it was worked out. */
const NUDGE = 1e-6;

/** A picture of one byte a pixel. Colours and blends join the palette as they are first needed. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  readonly palette: number[][] = [];
  private readonly inks = new Map<string, number>();
  private readonly blended: boolean;
  /** By ink, level and the pixel beneath: 1 + the blend's index, or 0 until it is needed. */
  private readonly blends = new Uint16Array(PALETTE_SIZE * LEVELS * PALETTE_SIZE);

  /** Without `blended`, each pixel is one of the colours drawn with. */
  constructor(width: number, height: number, paper: string, blended = true) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8Array(width * height);
    this.blended = blended;
    this.inkOf(paper);
  }

  /** Draws a figure whose point 0,0 is at the pixel `origin`. */
  draw({ colour, lineWidth = 0, sharp, smooth, trace }: Figure, origin: Point, scale: number): void {
    const { width, pixels } = this;
    const ink = this.inkOf(colour);
    const radius = (lineWidth * scale) / 2;
    if (sharp) flatten(trace, origin, scale, (ax, ay, bx, by) => this.bar(ax, ay, bx, by, radius, ink));
    else if (lineWidth) flatten(trace, origin, scale, (ax, ay, bx, by) => this.stroke(ax, ay, bx, by, radius, ink));
    else if (smooth) this.fillSmoothly(trace, origin, scale, ink);
    else scan(trace, origin, scale, this, (y, from, to) => pixels.fill(ink, y * width + from, y * width + to));
  }

  private inkOf(colour: string): number {
    const ink = this.inks.get(colour) ?? this.palette.push(rgbOf(colour)) - 1;
    this.inks.set(colour, ink);
    return ink;
  }

  /** A stroke across or down, with square ends, on whole pixels. */
  private bar(ax: number, ay: number, bx: number, by: number, radius: number, ink: number): void {
    const { width, height, pixels } = this;
    const reach = Math.max(0.5, radius);
    const left = Math.max(0, Math.round(Math.min(ax, bx) - reach + NUDGE));
    const right = Math.min(width, Math.round(Math.max(ax, bx) + reach + NUDGE));
    const bottom = Math.min(height, Math.round(Math.max(ay, by) + reach + NUDGE));
    for (let y = Math.max(0, Math.round(Math.min(ay, by) - reach + NUDGE)); y < bottom; y++) {
      // A call to `fill` costs as much as writing some thirty pixels.
      if (right - left > 32) pixels.fill(ink, y * width + left, y * width + right);
      else for (let at = y * width + left, end = y * width + right; at < end; at++) pixels[at] = ink;
    }
  }

  private stroke(ax: number, ay: number, bx: number, by: number, radius: number, ink: number): void {
    const dx = bx - ax;
    const dy = by - ay;
    const squared = dx * dx + dy * dy;
    if (Math.min(Math.abs(dx), Math.abs(dy)) > PIECE + radius) {
      this.stroke(ax, ay, ax + dx / 2, ay + dy / 2, radius, ink);
      this.stroke(ax + dx / 2, ay + dy / 2, bx, by, radius, ink);
      return;
    }
    const { width } = this;
    const left = Math.max(0, Math.floor(Math.min(ax, bx) - radius));
    const right = Math.min(width, Math.ceil(Math.max(ax, bx) + radius));
    const bottom = Math.min(this.height, Math.ceil(Math.max(ay, by) + radius));
    for (let y = Math.max(0, Math.floor(Math.min(ay, by) - radius)); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const px = x + 0.5 - ax;
        const py = y + 0.5 - ay;
        const along = squared > 0 ? clamp((px * dx + py * dy) / squared, 0, 1) : 0;
        const away = Math.sqrt((px - along * dx) ** 2 + (py - along * dy) ** 2);
        this.cover(y * width + x, ink, Math.round((radius + 0.5 - away) * LEVELS));
      }
    }
  }

  private fillSmoothly(trace: Trace, origin: Point, scale: number, ink: number): void {
    const { width, height } = this;
    const samples = new Uint8Array(width);
    let [row, left, right] = [0, width, 0];
    const finishRow = () => {
      for (let x = left; x < right; x++)
        this.cover(row * width + x, ink, Math.round((samples[x] * LEVELS) / SAMPLES ** 2));
      samples.fill(0, left, right);
      [left, right] = [width, 0];
    };
    const fine = { x: origin.x * SAMPLES, y: origin.y * SAMPLES, width: width * SAMPLES, height: height * SAMPLES };
    scan(trace, fine, scale * SAMPLES, fine, (y, from, to) => {
      if (Math.floor(y / SAMPLES) !== row) finishRow();
      row = Math.floor(y / SAMPLES);
      [left, right] = [Math.min(left, Math.floor(from / SAMPLES)), Math.max(right, Math.ceil(to / SAMPLES))];
      for (let x = from; x < to; x++) samples[Math.floor(x / SAMPLES)]++;
    });
    finishRow();
  }

  /** Covers so many `LEVELS` of a pixel. */
  private cover(at: number, ink: number, level: number): void {
    if (level >= (this.blended ? LEVELS : LEVELS / 2)) this.pixels[at] = ink;
    else if (level > 0 && this.blended) this.pixels[at] = this.blend(ink, level, this.pixels[at]);
  }

  private blend(ink: number, level: number, beneath: number): number {
    const key = (ink * LEVELS + level) * PALETTE_SIZE + beneath;
    if (this.blends[key] === 0) {
      const { palette } = this;
      const mixed = palette[beneath].map((from, i) => Math.round(from + ((palette[ink][i] - from) * level) / LEVELS));
      const errors = palette.map((entry) => Math.max(...entry.map((channel, i) => Math.abs(channel - mixed[i]))));
      const least = Math.min(...errors);
      this.blends[key] =
        least > 10 && palette.length < MOST_WITH_BLENDS ? palette.push(mixed) : errors.indexOf(least) + 1;
    }
    return this.blends[key] - 1;
  }
}
