import { settleSeed } from '../../random/seed.ts';
import { type Label, printable } from '../drawing/lettering.ts';
import type { Contents, Sheet } from '../drawing/sheet.ts';
import { typefacesOf } from '../fonts/typeface.ts';
import { rulesPage, titlePage } from './front.ts';
import { FRONT_PAGES, pageBox, pageCountOf, panelsOf, trimmed } from './margins.ts';
import { type BookOptions, planBook } from './options.ts';
import { answerPanel, puzzlePanel, underHeading } from './panels.ts';
import { bookLook, type Puzzle, puzzlesOf } from './puzzles.ts';

const FOOT_SIZE = 9;
const FOOT_HEIGHT = 22;

/** A book that is laid out one page at a time. */
export interface Book {
  readonly title: string;
  readonly puzzles: readonly Puzzle[];
  readonly pageCount: number;
  /** Pages count from 1. */
  page(number: number): Sheet;
}

/** Makes a book's mazes. The PDF and the workshop's preview both draw its pages. */
export function bookOf(options: BookOptions): Book {
  const plan = planBook(options);
  const { width, height, count, perPage, answers } = plan;
  const seed = settleSeed(plan.options.seed);
  const faces = typefacesOf(plan.options.font);
  const { colours } = bookLook(plan, { walls: 'thin', bridges: [] });
  // This comes before the mazes are made, so that a letter that the font lacks is refused at once.
  const front = titlePage(plan, seed, pageBox(plan, 1), faces);
  const panelsOn = (page: number, parts: number) => panelsOf(trimmed(pageBox(plan, page), 0, FOOT_HEIGHT), parts);
  const puzzles = puzzlesOf(plan, seed, underHeading(panelsOn(1, perPage)[0]));
  const answersPage = FRONT_PAGES + Math.ceil(count / perPage) + 1;
  const runningTitle = faces.plain(printable(plan.title));

  /** The page's number at its outer corner, and the book's title where that fits. */
  const footOf = (page: number): Label[] => {
    const box = pageBox(plan, page);
    const line = faces.heading(String(page));
    const style = { y: box.y + box.height - 0.3 * FOOT_SIZE, size: FOOT_SIZE };
    const x = page % 2 ? box.x + box.width - line.width * FOOT_SIZE : box.x;
    const spare = box.width - runningTitle.width * FOOT_SIZE;
    const title = { ...style, line: runningTitle, x: box.x + spare / 2, colour: colours.caption };
    return [...(spare > 8 * FOOT_SIZE ? [title] : []), { ...style, line, x, colour: colours.wall }];
  };

  const contentsOf = (page: number): Contents[] => {
    if (page === 1) return [front];
    if (page === 2) {
      const facts = { seed, answersPage: answers ? answersPage : undefined };
      return [rulesPage(puzzles, facts, pageBox(plan, page), faces, colours)];
    }
    const [parts, firstPage, draw] =
      page < answersPage ? [perPage, FRONT_PAGES + 1, puzzlePanel] : [answers, answersPage, answerPanel];
    const first = (page - firstPage) * parts;
    const panels = puzzles
      .slice(first, first + parts)
      .map((puzzle, i) => draw(panelsOn(page, parts)[i], puzzle, first + i + 1, faces));
    return panels.length > 0 ? [...panels, { drawings: [], labels: footOf(page) }] : [];
  };

  return {
    title: plan.title,
    puzzles,
    pageCount: pageCountOf(plan),
    page(number) {
      const parts = contentsOf(number);
      const [drawings, labels] = [parts.flatMap((part) => part.drawings), parts.flatMap((part) => part.labels)];
      return { width, height, paper: colours.paper, drawings, labels };
    },
  };
}
