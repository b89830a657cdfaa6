import type { PaintOrder } from './textures/paint-surfaces.ts';
import type { Theme } from './themes/theme.ts';
import { QUALITIES, type Quality } from './view-types.ts';

/** The limits of a quality level. The shaders leave out normal maps at `low`, and add parallax at `high`. */
export interface Budget {
  readonly textureSize: number;
  readonly anisotropy: number;
  /** The most pixels in a picture. A larger canvas is drawn smaller and stretched. */
  readonly pixels: number;
  readonly pixelRatio: number;
  /** Walls are built this far from the eye, and trees this far. */
  readonly reach: number;
  readonly woods: number;
  /** Whether walls have mouldings and ornaments, and motes drift in the air. */
  readonly ornate: boolean;
  /** How finely creatures are modelled, from 1 up. */
  readonly detail: number;
  readonly antialias: boolean;
  /** The most chunks, and the most of their triangles, in a picture at eye level. */
  readonly chunks: number;
  readonly triangles: number;
}

export const BUDGETS: Readonly<Record<Quality, Budget>> = {
  low: {
    textureSize: 256,
    anisotropy: 1,
    pixels: 5e5,
    pixelRatio: 1,
    reach: 26,
    woods: 26,
    ornate: false,
    detail: 1,
    antialias: false,
    chunks: 15,
    triangles: 14_000,
  },
  medium: {
    textureSize: 512,
    anisotropy: 2,
    pixels: 2.1e6,
    pixelRatio: 1.5,
    reach: 34,
    woods: 60,
    ornate: true,
    detail: 3,
    antialias: true,
    chunks: 48,
    triangles: 6e5,
  },
  high: {
    textureSize: 768,
    anisotropy: 8,
    pixels: 5.2e6,
    pixelRatio: 2,
    reach: 40,
    woods: 85,
    ornate: true,
    detail: 3,
    antialias: true,
    chunks: 48,
    triangles: 2e6,
  },
};

export function paintOrder({ surfaces }: Theme, quality: Quality): PaintOrder {
  const { textureSize, ornate } = BUDGETS[quality];
  return { recipes: surfaces, size: textureSize, ornate };
}

/** Frames are judged in batches of this many milliseconds, and of at least so many frames. */
const BATCH = 1500;
const LEAST_FRAMES = 5;
/** A median over this is too slow. It lets a display of 50 frames a second pass. */
const SLOW = 24;
/** A median under this keeps up with a display of 60 frames a second. */
const SMOOTH = 17.5;
const SMOOTH_BATCHES = 3;
/** The longest time between frames that may be a display's cap, as in a phone's low-power mode. */
const SLOWEST_CAP = 35;
/** A quality that was too slow is tried again after so many smooth batches, and twice as many each time that it fails. */
const RETRY_BATCHES = 20;

/**
 * Chooses a quality from the time between frames of play. When the lowest quality is no quicker than a higher one was,
 * the display is what sets the pace, so it goes back up and judges frames by that pace.
 */
export class AutoQuality {
  private rank: number;
  /** For each quality, the smooth batches needed to rise to it. */
  private readonly patience = QUALITIES.map(() => SMOOTH_BATCHES);
  /** The highest quality that has kept to the present slow pace, with that pace. */
  private slow: { rank: number; median: number } | undefined;
  /** The time between the display's frames, as a multiple of that at 60 a second. */
  private cap = 1;
  private intervals: number[] = [];
  private elapsed = 0;
  private smoothBatches = 0;

  constructor(first: Quality) {
    this.rank = QUALITIES.indexOf(first);
  }

  get quality(): Quality {
    return QUALITIES[this.rank];
  }

  /** Takes the milliseconds since the last frame. The median ignores a hitch, or a spell in a hidden tab. */
  record(interval: number): void {
    this.intervals.push(interval);
    this.elapsed += Math.min(interval, BATCH / LEAST_FRAMES);
    if (this.elapsed < BATCH) return;
    const median = this.intervals.sort((a, b) => a - b)[this.intervals.length >> 1];
    this.intervals = [];
    this.elapsed = 0;
    if (median < SLOW) this.cap = 1;
    this.smoothBatches = median < SMOOTH * this.cap ? this.smoothBatches + 1 : 0;
    if (median > SLOW * this.cap) this.fall(median);
    else this.slow = undefined;
    if (this.smoothBatches >= this.patience[this.rank + 1]) {
      this.smoothBatches = 0;
      this.rank++;
    }
  }

  private fall(median: number): void {
    const { rank, patience } = this;
    if (!this.slow || Math.abs(median / this.slow.median - 1) > 0.1) this.slow = { rank, median };
    if (rank > 0) {
      patience[rank] = Math.max(RETRY_BATCHES, 2 * patience[rank]);
      this.rank--;
    } else if (median < SLOWEST_CAP && this.slow.rank > 0) {
      this.cap = median / (1000 / 60);
      this.rank = this.slow.rank;
    }
  }
}
