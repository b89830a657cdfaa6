import { checkMaze, checkOpenCell, requireSquare } from '../maze/guards.ts';
import type { Maze } from '../maze/maze.ts';
import { checkOptions, type OptionsOf } from '../options/declare.ts';
import { CELL_LIMIT } from '../options/limits.ts';
import { searchDiagonally } from './diagonal-search.ts';
import { type Route, straightRoute } from './route.ts';
import { searchBothWays } from './two-way-search.ts';

export const SOLVE_OPTIONS = {
  from: { kind: 'integer', min: 0, max: CELL_LIMIT, help: 'The cell to start from (by default, the start)' },
  to: { kind: 'integer', min: 0, max: CELL_LIMIT, help: 'The cell to reach (by default, the nearest goal)' },
  diagonal: { kind: 'flag', help: 'Allow diagonal steps that cut no corner (square block maps only)' },
} as const;

/** The options of `solve`. */
export type SolveOptions = OptionsOf<typeof SOLVE_OPTIONS>;

/** Refuses a maze in which diagonal steps have no meaning. */
export function requireDiagonals(maze: Maze): void {
  requireSquare(maze, 'diagonal', { flat: true, blocks: true });
}

/** A shortest route, by default from the start to the nearest goal, or `null` when there is none. */
export function solve(maze: Maze, options: SolveOptions = {}): Route | null {
  checkMaze(maze);
  checkOptions(SOLVE_OPTIONS, options);
  const from = checkOpenCell(maze, options.from ?? maze.start, 'from');
  const goals = options.to === undefined ? maze.goals : [checkOpenCell(maze, options.to, 'to')];
  if (options.diagonal) {
    requireDiagonals(maze);
    return searchDiagonally(maze, from, goals);
  }
  const cells = searchBothWays(maze, from, goals);
  return cells && straightRoute(cells);
}
