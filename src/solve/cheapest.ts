import { firstDirection } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import { Costs } from './costs.ts';
import type { Network } from './flood.ts';
import { MinHeap } from './min-heap.ts';

/** The cost of the step from `cell` into `next`, after `spent` so far. It is at least 1, and Infinity forbids the step. */
export type StepCost = (next: number, cell: number, direction: number, spent: number) => number;

export interface SearchOptions {
  /** By default every step costs 1. */
  readonly cost?: StepCost;
  /** The most that a way may cost. */
  readonly limit?: number;
  /** The search stops once it has reached this many cells. */
  readonly maxCells?: number;
  /** The search stops at the nearest of these cells. */
  readonly until?: readonly number[];
}

export type { Costs };

/**
 * A blank byte for each cell of a grid, with which a search marks what it has reached. A search takes
 * them away while it runs, since its `cost` may start another.
 */
const spareMarks = new WeakMap<Grid, Uint8Array>();

/**
 * The cost of reaching cells from the nearest source, by Dijkstra's algorithm. Its time grows with the cells
 * reached, where that of `flood` grows with the whole maze.
 *
 * No step costs less than 1, so a step that costs exactly 1 is final and joins a plain queue. Only dearer steps wait
 * in the heap, until the queue has caught up with them.
 */
export function costsFrom({ grid, linkBits }: Network, sources: readonly number[], options: SearchOptions = {}): Costs {
  const { cost, limit = Number.MAX_VALUE, maxCells = Infinity, until = [] } = options;
  const queue: number[] = [];
  const totals: number[] = [];
  const reached = spareMarks.get(grid) ?? new Uint8Array(grid.cellCount);
  spareMarks.delete(grid);
  const dearer = new MinHeap();
  const reach = (cell: number, total: number) => {
    if (reached[cell]) return;
    reached[cell] = 1;
    queue.push(cell);
    totals.push(total);
  };
  const reachNextDearer = () => {
    const total = dearer.leastKey;
    reach(dearer.pop(), total);
  };

  for (const source of sources) reach(source, 0);
  for (let head = 0; queue.length < maxCells; head++) {
    while (head === queue.length && dearer.size > 0) reachNextDearer();
    if (head === queue.length || until.includes(queue[head])) break;
    const cell = queue[head];
    const spent = totals[head];
    while (dearer.size > 0 && dearer.leastKey <= spent + 1) reachNextDearer();
    for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      const next = grid.step(cell, direction);
      if (reached[next]) continue;
      const step = cost ? cost(next, cell, direction, spent) : 1;
      if (spent + step > limit) continue;
      if (step === 1) reach(next, spent + 1);
      else dearer.push(next, spent + step);
    }
  }
  for (const cell of queue) reached[cell] = 0;
  spareMarks.set(grid, reached);
  return new Costs(queue, totals);
}

/**
 * A cheapest way from a source of `costsFrom` to a cell, both included, or no cells if the search did not reach it.
 * `cost` must be the one that the search used. Among equal ways it keeps nearest to the first source, which crosses a
 * room on the slant.
 */
export function wayTo({ grid, linkBits }: Network, costs: Costs, to: number, cost?: StepCost): number[] {
  if (!costs.has(to)) return [];
  const [source] = costs.keys();
  const aim = grid.centre(source);
  const stepBack = (cell: number) => {
    let best = source;
    let bestDistance = Infinity;
    for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      const before = grid.step(cell, direction);
      const spent = costs.get(before);
      if (spent === undefined) continue;
      if (spent + (cost ? cost(cell, before, grid.back(cell, direction), spent) : 1) !== costs.get(cell)) continue;
      const { x, y } = grid.centre(before);
      const distance = (x - aim.x) * (x - aim.x) + (y - aim.y) * (y - aim.y);
      if (distance >= bestDistance) continue;
      best = before;
      bestDistance = distance;
    }
    if (bestDistance === Infinity) throw new Error('wayTo needs the cost that the search used');
    return best;
  };
  const cells = [to];
  for (let cell = to; costs.get(cell) !== 0; cells.push(cell)) cell = stepBack(cell);
  return cells.reverse();
}

/** A cheapest way from a cell to the nearest target, both included, or no cells if there is none within the limits. */
export function cheapestWay(
  network: Network,
  from: number,
  targets: readonly number[],
  options: Omit<SearchOptions, 'until'> = {},
): number[] {
  const costs = costsFrom(network, [from], { ...options, until: targets });
  const nearest = costs.keys().find((cell) => targets.includes(cell));
  return nearest === undefined ? [] : wayTo(network, costs, nearest, options.cost);
}
