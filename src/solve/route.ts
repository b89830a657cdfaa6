import type { Grid } from '../grid/grid.ts';
import { isFlat } from './moves.ts';

/** A cheapest route. */
export interface Route {
  /** Every cell on the way, both ends included. From `waypoints`, only the ends and the turns. */
  readonly cells: number[];
  /** The cost: for each step that of the cell entered (1 in a maze), times √2 for a diagonal. */
  readonly length: number;
  /** Present where `nearest` was asked for, and the route ends short of every goal. */
  readonly partial?: true;
}

/** A route with no diagonals. */
export function straightRoute(cells: number[]): Route {
  return { cells, length: cells.length - 1 };
}

/** The length comes from counts, so that every shortest route between two cells gives the very same number. */
export function diagonalRoute(cells: number[], diagonals: number): Route {
  return { cells, length: cells.length - 1 - diagonals + diagonals * Math.SQRT2 };
}

/** The same route where every cell has a cost. */
export function scaled(route: Route, cost: number): Route {
  return cost === 1 ? route : { cells: route.cells, length: route.length * cost };
}

function isStraight(grid: Grid, before: number, cell: number, after: number): boolean {
  if (grid.storeyOf(after) - grid.storeyOf(cell) !== grid.storeyOf(cell) - grid.storeyOf(before)) return false;
  const [a, b, c] = [grid.centre(before), grid.centre(cell), grid.centre(after)];
  return Math.abs((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)) < 1e-6;
}

/** The same route with only its ends and its turns. */
export function turnsOf(grid: Grid, route: Route): Route {
  const { cells } = route;
  // In two columns, a step to the side and a diagonal can change a cell's number alike.
  const numbered = isFlat(grid) && grid.width > 2;
  const turns = [cells[0]];
  for (let i = 1; i < cells.length - 1; i++) {
    const [before, cell, after] = [cells[i - 1], cells[i], cells[i + 1]];
    if (numbered ? after - cell !== cell - before : !isStraight(grid, before, cell, after)) turns.push(cell);
  }
  if (cells.length > 1) turns.push(cells[cells.length - 1]);
  return { ...route, cells: turns };
}

/** The longest list that V8 keeps among its ordinary objects. */
const LONGEST_BLANK = 16_000;

/** Lists for routes. Cutting one from a blank is four times as fast as making a new one. */
export class BlankLists {
  private readonly blank: number[];

  constructor(longest: number) {
    this.blank = new Array<number>(Math.min(longest, LONGEST_BLANK)).fill(0);
  }

  take(count: number): number[] {
    return count <= this.blank.length ? this.blank.slice(0, count) : new Array<number>(count);
  }
}
