import { SHAPES } from '../grid/grid.ts';
import type { OptionsOf } from '../options/declare.ts';
import { CELL_LIMIT } from '../options/limits.ts';

/** Algorithms that carve any grid. */
export const GENERAL_ALGORITHMS = [
  'backtracker',
  'shuffle',
  'prim',
  'kruskal',
  'wilson',
  'aldous-broder',
  'hunt-and-kill',
  'growing-tree',
] as const;

/** Every algorithm. Those after the general ones need a full rectangle of squares on one storey. */
export const ALGORITHMS = [
  ...GENERAL_ALGORITHMS,
  'eller',
  'sidewinder',
  'binary-tree',
  'division',
  'path-first',
] as const;

/** The name of a way to carve a maze. */
export type Algorithm = (typeof ALGORITHMS)[number];

/** The declaration of `generate`'s options, with ranges and help text, for building forms and flags. */
export const GENERATE_OPTIONS = {
  /** Columns of rooms. 16 by default, and 8 for `path-first`, which counts blocks. */
  width: { kind: 'integer', min: 1, max: CELL_LIMIT, default: 16, help: 'Columns of rooms' },
  /** Rows of rooms, with the same defaults as `width`. */
  height: { kind: 'integer', min: 1, max: CELL_LIMIT, default: 16, help: 'Rows of rooms' },
  /** The size of a polar maze, the centre included. */
  rings: { kind: 'integer', min: 2, max: 10_000, default: 8, help: 'Rings of a polar maze, with the centre' },
  shape: { kind: 'choice', choices: SHAPES, default: 'square', help: 'The shape of the cells' },
  storeys: { kind: 'integer', min: 1, max: 1000, default: 1, help: 'Storeys, joined by ladders' },
  /** The share of cells that touch the storey above: 1 for a full cube. There is always at least one. */
  shafts: { kind: 'number', min: 0, max: 1, default: 0.04, help: 'Share of cells that touch the storey above' },
  algorithm: { kind: 'choice', choices: ALGORITHMS, default: 'backtracker', help: 'How passages are carved' },
  /** For `growing-tree`: 0 gives long corridors and 1 short ones. */
  bias: { kind: 'number', min: 0, max: 1, default: 0.5, help: 'For growing-tree: 0 long corridors, 1 short' },
  /** `block` gives (2·width + 1) × (2·height + 1) cells. */
  walls: { kind: 'choice', choices: ['thin', 'block'], default: 'thin', help: 'Thin walls, or blocks (squares only)' },
  /** The share of dead ends to remove. */
  loops: { kind: 'number', min: 0, max: 1, default: 0, help: 'Share of dead ends to remove' },
  /** The share of the places with room for a bridge that get one. For thin-walled squares on one storey. */
  weave: { kind: 'number', min: 0, max: 1, default: 0, help: 'How often a passage goes under another' },
  /** 1 to 5. It chooses ends on opposite sides by their route's length and decisions, or for `path-first` sets the turns. */
  difficulty: { kind: 'integer', min: 1, max: 5, help: 'How long and misleading the route is, from 1 to 5' },
  /** `[x, y]`, on the ground storey. One on the boundary gets an opening. */
  start: { kind: 'pair', min: 0, max: CELL_LIMIT, help: 'The column and row to start at, as in 0,0' },
  /** `[x, y]`, on the top storey. */
  goal: { kind: 'pair', min: 0, max: CELL_LIMIT, help: 'The column and row to end at' },
  /** Tiles scaled to the grid, with 1 for no cell. Separate pieces are joined by bridges. */
  mask: { kind: 'tiles', help: 'A shape for the maze to fill' },
  /** Tiles, as for `mask`. The solution passes through every cell of the shape. */
  picture: { kind: 'tiles', help: 'A shape for the solution to draw' },
  /** An integer or any text. Without one, a random seed is chosen and reported as `maze.seed`. */
  seed: { kind: 'seed', help: 'An integer or any text; random if left out' },
} as const;

/** The options of `generate`. */
export type GenerateOptions = OptionsOf<typeof GENERATE_OPTIONS>;
