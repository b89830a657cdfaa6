import { checkMaze } from '../maze/guards.ts';
import { checkCell, type Maze } from '../maze/maze.ts';
import { checkOptions, type Declared, type OptionsOf } from '../options/declare.ts';
import { CELL_LIMIT } from '../options/limits.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import type { Route } from '../solve/route.ts';
import { solve } from '../solve/solve.ts';
import { METRES_PER_UNIT } from '../space/dimensions.ts';
import { LOOK_OPTIONS } from './drawing/look.ts';
import { placeOf } from './place.ts';

/** The declaration of `parse`'s options. Each settles something that a file can leave open. */
export const PARSE_OPTIONS = {
  invert: { kind: 'flag', help: 'Swap wall and floor' },
  start: { kind: 'pair', min: 0, max: CELL_LIMIT, help: 'Where to start, whatever the file marks' },
  goal: { kind: 'pair', min: 0, max: CELL_LIMIT, help: 'Where to end, whatever the file marks' },
  entry: { kind: 'pair', min: 0, max: CELL_LIMIT, help: 'The pixel of a picture at which to start' },
  exit: { kind: 'pair', min: 0, max: CELL_LIMIT, help: 'The pixel of a picture at which to end' },
  maze: { kind: 'integer', min: 1, max: 1000, help: 'Which of the mazes in a picture to read' },
  wall: { kind: 'text', help: "More symbols that mean wall, or a Tiled map's layer of walls" },
  floor: { kind: 'text', help: 'More symbols that mean floor' },
  pad: { kind: 'choice', choices: ['wall', 'floor'], help: 'What to fill short rows with' },
  pixels: { kind: 'integer', min: 1, max: 10_000, help: 'Read a picture as blocks of this many pixels' },
} as const;

/** The options of `parse`. */
export type ParseOptions = OptionsOf<typeof PARSE_OPTIONS>;

export const MASK_OPTIONS = {
  invert: { kind: 'flag', help: 'Fill the light parts of the mask, not the dark' },
  stretch: { kind: 'flag', help: 'Stretch the mask over the whole grid' },
  hollow: { kind: 'flag', help: 'Leave the inside of a drawn outline empty' },
} as const;

export const FONT_OPTION = {
  font: { kind: 'file', help: 'A TTF, OTF or WOFF font to use before the built-in one' },
} as const;

/** The writers' options. */
const SHARED = {
  title: { kind: 'text', help: 'A title to write with the maze' },
  solution: { kind: 'flag', help: 'Show the solution' },
  heat: { kind: 'flag', help: 'Colour cells by their distance from the start' },
  style: {
    kind: 'choice',
    choices: ['ascii', 'box', 'contest'],
    default: 'ascii',
    help: 'The characters that text is drawn with',
  },
  scale: { kind: 'integer', min: 1, max: 256, help: 'Pixels a cell, in a picture' },
  margin: { kind: 'integer', min: 0, max: 1000, help: "Pixels around a PNG; 0 lines its cells up with a game's grid" },
  metres: {
    kind: 'number',
    min: 0.01,
    max: 100,
    default: METRES_PER_UNIT,
    help: "A cell's width and a wall's height, in a model",
  },
  paper: { kind: 'choice', choices: ['a4', 'letter'], default: 'a4', help: 'The page size of a PDF' },
  ...LOOK_OPTIONS,
  ...FONT_OPTION,
} as const;

const { title, solution, heat, style, scale, margin, metres, paper } = SHARED;

const DRAWING_OPTIONS = { title, solution, heat, ...LOOK_OPTIONS, ...FONT_OPTION };

export const TITLE_OPTION = { title };
export const TEXT_OPTIONS = { title, solution, style };
export const SVG_OPTIONS = DRAWING_OPTIONS;
export const PNG_OPTIONS = { ...DRAWING_OPTIONS, scale, margin };
export const PDF_OPTIONS = { ...DRAWING_OPTIONS, paper };
export const GLB_OPTIONS = { title, metres };
export const UVTT_OPTIONS = { scale };
export const TILED_OPTIONS = { title, solution };

/** The values of a writer's options, where `solution` may also be a route from `solve`. */
export type WithRoute<D extends Declared> = {
  [Name in keyof OptionsOf<D>]: Name extends 'solution' ? boolean | Route | null : OptionsOf<D>[Name];
};

/** The options of all writers together. */
export type WriteOptions = WithRoute<typeof SHARED>;

/** Whether two cells of a block map touch at a corner, with both cells beside that corner open. */
function isDiagonalStep(maze: Maze, from: number, to: number): boolean {
  if (maze.walls !== 'block') return false;
  const around = maze.links(to);
  return from !== to && maze.links(from).filter((cell) => around.includes(cell)).length === 2;
}

/** Refuses a route that cannot be walked in this maze. */
function checkRoute(maze: Maze, cells: readonly number[]): readonly number[] {
  for (const [i, cell] of cells.entries()) {
    checkCell(maze, cell, 'a cell of the solution');
    const before = cells[i - 1];
    const walkable =
      i === 0 ? maze.isOpen(cell) : maze.links(before).includes(cell) || isDiagonalStep(maze, before, cell);
    if (walkable) continue;
    const problem = `it meets a wall at ${placeOf(maze, cell)}`;
    throw new MazeError('bad-option', `solution is not a route through this maze: ${problem}`);
  }
  return cells;
}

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
  return checkRoute(maze, route.cells);
}

/** Refuses the options that a kind of file has no use for, so that none is ignored. Any file can be given its ends. */
export function refuseOptions(options: ParseOptions, used: readonly (keyof ParseOptions)[], kind: string): void {
  const allowed: readonly string[] = ['start', 'goal', ...used];
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || value === false || allowed.includes(name)) continue;
    throw new MazeError('conflicting-options', `${name} means nothing for this file, which is ${kind}`);
  }
}
