import { overlayHues } from './overlays.ts';
import { HUE_BITS, recode, type Shades, tableOf, WHITE } from './shades.ts';
import { histogramPercentile, percentile, splitOf } from './statistics.ts';

/** A picture with its lighting taken out. */
export interface Ink {
  readonly width: number;
  readonly height: number;
  /** How much darker each pixel is than the paper round it, from 0 to 255. */
  readonly darkness: Uint8Array;
  /** The least darkness that is ink. */
  readonly threshold: number;
  /** 1 for ink. */
  readonly mask: Uint8Array;
  /** The hue of each pixel that is drawn over the maze, and 0 elsewhere. */
  readonly hues: Uint8Array;
}

/** In pixels. Smaller blocks have no room for lines between them. */
const LEAST_RULED_BLOCK = 6;
const SAMPLED_ROWS = 120;
/** Anything fainter is taken for noise. */
const LEAST_DARKNESS = 20;
/** Tones that differ by less than this are one shade. */
export const LEAST_CONTRAST = 24;

function histogramOf(values: Uint8Array): Int32Array {
  const counts = new Int32Array(256);
  for (let i = 0; i < values.length; i++) counts[values[i]]++;
  return counts;
}

/** The usual widths of dark and of light stretches along the rows, whatever the lighting. */
export function strokeWidths({ width, height, shades }: Shades, contrast: number): { dark: number; light: number } {
  const swing = Math.max(LEAST_CONTRAST, contrast / 5);
  const runs: { light: boolean; length: number; coloured: boolean }[] = [];
  for (let y = 0; y < height; y += Math.ceil(height / SAMPLED_ROWS)) {
    const row = shades.subarray(y * width, (y + 1) * width);
    let [rising, extreme, lastEdge, lastHue] = [true, row[0], -1, -Infinity];
    for (let x = 1; x < width; x++) {
      if (row[x + 2] & HUE_BITS) lastHue = x + 2;
      const change = rising ? row[x] - extreme : extreme - row[x];
      if (change > 0) extreme = row[x];
      if (-change < swing) continue;
      if (lastEdge >= 0) runs.push({ light: rising, length: x - lastEdge, coloured: lastHue >= lastEdge - 2 });
      [rising, extreme, lastEdge] = [!rising, row[x], x];
    }
  }
  // A route drawn in colour splits its passages, so it is left out unless the walls are coloured too.
  const plain = runs.filter(({ coloured }) => !coloured);
  const counted = plain.length > runs.length / 5 ? plain : runs;
  const usual = (light: boolean) =>
    percentile(
      counted.filter((run) => run.light === light).map(({ length }) => length),
      0.4,
    );
  return { dark: usual(false), light: usual(true) };
}

/** The greatest value within `radius` along each row, written transposed. It takes constant time a pixel (van Herk). */
function rowMaxima(from: Uint8Array, width: number, height: number, radius: number): Uint8Array {
  const to = new Uint8Array(from.length);
  const window = 2 * radius + 1;
  const [row, sinceStart, untilEnd] = [0, 1, 2].map(() => new Uint8Array(Math.ceil(width / window + 1) * window));
  for (let y = 0; y < height; y++) {
    row.set(from.subarray(y * width, (y + 1) * width), radius);
    for (let first = 0; first < row.length; first += window) {
      for (let i = first, j = first + window - 1, ahead = 0, back = 0; j >= first; i++, j--) {
        sinceStart[i] = ahead = Math.max(ahead, row[i]);
        untilEnd[j] = back = Math.max(back, row[j]);
      }
    }
    for (let x = 0; x < width; x++) to[x * height + y] = Math.max(untilEnd[x], sinceStart[x + window - 1]);
  }
  return to;
}

const NEGATIVE = tableOf((tone) => 255 - tone);

/** The tones with every dark feature under twice `radius` wide filled in. The edges of shadows stay where they are. */
function paperOf(tones: Uint8Array, width: number, height: number, radius: number): Uint8Array {
  const spread = (from: Uint8Array) =>
    recode(rowMaxima(rowMaxima(from, width, height, radius), height, width, radius), NEGATIVE);
  return spread(spread(tones));
}

/** Solid areas too wide to be told from shadow by their shape are ink if they have the ink's own tone. */
function fillSolids(darkness: Uint8Array, tones: Uint8Array, paper: Uint8Array, threshold: number): void {
  const [inkTones, paperTones, strengths] = [0, 1, 2].map(() => new Int32Array(256));
  for (let i = 0; i < tones.length; i++) {
    if (darkness[i] < threshold) continue;
    inkTones[tones[i]]++;
    paperTones[paper[i]]++;
    strengths[darkness[i]]++;
  }
  const [ink, dimmestPaper] = [histogramPercentile(inkTones, 0.2), histogramPercentile(paperTones, 0.02)];
  if (dimmestPaper - ink < LEAST_CONTRAST) return;
  const [solid, strength] = [ink + (dimmestPaper - ink) / 4, histogramPercentile(strengths, 0.8)];
  for (let i = 0; i < tones.length; i++) if (tones[i] <= solid && darkness[i] < threshold) darkness[i] = strength;
}

/** Each value as the mean of those within `radius` along both axes. */
function blurred(values: Uint8Array, width: number, radius: number): Uint8Array {
  return [1, width].reduce((from, stride) => {
    const to = from.slice();
    for (let i = radius * stride; i < from.length - radius * stride; i++) {
      let sum = 0;
      for (let step = -radius; step <= radius; step++) sum += from[i + step * stride];
      to[i] = sum / (2 * radius + 1);
    }
    return to;
  }, values);
}

function inkAt(picture: Shades, strengths: Uint8Array, threshold: number, likely: boolean): Ink {
  const { width, height } = picture;
  const hues = overlayHues(picture, strengths, threshold, likely);
  const darkness = strengths.slice();
  for (let i = 0; i < hues.length; i++) if (hues[i]) darkness[i] = 0;
  const mask = recode(
    darkness,
    tableOf((value) => +(value >= threshold)),
  );
  return { width, height, darkness, threshold, mask, hues };
}

/**
 * The ways to tell walls from floor, likeliest first: the obvious ink, then fainter ink too (grey walls under a black
 * title), then with the other view of its colours, then blurred to hide lines ruled over blocks. `stroke` is the usual width of a wall.
 */
export function* inksOf(picture: Shades, lightWalls: boolean, stroke: number): Generator<Ink> {
  const { width, height } = picture;
  const tones = recode(
    picture.shades,
    tableOf((shade) => (lightWalls ? WHITE - (shade & WHITE) : shade & WHITE)),
  );
  const longest = Math.max(width, height);
  const paper = paperOf(tones, width, height, Math.ceil(Math.min(longest, Math.max(3 * stroke + 2, longest / 30))));
  const darkness = new Uint8Array(tones.length);
  // The floor under the divisor keeps noise in a black margin from counting as strong ink.
  for (let i = 0; i < tones.length; i++) darkness[i] = (255 * (paper[i] - tones[i])) / Math.max(64, paper[i]);
  const counts = histogramOf(darkness);
  const threshold = Math.max(LEAST_DARKNESS, splitOf(counts));
  fillSolids(darkness, tones, paper, threshold);
  const likeliest = inkAt(picture, darkness, threshold, true);
  yield likeliest;
  const fainter = splitOf(counts.subarray(0, threshold));
  if (fainter >= LEAST_DARKNESS && fainter < threshold) yield inkAt(picture, darkness, fainter, true);
  if (likeliest.hues.some((hue) => hue > 0)) yield inkAt(picture, darkness, threshold, false);
  if (stroke >= LEAST_RULED_BLOCK)
    yield inkAt(picture, blurred(darkness, width, Math.min(4, Math.round(stroke / 6))), threshold, true);
}
