import { type Blob, type Box, blobsOf, boxAround, encloses, extentOf, heightOf, widthOf } from './blobs.ts';
import type { Ink } from './ink.ts';
import { percentile } from './statistics.ts';

/** Blobs of ink that together may be a maze. Two gaps cut a maze's walls in two, and each loop adds an island. */
export interface Figure extends Box {
  /** By label, 1 for its own blobs. */
  readonly members: Uint8Array;
  /** The length of all its ink's outline. */
  readonly outline: number;
  /** The usual widths of a passage and of a wall, in pixels. */
  readonly passage: number;
  readonly wall: number;
}

/** All the ink on a page. */
export interface Page extends Ink {
  readonly blobs: readonly Blob[];
  readonly labels: Int32Array;
}

/** Stretches of paper along rows and columns: the labels of the blobs at their ends, and their lengths. */
interface Crossings {
  readonly from: number[];
  readonly to: number[];
  readonly lengths: number[];
  /** The thickness of the ink before each. */
  readonly walls: number[];
  /** Only one line in so many is looked at. */
  readonly step: number;
}

const SAMPLED_LINES = 500;
/** In pixels: a flaw in a wall. */
const LONGEST_BREAK = 3;
const MOST_FIGURES = 24;
/** A ring's outline, inside and out, is twice that of its box. A maze's is far more. */
const RING_OUTLINE = 2.3;

const isPlain = (box: Box, outline: number) => outline < RING_OUTLINE * 2 * (widthOf(box) + heightOf(box));

function facingOpeningsOf({ labels, width, height }: Page): Crossings {
  const step = Math.ceil(Math.max(width, height) / SAMPLED_LINES) | 1;
  const found: Crossings = { from: [], to: [], lengths: [], walls: [], step };
  const scan = (first: number, stride: number, count: number) => {
    for (let i = 0, inkStart = 0, inkEnd = -1, last = 0; i < count; i++) {
      const label = labels[first + i * stride];
      if (label === 0) continue;
      if (last > 0 && i > inkEnd) {
        found.from.push(last);
        found.to.push(label);
        found.lengths.push(i - inkEnd);
        found.walls.push(inkEnd - inkStart);
      }
      if (i > inkEnd) inkStart = i;
      inkEnd = i + 1;
      last = label;
    }
  };
  for (let y = 0; y < height; y += step) scan(y * width, 1, width);
  for (let x = 0; x < width; x += step) scan(x, width, height);
  return found;
}

/** A frame or a dark margin: a plain ring round something large. */
function isFrame(blob: Blob, large: readonly Blob[], page: Page): boolean {
  // The margin round a tilted page has a longer outline, in steps of pixels.
  const slant = widthOf(blob) === page.width && heightOf(blob) === page.height ? 1.4 : 1;
  return (
    isPlain(blob, blob.outline / slant) &&
    large.some((inner) => encloses(blob, inner) && inner.outline > blob.outline / 8)
  );
}

/** How far each other blob runs alongside a figure, across a passage from it. One that all but touches it counts in full. */
function facing({ from, to, lengths, step }: Crossings, members: Uint8Array, reach: number): Map<number, number> {
  const beside = new Map<number, number>();
  for (let i = 0; i < from.length; i++) {
    if (lengths[i] > reach || members[from[i]] === members[to[i]]) continue;
    const other = members[from[i]] ? to[i] : from[i];
    beside.set(other, (beside.get(other) ?? 0) + (lengths[i] <= LONGEST_BREAK ? Infinity : step));
  }
  return beside;
}

function figureFrom(seed: Blob, { blobs }: Page, crossings: Crossings, taken: Set<Blob>): Figure {
  const own = (values: number[]) => values.filter((_, i) => crossings.from[i] === seed.label);
  // Ragged edges give very short crossings, and long ones run along passages, so a low percentile is the width.
  const wall = percentile(own(crossings.walls), 0.4);
  const passage = percentile(
    own(crossings.lengths).filter((length) => length > wall / 3 && length < extentOf(seed)),
    0.35,
  );
  const members = new Uint8Array(blobs.length + 1);
  const parts: Blob[] = [];
  const isWall = (blob: Blob) => extentOf(blob) >= 1.8 * passage && (2 * blob.area) / blob.outline < 3 * wall;
  for (let joining = [seed], round = 0; joining.length > 0 && round < SAMPLED_LINES / 10; round++) {
    for (const blob of joining) {
      members[blob.label] = 1;
      taken.add(blob);
      parts.push(blob);
    }
    // A blob within the figure's box may be a piece of a broken outer wall, which faces little else.
    const { left, top, right, bottom } = boxAround(parts);
    const box = { left: left - 3, top: top - 3, right: right + 3, bottom: bottom + 3 };
    joining = [...facing(crossings, members, 1.7 * passage + 1)]
      .filter(([label, length]) => length >= 1.5 * passage || encloses(box, blobs[label - 1]))
      .map(([label]) => blobs[label - 1])
      .filter((blob) => !taken.has(blob) && isWall(blob));
  }
  return { ...boxAround(parts), members, passage, wall, outline: parts.reduce((sum, part) => sum + part.outline, 0) };
}

export function pageOf(ink: Ink): Page {
  return { ...ink, ...blobsOf(ink.mask, ink.width, true) };
}

/** The figures on a page that could be mazes, largest first. Frames, letters, arrows and specks are left out. */
export function findFigures(page: Page): Figure[] {
  const large = page.blobs.toSorted((a, b) => b.outline - a.outline).slice(0, 4 * MOST_FIGURES);
  const taken = new Set(large.filter((blob) => isFrame(blob, large, page)));
  const crossings = facingOpeningsOf(page);
  const figures: Figure[] = [];
  for (const seed of large) {
    if (figures.length === MOST_FIGURES || seed.outline < (figures[0]?.outline ?? 0) / 16) break;
    if (taken.has(seed)) continue;
    const figure = figureFrom(seed, page, crossings, taken);
    const across = Math.min(widthOf(figure), heightOf(figure));
    if (figure.passage > 0 && across >= 2 * figure.passage && !isPlain(figure, 1.1 * figure.outline))
      figures.push(figure);
  }
  return figures.sort((a, b) => b.outline - a.outline);
}
