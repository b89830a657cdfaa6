import { evenCost, GameMap, type MazeOrMap } from '../maze/game-map.ts';
import { checkOpenCell } from '../maze/guards.ts';
import { checkOptions } from '../options/declare.ts';
import { bestFirstOn } from './best-first.ts';
import { type CornerRule, hasOpenGround } from './moves.ts';
import {
  avoidedBy,
  type Cells,
  checkMazeOrMap,
  cornerRuleOf,
  endOr,
  listOf,
  MOVE_OPTIONS,
  type MoveOptions,
  QUERY_OPTIONS,
  type QueryOptions,
} from './query.ts';
import { diagonalRoute, type Route, scaled, straightRoute } from './route.ts';
import { searchBothWays } from './two-way-search.ts';

// A spread would keep these in the bundle of a program that never solves.
export const SOLVE_OPTIONS = /* @__PURE__ */ Object.assign({}, MOVE_OPTIONS, QUERY_OPTIONS);

/** The options of `solve`. */
export interface SolveOptions extends MoveOptions, QueryOptions {
  /** By default, the start. */
  from?: number;
  /** A cell, or a list of which the nearest wins. By default, the goals. */
  to?: Cells;
}

/** Whether each map had open ground when it was first searched. It only chooses the quicker search, so it may be stale. */
const openMaps = new WeakMap<GameMap, boolean>();

/** A maze's routes must not change. In corridors an estimate is no help, and a plain flood is five times as fast. */
function suitsFlooding(map: MazeOrMap): boolean {
  if (!(map instanceof GameMap)) return true;
  if (!openMaps.has(map)) openMaps.set(map, hasOpenGround(map));
  return evenCost(map) > 0 && !openMaps.get(map);
}

/** Keeps, of the cells that it is told of, the nearest to a goal as the crow flies, and of those the cheapest. */
function nearestTo({ grid }: MazeOrMap, goals: readonly number[]) {
  const aims = goals.map((goal) => ({ ...grid.centre(goal), storey: grid.storeyOf(goal) }));
  const best = { cell: -1, gap: Infinity, cost: Infinity };
  const settle = (cell: number, cost: number) => {
    const { x, y } = grid.centre(cell);
    for (const aim of aims) {
      const [across, down, up] = [aim.x - x, aim.y - y, aim.storey - grid.storeyOf(cell)];
      const gap = across * across + down * down + up * up;
      if (gap < best.gap || (gap === best.gap && cost < best.cost)) Object.assign(best, { cell, gap, cost });
    }
  };
  return { best, settle };
}

/** A route by one search, with no preparation. `from` and the goals have been checked. */
export function searchRoute(
  map: MazeOrMap,
  from: number,
  goals: readonly number[],
  corners: CornerRule | undefined,
  options: QueryOptions,
): { route: Route | null; work: number } {
  const { maxCells } = options;
  const avoid = avoidedBy(map, options);
  if (goals.length === 0) return { route: null, work: 0 };
  if (!corners && !avoid && !options.nearest && !maxCells && suitsFlooding(map)) {
    const cells = searchBothWays(map, from, goals);
    return {
      route: cells && scaled(straightRoute(cells), evenCost(map)),
      work: cells ? 4 * cells.length : map.cellCount,
    };
  }
  const search = bestFirstOn(map);
  const near = options.nearest ? nearestTo(map, goals) : undefined;
  const goal = search.run(map, { sources: [from], goals, corners, avoid, maxCells, settle: near?.settle });
  const end = goal < 0 && near ? near.best.cell : goal;
  if (end < 0) return { route: null, work: search.work };
  const { cells, diagonals, cost } = search.wayTo(end);
  const route = evenCost(map) > 0 ? scaled(diagonalRoute(cells, diagonals), evenCost(map)) : { cells, length: cost };
  return { route: goal < 0 ? { ...route, partial: true } : route, work: search.work };
}

/** The goals of a query. To get near a cell, it need not be open. */
export function goalsOf(map: MazeOrMap, to: Cells | undefined, { nearest }: QueryOptions): number[] {
  return listOf(map, endOr<Cells>(to, map.goals, 'to'), 'to', nearest ? 'allowed' : undefined);
}

/** A cheapest route, by default from the start to the nearest goal, or `null` when there is none. */
export function solve(map: MazeOrMap, options: SolveOptions = {}): Route | null {
  checkMazeOrMap(map);
  checkOptions(SOLVE_OPTIONS, options, ['from', 'to', 'avoid']);
  const from = checkOpenCell(map, endOr(options.from, map.start, 'from'), 'from');
  return searchRoute(map, from, goalsOf(map, options.to, options), cornerRuleOf(map, options), options).route;
}
