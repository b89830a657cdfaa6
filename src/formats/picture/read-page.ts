import { counted } from '../../options/counts.ts';
import { MazeError } from '../../options/maze-error.ts';
import type { ParseOptions } from '../options.ts';
import { type Blob, encloses, extentOf, heightOf, middleOf, widthOf } from './blobs.ts';
import { type Hints, marksOf, refuseUnknownEnds } from './ends.ts';
import { type Figure, findFigures, type Page } from './find-figures.ts';
import { fitGrid } from './fit-grid.ts';
import { attempt, isRead, needsOption, type Outcome } from './outcome.ts';
import { chosenEnds, readGrid } from './read-grid.ts';
import { type Original, readPassages } from './read-passages.ts';
import type { Candidate } from './tiles-to-maze.ts';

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
export function readPage(page: Page, options: ParseOptions, original: Original): Outcome {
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
