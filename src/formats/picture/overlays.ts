import { blobsOf } from './blobs.ts';
import { HUE_BITS, recode, type Shades, tableOf } from './shades.ts';
import { histogramPercentile } from './statistics.ts';

const MOST_PATCHES = 30;
/** In pixels. */
const SLIVER_WIDTH = 2;

/** Several slivers of a hue are bits of thin walls whose colour is only just a hue. Erasing them would open the walls. */
function withoutSlivers(hues: Uint8Array, width: number): Uint8Array {
  const { blobs, labels } = blobsOf(hues, width, true);
  const slivers = blobs.filter(({ area, outline }) => (2 * area) / outline < SLIVER_WIDTH);
  const counts = [0, 1, 2, 3].map((hue) => slivers.filter(({ value }) => value === hue).length);
  const dropped = new Set(slivers.filter(({ value }) => counts[value] > 3).map(({ label }) => label));
  return dropped.size === 0 ? hues : hues.map((hue, i) => (hue && dropped.has(labels[i]) ? 0 : hue));
}

/** A mark may have the walls' hue, as bright blue among navy does. It is then a broad patch that is paler than they are. */
function addPalePatches(
  overlays: Uint8Array,
  hues: Uint8Array,
  darkness: Uint8Array,
  width: number,
  threshold: number,
): void {
  const counts = new Int32Array(256);
  for (let i = 0; i < hues.length; i++) if (hues[i] && !overlays[i]) counts[darkness[i]]++;
  const wall = histogramPercentile(counts, 0.8);
  if (wall < threshold) return;
  const isPale = (at: number) => hues[at] > 0 && darkness[at] < 0.85 * wall && darkness[at] > 0.3 * wall;
  const around = [-2, -1, 0, 1, 2].flatMap((y) => [-2, -1, 0, 1, 2].map((x) => y * width + x));
  const core = around.filter(
    (step) => Math.abs(Math.round(step / width)) + Math.abs(step - width * Math.round(step / width)) <= 2,
  );
  for (let i = 0; i < hues.length; i++) {
    if (!isPale(i) || !core.every((step) => isPale(i + step) && Math.abs(darkness[i + step] - darkness[i]) < wall / 5))
      continue;
    for (const step of around) if (isPale(i + step)) overlays[i + step] = hues[i];
  }
}

/**
 * The hues of marks and drawn routes. Colour with much outline, or in many patches, is likely to be that of the walls or
 * the floor instead. Without `likely`, the other view is taken.
 */
export function overlayHues(
  { shades, width }: Shades,
  darkness: Uint8Array,
  threshold: number,
  likely: boolean,
): Uint8Array {
  const hues = recode(
    shades,
    tableOf((shade) => shade & HUE_BITS),
  );
  const edges = new Int32Array(4);
  let inkEdges = 0;
  for (let i = width; i < hues.length; i++) {
    if (hues[i] !== hues[i - 1]) edges[hues[i]]++;
    if (hues[i] !== hues[i - width]) edges[hues[i]]++;
    if (darkness[i] >= threshold) inkEdges += +(darkness[i - 1] < threshold) + +(darkness[i - width] < threshold);
  }
  const hueEdges = edges[1] + edges[2] + edges[3];
  if (hueEdges === 0) return hues;
  const coloured = (hueEdges > 0.45 * inkEdges || blobsOf(hues, width, true).blobs.length > MOST_PATCHES) === likely;
  const kept = tableOf((hue) => (coloured && edges[hue] > 0.05 * inkEdges ? 0 : hue));
  if (!coloured) return withoutSlivers(hues, width);
  const overlays = withoutSlivers(recode(hues, kept), width);
  addPalePatches(overlays, hues, darkness, width, threshold);
  return overlays;
}
