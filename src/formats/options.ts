import { checkMaze } from '../maze/guards.ts';
import { checkCell, type Maze } from '../maze/maze.ts';
import { checkOptions, type Declared, type OptionsOf } from '../options/declare.ts';
import { CELL_LIMIT } from '../options/limits.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import type { Route } from '../solve/route.ts';
import { solve } from '../solve/solve.ts';

/** The declaration of `parse`'s options. Each settles something that a file can leave open. */
export const PARSE_OPTIONS = {
  invert: { kind: 'flag', help: 'Swap wall and floor' },
  start: { kind: 'pair', min: 0, max: CELL_LIMIT, help: 'Where to start, whatever the file marks' },
  wall: { kind: 'text', help: 'More symbols that mean wall' },
  floor: { kind: 'text', help: 'More symbols that mean floor' },
  pad: { kind: 'choice', choices: ['wall', 'floor'], help: 'What to fill short rows with' },
  pixels: { kind: 'integer', min: 1, max: 10_000, help: 'Read a picture as blocks of this many pixels' },
} as const;

/** The options of `parse`. */
export type ParseOptions = OptionsOf<typeof PARSE_OPTIONS>;

export const MASK_OPTIONS = {
  invert: { kind: 'flag', help: 'Fill the light parts of the mask, not the dark' },
} as const;

/** The declaration of every writer's options. */
export const WRITE_OPTIONS = {
  title: { kind: 'text', help: 'A title to write with the maze' },
  solution: { kind: 'flag', help: 'Show the solution' },
  heat: { kind: 'flag', help: 'Colour cells by their distance from the start' },
  style: {
    kind: 'choice',
    choices: ['ascii', 'box'],
    default: 'ascii',
    help: 'The characters that text is drawn with',
  },
  scale: { kind: 'integer', min: 1, max: 256, help: 'Pixels a cell, in a PNG' },
  paper: { kind: 'choice', choices: ['a4', 'letter'], default: 'a4', help: 'The page size of a PDF' },
} as const;

const { title, solution, heat, style, scale, paper } = WRITE_OPTIONS;

/** The options that each format takes, by its file extension. */
export const FORMAT_OPTIONS = {
  txt: { title, solution, style },
  json: { title },
  svg: { title, solution, heat },
  png: { title, solution, heat, scale },
  pdf: { title, solution, heat, paper },
  tmj: { title, solution },
  glb: { title },
} as const;

/** A format that can be written, named by its file extension. */
export type Format = keyof typeof FORMAT_OPTIONS;

export const FORMATS = ['txt', 'json', 'svg', 'png', 'pdf', 'tmj', 'glb'] as const satisfies readonly Format[];

type WithRoute<D extends Declared> = {
  [Name in keyof OptionsOf<D>]: Name extends 'solution' ? boolean | Route | null : OptionsOf<D>[Name];
};

/** A writer's options. `solution` is `true` for the shortest route, or a route of your own from `solve`. */
export type OptionsFor<F extends Format> = WithRoute<(typeof FORMAT_OPTIONS)[F]>;

/** The options of all writers together. */
export type WriteOptions = WithRoute<typeof WRITE_OPTIONS>;

/** Checks a writer's arguments, and gives the cells of the route that it is to show, if any. */
export function checkWriting(maze: Maze, declared: Declared, options: WriteOptions): readonly number[] {
  checkMaze(maze);
  const route = options?.solution;
  checkOptions(declared, typeof route === 'object' ? { ...options, solution: true } : options);
  if (!route) return [];
  if (route === true) return solve(maze)?.cells ?? [];
  if (!Array.isArray(route.cells)) {
    throw new MazeError('bad-option', `solution must be true, false or a route from solve, not ${quote(route)}`);
  }
  return route.cells.map((cell) => checkCell(maze, cell, 'a cell of the solution'));
}

/** Refuses options that mean nothing for a kind of file, so that none is ignored. */
export function refuseOptions(options: ParseOptions, names: readonly (keyof ParseOptions)[], kind: string): void {
  const name = names.find((each) => options[each] !== undefined && options[each] !== false);
  if (name) throw new MazeError('conflicting-options', `${name} means nothing for this file, which is ${kind}`);
}
