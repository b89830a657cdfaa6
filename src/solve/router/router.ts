import { checkMaze, checkOpenCell } from '../../maze/guards.ts';
import type { Maze } from '../../maze/maze.ts';
import { checkOptions } from '../../options/declare.ts';
import type { Route } from '../route.ts';
import { requireDiagonals, SOLVE_OPTIONS, type SolveOptions } from '../solve.ts';
import { CornerRouter, hasDiagonals } from './corner-router.ts';
import { CorridorRouter } from './corridor-router.ts';

/** A maze prepared for many queries. */
export interface Router {
  /** Answers as `solve` does, with the same defaults. Among routes of equal length it may choose another. */
  route(from?: number, to?: number): Route | null;
}

/** Prepares a maze for many route queries, each far faster than `solve`. */
export function createRouter(maze: Maze, options: Pick<SolveOptions, 'diagonal'> = {}): Router {
  checkMaze(maze);
  checkOptions({ diagonal: SOLVE_OPTIONS.diagonal }, options);
  if (options.diagonal) requireDiagonals(maze);
  const router = options.diagonal && hasDiagonals(maze) ? new CornerRouter(maze) : new CorridorRouter(maze);
  return {
    route(from = maze.start, to) {
      checkOpenCell(maze, from, 'from');
      if (to !== undefined) return router.route(from, checkOpenCell(maze, to, 'to'));
      const routes = maze.goals.map((goal) => router.route(from, goal));
      return routes.reduce((best, route) => (route && (!best || route.length < best.length) ? route : best), null);
    },
  };
}
