import { firstDirection } from '../grid/directions.ts';
import type { Network } from '../solve/flood.ts';
import { distanceBetween } from './pose.ts';

/** What a step into `next` costs, after `spent` so far: 1 as a rule, and Infinity where there is no way. */
export type Toll = (next: number, cell: number, direction: number, spent: number) => number;

export interface Bounds {
  readonly toll?: Toll;
  /** The most that a path may cost. */
  readonly range?: number;
  /** The most cells to visit. */
  readonly cells?: number;
  /** A cell at which to stop. */
  readonly until?: number;
}

/**
 * The cost of reaching the cells around one, nearest first. The library's `flood` takes time and memory in step with
 * the whole maze, and this only with the cells that it reaches, so a tick can afford it.
 */
export function spread({ grid, linkBits }: Network, from: number, bounds: Bounds = {}): Map<number, number> {
  const { toll, range = Number.MAX_VALUE, cells = Infinity, until } = bounds;
  const costs = new Map([[from, 0]]);
  const queue = [from];
  for (const cell of queue) {
    if (cell === until || costs.size >= cells) break;
    const spent = costs.get(cell) ?? 0;
    for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      const next = grid.step(cell, direction);
      const known = costs.get(next) ?? Infinity;
      if (known <= spent + 1) continue;
      const cost = spent + (toll ? toll(next, cell, direction, spent) : 1);
      if (cost > range || cost >= known) continue;
      costs.set(next, cost);
      queue.push(next);
    }
  }
  return costs;
}

/**
 * The cells from one that a spread reached back to its source, both included. Among equal steps it takes the one that
 * points most nearly at the source, which crosses a room on the slant.
 */
export function traceBack(network: Network, costs: Map<number, number>, from: number, toll?: Toll): number[] {
  const { grid, linkBits } = network;
  if (!costs.has(from)) return [];
  const [source] = costs.keys();
  const aim = grid.centre(source);
  const cells = [from];
  for (let cell = from; cell !== source; cells.push(cell)) {
    let best = source;
    let bestRank = Infinity;
    for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      const next = grid.step(cell, direction);
      const cost = costs.get(next);
      if (cost === undefined || toll?.(cell, next, grid.back(cell, direction), cost) === Infinity) continue;
      const distance = distanceBetween(grid.centre(next), aim);
      const rank = cost + distance / (distance + 1);
      if (rank >= bestRank) continue;
      best = next;
      bestRank = rank;
    }
    cell = best;
  }
  return cells;
}

/** A shortest path between two cells, both included, or no cells if there is none within bounds. */
export function pathBetween(network: Network, from: number, to: number, bounds: Bounds = {}): number[] {
  return traceBack(network, spread(network, from, { ...bounds, until: to }), to, bounds.toll).reverse();
}
