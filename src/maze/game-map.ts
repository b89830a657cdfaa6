import type { Grid } from '../grid/grid.ts';
import type { Point } from '../grid/lattice.ts';
import { checkOptions } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { linkOpenCells } from './blocks.ts';
import { BLOCK, checkCell, type Maze, OPEN } from './maze.ts';

/** What `set` changes in a cell. Whatever is left out stays as it is. */
export interface CellChange {
  readonly cost?: number;
  readonly opaque?: boolean;
}

/** What routes and sight are found on. */
export type MazeOrMap = Maze | GameMap;

const CHANGE_OPTIONS = { opaque: { kind: 'flag', help: 'Whether the cell stops sight' } } as const;

/** Beyond these, sums of costs could overflow, or lose a cheap step altogether. */
const [LEAST_COST, MOST_COST] = [1e-9, 1e15];

/** Returns a cost, and refuses any other value. */
export function checkCost(cost: unknown, x: number, y: number): number {
  if (typeof cost === 'number' && cost >= LEAST_COST && (cost <= MOST_COST || cost === Infinity)) return cost;
  const allowed = `a positive number (from ${LEAST_COST} to ${MOST_COST.toExponential()}), or Infinity for a wall`;
  throw new MazeError('bad-option', `the cost of the cell at ${x},${y} must be ${allowed}, not ${quote(cost)}`);
}

/** A game's own map of squares, which can change. A cell is `y * width + x`. The arrays are for searches to read. */
export class GameMap {
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  readonly grid: Grid;
  /** The ends of the maze that the map was made from, if it was. */
  readonly start: number | undefined;
  readonly goals: readonly number[] | undefined;
  readonly costs: Float64Array;
  /** For each cell, 1 if it stops sight. */
  readonly opacity: Uint8Array;
  readonly fill: Uint8Array;
  readonly linkBits: Uint8Array;
  /** How many times a cost has changed. What was worked out at another count is stale. */
  changes = 0;
  /** No open cell costs less than the one or more than the other. `set` only widens the range. */
  leastCost = 1;
  mostCost = 1;

  constructor(grid: Grid, costs: Float64Array, opacity: Uint8Array, ends?: Pick<Maze, 'start' | 'goals'>) {
    this.width = grid.width;
    this.height = grid.height;
    this.cellCount = grid.cellCount;
    this.grid = grid;
    this.start = ends?.start;
    this.goals = ends?.goals;
    this.costs = costs;
    this.opacity = opacity;
    this.fill = new Uint8Array(grid.cellCount);
    for (let cell = 0; cell < costs.length; cell++) if (costs[cell] === Infinity) this.fill[cell] = BLOCK;
    this.linkBits = linkOpenCells(grid, this.fill);
    this.narrowCostRange();
  }

  /** The cell at a column and row. A place outside the map is an error. */
  cellAt(x: number, y: number): number {
    const cell = Number.isInteger(x) && Number.isInteger(y) ? this.grid.cellAt(x, y) : -1;
    if (cell >= 0) return cell;
    const size = `${this.width}x${this.height}`;
    throw new MazeError(
      'bad-cell',
      `there is no cell at ${quote(x)},${quote(y)} in this ${size} map, which counts from 0`,
    );
  }

  /** The column and row of a cell. */
  pointOf(cell: number): Point {
    return { x: checkCell(this, cell) % this.width, y: Math.floor(cell / this.width) };
  }

  /** What it costs to step into a cell: `Infinity` for a wall. */
  cost(cell: number): number {
    return this.costs[checkCell(this, cell)];
  }

  /** Whether a cell can be stood in. */
  isOpen(cell: number): boolean {
    return this.fill[checkCell(this, cell)] === OPEN;
  }

  isOpaque(cell: number): boolean {
    return this.opacity[checkCell(this, cell)] === 1;
  }

  /** Changes a cell. Routers of the map answer for it as it then is. */
  set(cell: number, change: CellChange): void {
    const { x, y } = this.pointOf(cell);
    checkOptions(CHANGE_OPTIONS, change, ['cost']);
    const { cost = this.costs[cell], opaque }: CellChange = change;
    checkCost(cost, x, y);
    if (opaque !== undefined) this.opacity[cell] = +opaque;
    if (cost === this.costs[cell]) return;
    this.changes++;
    this.costs[cell] = cost;
    this.fill[cell] = cost === Infinity ? BLOCK : OPEN;
    if (cost < Infinity) {
      this.leastCost = Math.min(this.leastCost, cost);
      this.mostCost = Math.max(this.mostCost, cost);
    }
    this.linkBits[cell] = 0;
    for (let side = 0; side < 4; side++) {
      const next = this.grid.neighbor(cell, side);
      if (next < 0) continue;
      const linked = +(cost < Infinity && this.fill[next] === OPEN);
      this.linkBits[cell] |= linked << side;
      this.linkBits[next] = (this.linkBits[next] & ~(1 << (side ^ 2))) | (linked << (side ^ 2));
    }
  }

  /** Makes `leastCost` and `mostCost` exact, by looking at every cell. */
  narrowCostRange(): void {
    const { costs } = this;
    let [least, most] = [Infinity, 0];
    for (let cell = 0; cell < costs.length; cell++) {
      const cost = costs[cell];
      if (cost < least) least = cost;
      if (cost > most && cost < Infinity) most = cost;
    }
    [this.leastCost, this.mostCost] = most > 0 ? [least, most] : [1, 1];
  }
}

/** The cost of every step, or 0 where cells differ. */
export function evenCost(map: MazeOrMap): number {
  if (!(map instanceof GameMap)) return 1;
  return map.leastCost === map.mostCost ? map.leastCost : 0;
}
