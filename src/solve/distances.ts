import { DIRECTIONS } from '../grid/directions.ts';
import { evenCost, GameMap, type MazeOrMap } from '../maze/game-map.ts';
import { checkCell, type Maze } from '../maze/maze.ts';
import { checkOptions, refuseExtra } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { bestFirstOn, type SearchTask } from './best-first.ts';
import { flood } from './flood.ts';
import { diagonalMoves, MOVE_COLUMNS, MOVE_ROWS } from './moves.ts';
import {
  type AvoidOption,
  avoidedBy,
  type Cells,
  checkMazeOrMap,
  cornerRuleOf,
  endOr,
  listOf,
  MOVE_OPTIONS,
  type MoveOptions,
} from './query.ts';

const DISTANCE_OPTIONS = {
  ...MOVE_OPTIONS,
  limit: { kind: 'number', min: 0, max: Infinity, help: 'The most that a way may cost' },
} as const;

const FLEE_OPTIONS = {
  ...MOVE_OPTIONS,
  daring: { kind: 'number', min: 1, max: 100, default: 1.2, help: 'What a step of distance is worth, in steps' },
} as const;

/** The options of `distances`. */
export interface DistanceOptions extends MoveOptions, AvoidOption {
  /** Cells that cost more than this to reach are left at −1. */
  limit?: number;
}

/** The options of `fleeField`. */
export interface FleeOptions extends MoveOptions, AvoidOption {
  /** From 1 up, and 1.2 by default. The higher it is, the nearer a fugitive will pass the danger to get further away. */
  daring?: number;
}

function fieldOf(map: MazeOrMap, task: Omit<SearchTask, 'goals' | 'settle'>): Float64Array {
  const field = new Float64Array(map.cellCount).fill(-1);
  const settle = (cell: number, cost: number) => {
    field[cell] = cost;
  };
  bestFirstOn(map).run(map, { ...task, goals: [], settle });
  return field;
}

/**
 * For every cell, the cost of the cheapest way from a cell (by default the start) or from the nearest of several, with
 * −1 where there is none. A maze's steps without diagonals are whole, and come in an `Int32Array`.
 */
export function distances(maze: Maze, from?: Cells, options?: DistanceOptions & { diagonal?: false }): Int32Array;
export function distances(map: MazeOrMap, from?: Cells, options?: DistanceOptions): Float64Array;
export function distances(map: MazeOrMap, from?: Cells, options: DistanceOptions = {}, ...extra: never[]) {
  refuseExtra('distances', 'a maze, cells and options', extra);
  checkMazeOrMap(map);
  checkOptions(DISTANCE_OPTIONS, options, ['avoid']);
  const sources = listOf(map, endOr<Cells>(from, map.start, 'from'), 'from');
  const [corners, avoid, { limit }] = [cornerRuleOf(map, options), avoidedBy(map, options), options];
  const whole = !(map instanceof GameMap) && !corners;
  if (corners || avoid || limit !== undefined || evenCost(map) !== 1) {
    const field = fieldOf(map, { sources, corners, avoid, limit });
    return whole ? new Int32Array(field) : field;
  }
  const steps = flood(map, sources);
  for (let cell = 0; cell < steps.length; cell++) steps[cell]--;
  return whole ? steps : new Float64Array(steps);
}

function checkField(map: MazeOrMap, field: ArrayLike<number>): void {
  checkMazeOrMap(map);
  if (field?.length === map.cellCount) return;
  throw new MazeError('bad-option', `field must be what distances gave for this map, not ${quote(field)}`);
}

/**
 * A field that leads away from the sources of another. Stepping down it makes for the places furthest from them, and
 * so slips out of a corner where merely stepping uphill would cower in it.
 */
export function fleeField(map: MazeOrMap, field: ArrayLike<number>, options: FleeOptions = {}): Float64Array {
  checkField(map, field);
  checkOptions(FLEE_OPTIONS, options, ['avoid']);
  const { daring = FLEE_OPTIONS.daring.default } = options;
  const avoid = new Set(avoidedBy(map, options));
  const sources: number[] = [];
  let furthest = 0;
  for (let cell = 0; cell < field.length; cell++) {
    if (field[cell] < 0 || avoid.has(cell)) continue;
    sources.push(cell);
    furthest = Math.max(furthest, field[cell]);
  }
  const headStarts = sources.map((cell) => daring * (furthest - field[cell]));
  const corners = cornerRuleOf(map, options);
  const fled = fieldOf(map, { sources, headStarts, corners, avoid, limit: daring * furthest });
  for (let cell = 0; cell < field.length; cell++) if (field[cell] < 0) fled[cell] = -1;
  return fled;
}

/** The best next cell down a field of distances, or the same cell where no free neighbour is lower. */
export function stepDown(
  map: MazeOrMap,
  field: ArrayLike<number>,
  cell: number,
  options: MoveOptions & AvoidOption = {},
): number {
  checkField(map, field);
  checkCell(map, cell);
  checkOptions(MOVE_OPTIONS, options, ['avoid']);
  const [corners, avoid] = [cornerRuleOf(map, options), avoidedBy(map, options)];
  const moves = map.linkBits[cell] | (corners ? diagonalMoves(map, cell, corners) : 0);
  const cost = map instanceof GameMap ? map.costs[cell] : 1;
  let [best, least] = [cell, Infinity];
  for (let move = 0; move < DIRECTIONS; move++) {
    if (!(moves & (1 << move))) continue;
    const slanted = corners && move >= 4;
    const next = slanted ? cell + MOVE_ROWS[move] * map.width + MOVE_COLUMNS[move] : map.grid.step(cell, move);
    if (field[next] < 0 || (field[cell] >= 0 && field[next] >= field[cell]) || avoid?.includes(next)) continue;
    // The lowest neighbour is not always on the cheapest way, since a diagonal to it costs more.
    const total = field[next] + cost * (slanted ? Math.SQRT2 : 1);
    if (total < least) [best, least] = [next, total];
  }
  return best;
}
