import { evenCost, GameMap, type MazeOrMap } from '../../maze/game-map.ts';
import { checkOpenCell } from '../../maze/guards.ts';
import { checkOptions } from '../../options/declare.ts';
import { type CornerRule, hasOpenGround, isFlat } from '../moves.ts';
import {
  type Cells,
  checkMazeOrMap,
  cornerRuleOf,
  endOr,
  MOVE_OPTIONS,
  type MoveOptions,
  QUERY_OPTIONS,
  type QueryOptions,
} from '../query.ts';
import { type Route, scaled, turnsOf } from '../route.ts';
import { goalsOf, searchRoute } from '../solve.ts';
import { CornerRouter } from './corner-router.ts';
import { CorridorRouter } from './corridor-router.ts';
import { RunRouter } from './run-router.ts';

/** A maze or map prepared for many queries. */
export interface Router {
  /** Answers as `solve` does, with the same defaults. Among routes of equal length it may choose another. */
  route(from?: number, to?: Cells, options?: QueryOptions): Route | null;
  /** As `route`, but `cells` holds only the ends and the turns. */
  waypoints(from?: number, to?: Cells, options?: QueryOptions): Route | null;
}

/** What was worked out for a map whose cells all cost the same. Its lengths count steps. */
interface Prepared {
  /** How many nodes its graph has. */
  readonly nodes: number;
  route(from: number, to: number): Route | null;
  waypoints?(from: number, to: number): Route | null;
}

/** For more goals than this, one search is likely to be quicker than a prepared query for each. */
const MOST_GOALS = 32;
/** Preparing takes about as long as searching so many cells, for each cell of the map and each node of its graph. */
const PREPARATION = { cell: 0.25, node: 60 };

function prepare(map: MazeOrMap, corners: CornerRule | undefined): Prepared | undefined {
  if (map instanceof GameMap && map.changes > 0) map.narrowCostRange();
  if (evenCost(map) === 0 || (corners && corners !== 'never')) return undefined;
  const blocks = map instanceof GameMap || (map.walls === 'block' && isFlat(map.grid));
  if (!blocks || !hasOpenGround(map)) return new CorridorRouter(map);
  return corners ? new CornerRouter(map) : new RunRouter(map);
}

/**
 * Prepares a maze or map for many route queries, each far faster than `solve`.
 *
 * After a map changes, queries are plain searches. Once those have cost as much as preparing would, with no further
 * change, the router prepares again. So it is never much slower than the better of the two.
 */
export function createRouter(map: MazeOrMap, moves: MoveOptions = {}): Router {
  checkMazeOrMap(map);
  checkOptions(MOVE_OPTIONS, moves);
  const corners = cornerRuleOf(map, moves);
  const changing = map instanceof GameMap ? map : { changes: 0 };
  let { changes } = changing;
  let prepared = prepare(map, corners);
  let cost = evenCost(map);
  let nodes = prepared?.nodes ?? 0;
  /** The work left before preparing again. */
  let credit = Infinity;

  function keepUp(): void {
    if (changes !== changing.changes) {
      changes = changing.changes;
      prepared = undefined;
      credit = PREPARATION.cell * map.cellCount + PREPARATION.node * nodes;
    } else if (credit <= 0) {
      prepared = prepare(map, corners);
      cost = evenCost(map);
      nodes = prepared?.nodes ?? 0;
      credit = Infinity;
    }
  }

  function lookUp(ready: Prepared, from: number, to: number, turns: boolean): Route | null {
    const route = turns && ready.waypoints ? ready.waypoints(from, to) : ready.route(from, to);
    return route && scaled(turns && !ready.waypoints ? turnsOf(map.grid, route) : route, cost);
  }

  function answer(start: number | undefined, to: Cells | undefined, options: QueryOptions | undefined, turns: boolean) {
    const from = checkOpenCell(map, endOr(start, map.start, 'from'), 'from');
    keepUp();
    if (prepared && typeof to === 'number' && options === undefined) {
      return lookUp(prepared, from, checkOpenCell(map, to, 'to'), turns);
    }
    const query = options === undefined ? {} : options;
    checkOptions(QUERY_OPTIONS, query, ['avoid']);
    const goals = goalsOf(map, to, query);
    const plain = !query.avoid && !query.nearest && !query.maxCells;
    const ready = prepared;
    if (ready && plain && goals.length <= MOST_GOALS) {
      const routes = goals.map((goal) => lookUp(ready, from, goal, turns));
      return routes.reduce((best, route) => (route && (!best || route.length < best.length) ? route : best), null);
    }
    const { route, work } = searchRoute(map, from, goals, corners, query);
    if (plain) credit -= work;
    return route && turns ? turnsOf(map.grid, route) : route;
  }

  return {
    route: (from, to, options) => answer(from, to, options, false),
    waypoints: (from, to, options) => answer(from, to, options, true),
  };
}
