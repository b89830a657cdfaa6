import { clamp } from '../../options/clamp.ts';
import { MazeError } from '../../options/maze-error.ts';
import { type ParseOptions, refuseOptions } from '../options.ts';
import type { Reading, Source } from '../source.ts';
import { pageOf } from './find-figures.ts';
import { inksOf, LEAST_CONTRAST, strokeWidths } from './ink.ts';
import { better, isRead, isSettled, needsOption, type Outcome } from './outcome.ts';
import { readBlocks, readBlurred } from './read-blocks.ts';
import { readPage } from './read-page.ts';
import { HUE_BITS, type Shades, shadesOfPixels, shrunk, survey } from './shades.ts';
import { checkPictureSize } from './size.ts';

/** A larger picture is shrunk to about this many pixels, if its passages stay wide enough. */
const USUAL_PIXELS = 3_200_000;
const MOST_PIXELS = 25_000_000;
const LEAST_SHRUNK_PASSAGE = 6;

const PICTURE_OPTIONS = ['invert', 'pixels', 'entry', 'exit', 'maze'] as const;

function readingOf(outcome: Outcome, factor: number): Reading {
  if (!isRead(outcome)) throw outcome;
  const { maze, gridded, way } = outcome;
  const pointOf = (x: number, y: number) => {
    const point = outcome.pointOf(x, y);
    return { x: point.x * factor, y: point.y * factor };
  };
  return { maze, picture: { gridded, way, pointOf, passage: outcome.passage * factor } };
}

/**
 * Finds the maze in a picture. Each way of telling wall from floor is tried until one gives a maze that explains the
 * ink and joins its ends. `shadesOn` gives the picture over a backdrop of some tone.
 */
export function readPicture(shadesOn: (backdrop: number) => Shades, options: ParseOptions): Reading {
  refuseOptions(options, PICTURE_OPTIONS, 'a picture');
  let picture = shadesOn(options.invert ? 0 : 255);
  let { used, contrast } = survey(picture);
  if (contrast < LEAST_CONTRAST) {
    picture = shadesOn(options.invert ? 255 : 0);
    ({ used, contrast } = survey(picture));
  }
  if (contrast < LEAST_CONTRAST)
    throw new MazeError('bad-file', 'the picture is all one shade; a maze needs walls that stand out');
  const exact = options.maze ? undefined : readBlocks(picture, used, options);
  if (exact && (options.pixels || isSettled(exact))) return readingOf(exact, 1);

  const { width, height } = picture;
  const { dark, light } = strokeWidths(picture, contrast);
  const isFine =
    !exact &&
    !options.maze &&
    Math.max(dark, light) <= 3 &&
    !used.some((present, shade) => present && shade & HUE_BITS);
  const blurred = isFine ? readBlurred(picture, used.indexOf(1), contrast, options) : undefined;
  if (blurred && isSettled(blurred)) return readingOf(blurred, 1);

  const factorFor = (pixels: number) => Math.ceil(Math.sqrt((width * height) / pixels));
  const factor = clamp(Math.floor(Math.max(dark, light) / LEAST_SHRUNK_PASSAGE), 1, factorFor(USUAL_PIXELS));
  if (factor < factorFor(MOST_PIXELS)) {
    const problem = 'the picture is too large and fine to search; give the size of its blocks (--pixels N)';
    return readingOf(exact ?? new MazeError('too-large', problem), 1);
  }
  const small = shrunk(picture, factor);
  // Walls are usually thinner than passages.
  const lightFirst = dark > 1.5 * light;
  let best: Outcome | undefined;
  for (const lightWalls of options.invert ? [true] : [lightFirst, !lightFirst]) {
    for (const ink of inksOf(small, lightWalls, (lightWalls ? light : dark) / factor)) {
      const outcome = readPage(pageOf(ink), options, { width, height, factor });
      best = better(best, outcome);
      if (isSettled(best)) return readingOf(best, factor);
      if (isRead(outcome) || needsOption(outcome)) break;
    }
    // Where one kind of stroke is much the thinner, a maze found in it is the maze.
    if (best && (isRead(best) || needsOption(best)) && Math.max(dark, light) > 2 * Math.min(dark, light)) break;
  }
  const outcome = better(exact, best ?? new MazeError('bad-file', 'no maze was found in the picture'));
  return readingOf(outcome, outcome === exact ? 1 : factor);
}

/** Reads pixels that the caller or the platform has decoded. */
export function readPixels({ pixels }: Pick<Source, 'pixels'>, options: ParseOptions): Reading {
  if (!pixels) {
    throw new MazeError(
      'unsupported',
      'parse decodes only PNG; decode this picture first, and pass its { width, height, data }',
    );
  }
  checkPictureSize(pixels.width, pixels.height);
  return readPicture((backdrop) => shadesOfPixels(pixels, backdrop), options);
}
