import type { Maze } from '../../maze/maze.ts';
import { MazeError } from '../../options/maze-error.ts';
import { overlaysOf } from '../drawing/sheet.ts';
import { typefacesOf } from '../fonts/typeface.ts';
import { checkWriting, PDF_OPTIONS, type WithRoute } from '../options.ts';
import { pageOf } from './page.ts';
import { PAPERS } from './papers.ts';

type Options = WithRoute<typeof PDF_OPTIONS>;

function pagePlan(maze: Maze, options: Options, name?: string) {
  const overlays = overlaysOf(maze, checkWriting(maze, PDF_OPTIONS, options), options);
  return { maze, overlays, heading: [options.title, name].filter(Boolean).join(' · ') };
}

function bookletPlans(mazes: readonly Maze[], options: Options) {
  if (mazes.length === 0) throw new MazeError('too-small', 'a booklet needs at least one maze');
  const { solution = true, heat } = options ?? {};
  if (solution && solution !== true) {
    throw new MazeError('conflicting-options', 'a booklet has many mazes, so solution must be true or false');
  }
  const puzzle = { ...options, solution: false, heat: solution === false && heat };
  return [
    ...mazes.map((maze, i) => pagePlan(maze, puzzle, `Maze ${i + 1}`)),
    ...(solution === false ? [] : mazes).map((maze, i) =>
      pagePlan(maze, { ...options, solution: true }, `Solution ${i + 1}`),
    ),
  ];
}

function isList(mazes: Maze | readonly Maze[]): mazes is readonly Maze[] {
  return Array.isArray(mazes);
}

/** A maze on one page, or a list of mazes as a booklet with the solutions at the back unless `solution` is false. */
export async function toPdf(mazes: Maze | readonly Maze[], options: Options = {}): Promise<Uint8Array> {
  const plans = isList(mazes) ? bookletPlans(mazes, options) : [pagePlan(mazes, options)];
  const [paper, faces] = [PAPERS[options.paper ?? PDF_OPTIONS.paper.default], typefacesOf(options.font)];
  const sheets = plans.values().map(({ maze, overlays, heading }) => pageOf(maze, overlays, heading, paper, faces));
  return (await import('./document.ts')).writeDocument(sheets, options);
}
