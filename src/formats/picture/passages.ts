import type { Point } from '../../grid/lattice.ts';
import { ABSENT, BLOCK, OPEN } from '../../maze/maze.ts';
import type { Tiles } from '../../options/declare.ts';
import { type Blob, blobsOf, extentOf, heightOf, middleOf, widthOf } from './blobs.ts';
import { clearanceOf, STEP } from './clearance.ts';
import type { Mark } from './ends.ts';
import type { Figure, Page } from './find-figures.ts';

/** The free space inside a figure's outline, as small square tiles that are `OPEN`, `BLOCK` or `ABSENT`. */
export interface Passages extends Tiles {
  /** The page's pixel at the corner of tile 0, and the pixels along a tile's side. */
  readonly origin: Point;
  readonly size: number;
  /** Each tile's distance from the nearest wall, in pixels. */
  readonly clearance: Float32Array;
}

/** The outside is wherever a disc of this radius, in passages, can roll. It cannot enter a gap. */
const DISC_RADIUS = 1.6;
/** A way narrower than twice this share of a passage is a flaw in a wall. */
const LEAST_CLEARANCE = 0.14;
const TILES_A_PASSAGE = 8;

/** 1 for each pixel outside the walls' outline. */
function outsideOf(walls: Uint8Array, width: number, radius: number): Uint8Array {
  const clearance = clearanceOf(walls, width);
  const centres = new Uint8Array(walls.length);
  for (let i = 0; i < centres.length; i++) centres[i] = +(clearance[i] > radius * STEP);
  // The first blob holds the top left corner. The others are large rooms.
  const { labels } = blobsOf(centres, width, false);
  for (let i = 0; i < centres.length; i++) centres[i] = +(labels[i] === 1);
  const fromCentres = clearanceOf(centres, width);
  for (let i = 0; i < centres.length; i++) centres[i] = +(fromCentres[i] <= radius * STEP + 1);
  return centres;
}

export function passagesOf(page: Page, figure: Figure, marks: readonly Mark[]): Passages {
  const { passage } = figure;
  const margin = Math.ceil(DISC_RADIUS * passage) + 3;
  const origin = { x: figure.left - margin, y: figure.top - margin };
  const [width, height] = [widthOf(figure) + 2 * margin, heightOf(figure) + 2 * margin];
  const cropped = (wanted: Uint8Array) => {
    const walls = new Uint8Array(width * height);
    for (let y = figure.top; y < figure.bottom; y++) {
      const shift = (y - origin.y) * width - origin.x;
      for (let x = figure.left; x < figure.right; x++) walls[shift + x] = wanted[page.labels[y * page.width + x]];
    }
    return walls;
  };
  const outside = outsideOf(cropped(figure.members), width, DISC_RADIUS * passage);

  // Other ink inside the outline is wall too, unless it is a speck, a ring round a mark, or an arrow from outside.
  const isInside = (x: number, y: number) =>
    x >= figure.left && x < figure.right && outside[(y - origin.y) * width + x - origin.x] === 0;
  const ringsMark = (blob: Blob) =>
    extentOf(blob) < 1.5 * passage &&
    marks.some(({ x, y }) => Math.hypot(x - middleOf(blob).x, y - middleOf(blob).y) < extentOf(blob) / 2);
  const wanted = figure.members.slice();
  for (const blob of page.blobs) {
    const inside = isInside(blob.left, blob.top) && isInside(blob.right - 1, blob.bottom - 1);
    if (inside && extentOf(blob) > 0.3 * passage && !ringsMark(blob)) wanted[blob.label] = 1;
  }
  const distances = clearanceOf(cropped(wanted), width);

  // Open tiles are further from any wall than half their side, so no wall can lie between two of them.
  const size = Math.max(1, Math.floor(passage / TILES_A_PASSAGE));
  const least = Math.max(LEAST_CLEARANCE * passage, size / 2);
  const [columns, rows] = [width, height].map((pixels) => Math.floor(pixels / size));
  const tiles = new Uint8Array(columns * rows);
  const clearance = new Float32Array(tiles.length);
  for (let tile = 0; tile < tiles.length; tile++) {
    const at = (Math.floor(tile / columns) * size + (size >> 1)) * width + (tile % columns) * size + (size >> 1);
    clearance[tile] = distances[at] / STEP;
    tiles[tile] = outside[at] ? ABSENT : clearance[tile] > least ? OPEN : BLOCK;
  }
  return { width: columns, height: rows, tiles, origin, size, clearance };
}
