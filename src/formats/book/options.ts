import { checkOptions, type OptionsOf } from '../../options/declare.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import { suggestion } from '../../options/suggest.ts';
import { coloursOf, LOOK_OPTIONS } from '../drawing/look.ts';
import { FONT_OPTION } from '../options.ts';
import { PAPERS } from '../pdf/papers.ts';

/** The kinds of puzzle, in the order in which a book takes them by default. */
export const BOOK_SHAPES = ['square', 'polar', 'hex', 'mask', 'weave', 'triangle', 'picture'] as const;
export type BookShape = (typeof BOOK_SHAPES)[number];

/** The declaration of `toBook`'s options, with ranges and help text, for building forms and flags. */
export const BOOK_OPTIONS = {
  title: { kind: 'text', default: 'Mazes', help: 'The title of the book' },
  subtitle: { kind: 'text', help: 'A line under the title; the number of mazes if left out' },
  author: { kind: 'text', help: 'A name for the title page' },
  count: { kind: 'integer', min: 1, max: 1000, default: 30, help: 'How many mazes' },
  trim: { kind: 'text', default: 'a4', help: 'The page size: inches as in 6x9, or a4, a5 or letter' },
  difficulty: { kind: 'text', default: '1-5', help: 'A level from 1 to 5, or a range that rises through the book' },
  shape: { kind: 'text', help: `The kinds to take turns, of ${BOOK_SHAPES.join(', ')}; all if left out` },
  perPage: { kind: 'choice', choices: ['1', '2', '4'], default: '1', help: 'Puzzles on each page' },
  answers: { kind: 'choice', choices: ['4', '6', 'none'], default: '4', help: 'Answers on each page at the back' },
  seed: { kind: 'seed', help: 'An integer or any text; random if left out' },
  ...LOOK_OPTIONS,
  corners: { kind: 'choice', choices: LOOK_OPTIONS.corners.choices, help: 'The corners of walls; mixed if left out' },
  ends: { ...LOOK_OPTIONS.ends, default: 'arrows' },
  ...FONT_OPTION,
} as const;

type Spelled = OptionsOf<typeof BOOK_OPTIONS>;

/** The options of `toBook`. Those that a flag spells as text may also be numbers and lists. */
export type BookOptions = Omit<Spelled, 'difficulty' | 'shape' | 'perPage' | 'answers'> & {
  difficulty?: string | number | readonly [number, number];
  shape?: string | readonly BookShape[];
  perPage?: Spelled['perPage'] | 1 | 2 | 4;
  answers?: Spelled['answers'] | 4 | 6;
};

/** Options that were found to go together, with their defaults filled in. */
export interface BookPlan {
  readonly options: Spelled;
  readonly title: string;
  readonly count: number;
  /** In points. */
  readonly width: number;
  readonly height: number;
  readonly levels: readonly [number, number];
  /** Nothing where the book is to choose. */
  readonly shapes: readonly BookShape[] | undefined;
  readonly perPage: number;
  /** 0 for none. */
  readonly answers: number;
}

const [LEAST_INCHES, MOST_INCHES] = [4, 17];

function refuse(name: string, wanted: string, given: string, hint = ''): never {
  throw new MazeError('bad-option', `${name} must be ${wanted}, not ${quote(given)}${hint}`);
}

function trimOf(text: string): readonly number[] {
  const named = Object.entries(PAPERS).find(([name]) => name === text.trim().toLowerCase());
  if (named) return named[1];
  const inches = /^\s*([\d.]+)\s*[x×]\s*([\d.]+)\s*(?:in|")?\s*$/i.exec(text)?.slice(1).map(Number);
  if (inches?.every((side) => side >= LEAST_INCHES && side <= MOST_INCHES)) return inches.map((side) => 72 * side);
  return refuse('trim', `a4, a5, letter, or inches from ${LEAST_INCHES} to ${MOST_INCHES} as in 6x9`, text);
}

function levelsOf(text: string): [number, number] {
  const [, from, to = from] = /^\s*([1-5])\s*(?:[-–,]\s*([1-5])\s*)?$/.exec(text) ?? [];
  return from <= to
    ? [Number(from), Number(to)]
    : refuse('difficulty', 'from 1 to 5, or a rising range as in 2-4', text);
}

function shapesOf(text: string): BookShape[] {
  return text
    .trim()
    .split(/\s*,\s*|\s+/)
    .map(
      (name) =>
        BOOK_SHAPES.find((shape) => shape === name.toLowerCase()) ??
        refuse('shape', `a list of ${BOOK_SHAPES.join(', ')}`, name, suggestion(name, BOOK_SHAPES)),
    );
}

/** Checks a book's options, alone and together, without making anything. */
export function planBook(given: BookOptions): BookPlan {
  const spelled = (['difficulty', 'shape', 'perPage', 'answers'] as const).map((name) => [
    name,
    given?.[name]?.toString(),
  ]);
  const options: unknown = typeof given === 'object' && given ? { ...given, ...Object.fromEntries(spelled) } : given;
  checkOptions(BOOK_OPTIONS, options);
  coloursOf(options);
  const declared = BOOK_OPTIONS;
  const [width, height] = trimOf(options.trim ?? declared.trim.default);
  return {
    options,
    title: options.title ?? declared.title.default,
    count: options.count ?? declared.count.default,
    width,
    height,
    levels: levelsOf(options.difficulty ?? declared.difficulty.default),
    shapes: options.shape === undefined ? undefined : shapesOf(options.shape),
    perPage: Number(options.perPage ?? declared.perPage.default),
    answers: Number(options.answers ?? declared.answers.default) || 0,
  };
}
