import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import { counted } from '../../options/counts.ts';
import { MazeError } from '../../options/maze-error.ts';
import { type ParseOptions, refuseOptions } from '../options.ts';
import type { Reading, Source } from '../source.ts';
import { type Blob, encloses, extentOf, heightOf, middleOf, widthOf } from './blobs.ts';
import { type Hints, marksOf, refuseUnknownEnds } from './ends.ts';
import { exactBlocks, measuredBlocks } from './exact-blocks.ts';
import { type Figure, findFigures, type Page, pageOf } from './find-figures.ts';
import { fitGrid } from './fit-grid.ts';
import { inksOf, LEAST_CONTRAST, strokeWidths } from './ink.ts';
import { type Original, readPassages } from './read-passages.ts';
import { HUE_BITS, recode, type Shades, shadesOfPixels, shrunk, survey, tableOf, WHITE } from './shades.ts';
import { checkPictureSize } from './size.ts';
import { type Candidate, candidateOf, cellPoints, type TileGrid } from './tiles-to-maze.ts';
import { unblurred } from './unblur.ts';

/** A larger picture is shrunk to about this many pixels, if its passages stay wide enough. */
const USUAL_PIXELS = 3_200_000;
const MOST_PIXELS = 25_000_000;
const LEAST_SHRUNK_PASSAGE = 6;

const PICTURE_OPTIONS = ['invert', 'pixels', 'entry', 'exit', 'maze'] as const;

/** A reading, or why there is none. */
type Outcome = Candidate | MazeError;

const isRead = (outcome: Outcome | undefined): outcome is Candidate =>
  outcome !== undefined && !(outcome instanceof MazeError);
/** Whether a maze was found, and only an option is needed to read it. */
const needsOption = (outcome: Outcome) => outcome instanceof MazeError && outcome.code !== 'bad-file';

function attempt(read: () => Candidate): Outcome {
  try {
    return read();
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
}

/** The ends that the caller chose, on a picture that is smaller by `factor`. Cells become points through `pointOf`. */
function chosenEnds(
  options: ParseOptions,
  factor: number,
  pointOf: (x: number, y: number) => Point,
): Omit<Hints, 'marks'> {
  const end = (cell?: readonly [number, number], pixel?: readonly [number, number]) =>
    pixel ? { x: (pixel[0] + 0.5) / factor, y: (pixel[1] + 0.5) / factor } : cell && pointOf(...cell);
  return { start: end(options.start, options.entry), goal: end(options.goal, options.exit) };
}

function readGrid(grid: TileGrid, marks: Hints['marks'], options: ParseOptions, factor: number): Candidate {
  return candidateOf(grid, { marks, ...chosenEnds(options, factor, cellPoints(grid)) });
}

function readFigure(
  page: Page,
  figure: Figure,
  marks: Hints['marks'],
  options: ParseOptions,
  original: Original,
): Candidate {
  const { factor } = original;
  const grid = fitGrid(page, figure);
  const gridded = grid && readGrid(grid, marks, options, factor);
  // Only a closed maze with nothing drawn in it is taken to run from corner to corner.
  const isLetter = (blob: Blob) => encloses(figure, blob) && Math.abs(extentOf(blob) / figure.passage - 0.6) < 0.3;
  if (gridded?.guessed && (gridded.guessed === 1 || !gridded.joined || page.blobs.some(isLetter))) refuseUnknownEnds();
  // A mark that was taken for a wall would block the route, so only the caller's own ends may be reported as cut off.
  const chosen = (options.start || options.entry) && (options.goal || options.exit);
  if (gridded && !gridded.joined && marks.length > 0 && !chosen) refuseUnknownEnds();
  if (gridded) return gridded;
  const ends = chosenEnds(options, factor, (x, y) => ({ x: (x + 0.5) / factor, y: (y + 0.5) / factor }));
  return readPassages(page, figure, { marks, ...ends }, original);
}

/** A figure that reaches every edge of the page may be the ground round a maze of the opposite tone. */
function withMarginDoubt(candidate: Candidate, figure: Figure, page: Page): Candidate {
  const fills = widthOf(figure) === page.width && heightOf(figure) === page.height;
  return fills ? { ...candidate, doubt: Math.max(0.5, candidate.doubt) } : candidate;
}

/** Rows from the top, each from the left. */
function inReadingOrder(a: Figure, b: Figure): number {
  const down = middleOf(a).y - middleOf(b).y;
  return Math.abs(down) > Math.min(heightOf(a), heightOf(b)) / 2 ? down : a.left - b.left;
}

/** Reads the one maze on a page, or the chosen one of several. */
function readPage(page: Page, options: ParseOptions, original: Original): Outcome {
  const marks = marksOf(page.hues, page.width);
  const tried = findFigures(page).map((figure) => ({
    figure,
    outcome: attempt(() => withMarginDoubt(readFigure(page, figure, marks, options, original), figure, page)),
  }));
  const found = tried.filter(({ outcome }) => isRead(outcome) || needsOption(outcome));
  if (found.length === 0) return tried[0]?.outcome ?? new MazeError('bad-file', 'no maze was found in the picture');
  // A large figure that could not be read may be the maze that was meant, so it counts, unless it frames another.
  const mazes = tried
    .filter(
      (each) =>
        found.includes(each) ||
        (each.figure.outline > 0.6 * found[0].figure.outline && !encloses(each.figure, found[0].figure)),
    )
    .filter(
      ({ figure }) =>
        !found.some((inner) => encloses(figure, inner.figure) && inner.figure.outline > figure.outline / 4),
    )
    .filter(
      ({ figure, outcome }) => (isRead(outcome) && outcome.doubt === 0) || figure.outline > found[0].figure.outline / 4,
    )
    .sort((a, b) => inReadingOrder(a.figure, b.figure));
  const pointedAt = (options.entry || options.exit) && mazes.filter(({ outcome }) => isRead(outcome));
  if (pointedAt?.length === 1 && !options.maze) return pointedAt[0].outcome;
  if (mazes.length === 1 && (options.maze ?? 1) === 1) return mazes[0].outcome;
  const problem = `the picture has ${counted(mazes.length, 'maze')}; choose one with the maze option (--maze 1), counting along the rows`;
  return mazes[(options.maze ?? 0) - 1]?.outcome ?? new MazeError('ambiguous-file', problem);
}

/** The better of two outcomes, or the first if neither is. */
function better(first: Outcome | undefined, second: Outcome): Outcome {
  const rank = (outcome: Outcome) => {
    if (!isRead(outcome)) return needsOption(outcome) ? 1 : 3;
    return outcome.guessed && !outcome.joined ? 2 : outcome.doubt;
  };
  return first && rank(first) <= rank(second) ? first : second;
}

const isSettled = (outcome: Outcome) => isRead(outcome) && outcome.doubt === 0;

/** Reads whole blocks straight from the pixels: those of a picture in two tones, or of the size that the caller gave. */
function readBlocks(picture: Shades, used: Uint8Array, options: ParseOptions): Outcome | undefined {
  const { width, height, shades } = picture;
  const all = [...used.keys()].filter((shade) => used[shade]);
  const plain = all.filter((shade) => !(shade & HUE_BITS));
  const tones = plain.length >= 2 ? plain : all;
  if (tones.length > 2 && !options.pixels) return undefined;
  const threshold = ((tones[0] & WHITE) + (tones[tones.length - 1] & WHITE)) / 2;
  const marks =
    tones.length < all.length
      ? marksOf(
          recode(
            shades,
            tableOf((shade) => shade & HUE_BITS),
          ),
          width,
        )
      : [];
  // Colour that is more than marks may be walls.
  if (marks.length > 4 && !options.pixels) return undefined;
  const isInk = (shade: number) => tones.includes(shade) && (shade & WHITE) < threshold !== Boolean(options.invert);
  const ink = {
    width,
    height,
    tiles: recode(
      shades,
      tableOf((shade) => +isInk(shade)),
    ),
  };
  const grid = options.pixels ? measuredBlocks(ink, options.pixels) : exactBlocks(ink);
  return grid && attempt(() => readGrid(grid, marks, options, 1));
}

/** Reads a picture whose blocks are blurred into one another. */
function readBlurred(picture: Shades, darkest: number, contrast: number, options: ParseOptions): Outcome | undefined {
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
  if (pixels) checkPictureSize(pixels.width, pixels.height);
  if (pixels) return readPicture((backdrop) => shadesOfPixels(pixels, backdrop), options);
  throw new MazeError(
    'unsupported',
    'parse decodes only PNG; decode this picture first, and pass its { width, height, data }',
  );
}
