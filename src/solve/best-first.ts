import { DIRECTIONS, lastDirection } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import { evenCost, GameMap, type MazeOrMap } from '../maze/game-map.ts';
import { CostQueue } from './cost-queue.ts';
import { jump, movesOnward } from './jumps.ts';
import { type CornerRule, diagonalMoves, isFlat, MOVE_COLUMNS, MOVE_ROWS, moveOffsets } from './moves.ts';

/** What one search is to do. */
export interface SearchTask {
  readonly sources: readonly number[];
  /** What each source has cost already. By default, nothing. */
  readonly headStarts?: readonly number[];
  /** The search ends at the nearest of these. With none, it reaches all that it can. */
  readonly goals: readonly number[];
  /** Given where diagonal steps are allowed. */
  readonly corners?: CornerRule;
  /** Cells that may not be entered, unless they are goals. */
  readonly avoid?: Iterable<number>;
  /** The most that a way may cost. */
  readonly limit?: number;
  readonly maxCells?: number;
  /** Told of each cell whose cheapest way is known. */
  readonly settle?: (cell: number, cost: number) => void;
}

// A cell's mark holds the number of the search that last touched it, then these bits, and then the move that led to it.
// So nothing is cleared between searches, and a search costs what it explores.
const MOVE = 0b111;
const SOURCE = 8;
const SETTLED = 16;
const ONE_SEARCH = 32;
const LAST_SEARCH = 2 ** 29;

/** Buckets of the queue to the cheapest step, where diagonals make costs fall between whole steps. */
const BUCKETS_A_SLANTED_STEP = 4;

/** A*, or with no goals Dijkstra's search, on any maze or map. Its results hold until the next search of the same grid. */
export class BestFirst {
  /** The cells that the last search settled. */
  work = 0;
  private readonly grid: Grid;
  private readonly offsets: Int32Array;
  private readonly flat: boolean;
  private readonly marks: Int32Array;
  private readonly totals: Float64Array;
  private readonly parents: Int32Array;
  private readonly queue = new CostQueue();
  private search = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.offsets = moveOffsets(grid);
    this.flat = isFlat(grid);
    this.marks = new Int32Array(grid.cellCount);
    this.totals = new Float64Array(grid.cellCount);
    this.parents = new Int32Array(grid.cellCount);
  }

  private begin({ sources, headStarts, goals, avoid, corners }: SearchTask, leastCost: number): number {
    const { marks, totals, queue } = this;
    if (this.search === LAST_SEARCH) marks.fill(0);
    const search = (this.search % LAST_SEARCH) + ONE_SEARCH;
    this.search = search;
    for (const cell of avoid ?? []) marks[cell] = search | SETTLED;
    for (const cell of goals) marks[cell] = 0;
    queue.reset(0, corners ? leastCost / BUCKETS_A_SLANTED_STEP : leastCost);
    sources.forEach((cell, i) => {
      marks[cell] = search | SOURCE;
      totals[cell] = headStarts?.[i] ?? 0;
      queue.push(cell, totals[cell]);
    });
    return search;
  }

  /** The columns and rows that hold the goals. The estimate is the distance to this box, which is all there is elsewhere. */
  private boxOf(goals: readonly number[]): [number, number, number, number] {
    const { width, cellCount } = this.grid;
    if (!this.flat || goals.length === 0) return [-1, width, -1, cellCount];
    let [west, east, north, south] = [width, 0, cellCount, 0];
    for (const goal of goals) {
      [west, east] = [Math.min(west, goal % width), Math.max(east, goal % width)];
      [north, south] = [Math.min(north, (goal / width) | 0), Math.max(south, (goal / width) | 0)];
    }
    return [west, east, north, south];
  }

  /** Searches, and gives the goal that it reached, or −1. */
  run(map: MazeOrMap, task: SearchTask): number {
    const { marks, totals, parents, queue, offsets, flat } = this;
    const { kinds, width } = this.grid;
    const { linkBits } = map;
    const { goals, corners, settle, limit = Infinity, maxCells = Infinity } = task;
    const costs = map instanceof GameMap && evenCost(map) === 0 ? map.costs : undefined;
    const least = map instanceof GameMap ? map.leastCost : 1;
    const jumps = corners === 'never' && !costs && goals.length === 1 && !task.avoid && !settle && !task.maxCells;
    const goalSet = goals.length > 1 ? new Set(goals) : undefined;
    const goal = goals.length > 0 ? goals[0] : -1;
    const [west, east, north, south] = this.boxOf(goals);
    const shortCut = corners ? 2 - Math.SQRT2 : 0;
    const search = this.begin(task, least);
    const settled = search | SETTLED;
    let work = 0;
    let cell = queue.pop();
    for (; cell >= 0; cell = queue.pop()) {
      const mark = marks[cell];
      if (mark >= settled) continue;
      marks[cell] = mark | SETTLED;
      const spent = totals[cell];
      settle?.(cell, spent);
      if (cell === goal || goalSet?.has(cell) || ++work >= maxCells) break;
      const y = (cell / width) | 0;
      const x = cell - y * width;
      const kind = flat ? 0 : kinds[cell] * DIRECTIONS;
      let moves = linkBits[cell];
      if (jumps && !(mark & SOURCE)) moves = movesOnward(linkBits, offsets, cell, mark & MOVE);
      else if (corners) moves |= diagonalMoves(map, cell, corners);
      else if (flat && !(mark & SOURCE)) moves &= ~(1 << ((mark & MOVE) ^ 2));
      while (moves !== 0) {
        const move = lastDirection(moves);
        moves ^= 1 << move;
        const offset = offsets[kind | move];
        const steps = jumps && move < 4 ? jump(linkBits, offset, cell, move, goal) : 1;
        const next = (cell + Math.imul(steps, offset)) | 0;
        const nextMark = marks[next];
        if (nextMark >= settled) continue;
        const total = spent + (costs ? costs[next] : least) * (flat && move >= 4 ? Math.SQRT2 : steps);
        if ((nextMark >= search && totals[next] <= total) || total > limit) continue;
        marks[next] = search | move;
        totals[next] = total;
        parents[next] = cell;
        const nextX = x + MOVE_COLUMNS[move] * steps;
        const nextY = y + MOVE_ROWS[move] * steps;
        const across = Math.max(west - nextX, nextX - east, 0);
        const down = Math.max(north - nextY, nextY - south, 0);
        queue.push(next, total + least * (across + down - shortCut * Math.min(across, down)));
      }
    }
    this.work = work;
    return cell === goal || goalSet?.has(cell) ? cell : -1;
  }

  /** The cheapest way to a settled cell, and how many of its steps are diagonal. */
  wayTo(end: number): { cells: number[]; diagonals: number; cost: number } {
    const { marks, parents, offsets, flat } = this;
    const cells = [end];
    let diagonals = 0;
    for (let cell = end; !(marks[cell] & SOURCE); ) {
      const move = marks[cell] & MOVE;
      const parent = parents[cell];
      if (flat && move >= 4) diagonals++;
      while (cell !== parent) {
        cell = flat ? cell - offsets[move] : parent;
        cells.push(cell);
      }
    }
    return { cells: cells.reverse(), diagonals, cost: this.totals[end] };
  }
}

/** Kept with each grid, since making its arrays again would cost a short query a thousand times its own work. */
const searches = new WeakMap<Grid, BestFirst>();

export function bestFirstOn({ grid }: MazeOrMap): BestFirst {
  const search = searches.get(grid) ?? new BestFirst(grid);
  searches.set(grid, search);
  return search;
}
