import { firstDirection } from '../grid/directions.ts';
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

/** The cells that a search reached, cheapest first, each with the cost of the cheapest way to it. */
export type Costs = ReadonlyMap<number, number>;

/**
 * The cost of reaching cells from the nearest source, by Dijkstra's algorithm. Time and memory grow with the cells
 * reached, where those of `flood` grow with the whole maze.
 *
 * No step costs less than 1, so a step that costs exactly 1 is final and joins a plain queue. Only dearer steps wait
 * in the heap, until the queue has caught up with them.
 */
export function costsFrom({ grid, linkBits }: Network, sources: readonly number[], options: SearchOptions = {}): Costs {
  const { cost, limit = Number.MAX_VALUE, maxCells = Infinity, until = [] } = options;
  const costs = new Map<number, number>();
  const queue: number[] = [];
  const dearer = new MinHeap();
  const reach = (cell: number, total: number) => {
    if (costs.has(cell)) return;
    costs.set(cell, total);
    queue.push(cell);
  };
  const reachNextDearer = () => {
    const total = dearer.leastKey;
    reach(dearer.pop(), total);
  };

  for (const source of sources) reach(source, 0);
  for (let head = 0; costs.size < maxCells; head++) {
    while (head === queue.length && dearer.size > 0) reachNextDearer();
    if (head === queue.length || until.includes(queue[head])) break;
    const cell = queue[head];
    const spent = costs.get(cell) ?? 0;
    while (dearer.size > 0 && dearer.leastKey <= spent + 1) reachNextDearer();
    for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      const next = grid.step(cell, direction);
      if (costs.has(next)) continue;
      const step = cost ? cost(next, cell, direction, spent) : 1;
      if (spent + step > limit) continue;
      if (step === 1) reach(next, spent + 1);
      else dearer.push(next, spent + step);
    }
  }
  return costs;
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
