import type { ParseOptions } from '../options.ts';
import { marksOf } from './ends.ts';
import { exactBlocks, measuredBlocks } from './exact-blocks.ts';
import { attempt, type Outcome } from './outcome.ts';
import { readGrid } from './read-grid.ts';
import { HUE_BITS, recode, type Shades, tableOf, WHITE } from './shades.ts';
import { unblurred } from './unblur.ts';

/** Reads whole blocks straight from the pixels: those of a picture in two tones, or of the size that the caller gave. */
export function readBlocks(picture: Shades, used: Uint8Array, options: ParseOptions): Outcome | undefined {
  const { width, height, shades } = picture;
  const all = [...used.keys()].filter((shade) => used[shade]);
  const plain = all.filter((shade) => !(shade & HUE_BITS));
  const tones = plain.length >= 2 ? plain : all;
  if (tones.length > 2 && !options.pixels) return undefined;
  const threshold = ((tones[0] & WHITE) + (tones[tones.length - 1] & WHITE)) / 2;
  const hues = tableOf((shade) => shade & HUE_BITS);
  const marks = tones.length < all.length ? marksOf(recode(shades, hues), width) : [];
  // Colour that is more than marks may be walls.
  if (marks.length > 4 && !options.pixels) return undefined;
  const inked = tableOf((shade) => +(tones.includes(shade) && (shade & WHITE) < threshold !== Boolean(options.invert)));
  const ink = { width, height, tiles: recode(shades, inked) };
  const grid = options.pixels ? measuredBlocks(ink, options.pixels) : exactBlocks(ink);
  return grid && attempt(() => readGrid(grid, marks, options, 1));
}

/** Reads a picture whose blocks are blurred into one another. */
export function readBlurred(
  picture: Shades,
  darkest: number,
  contrast: number,
  options: ParseOptions,
): Outcome | undefined {
  const blocks = unblurred(picture, darkest, contrast);
  const grid =
    blocks && exactBlocks({ ...blocks, tiles: blocks.tiles.map((tile) => tile ^ Number(options.invert === true)) });
  if (!grid) return undefined;
  const pointOf = (x: number, y: number) => {
    const point = grid.pointOf(x, y);
    return { x: (point.x * picture.width) / blocks.width, y: (point.y * picture.height) / blocks.height };
  };
  return attempt(() => readGrid({ ...grid, pointOf }, [], options, 1));
}
