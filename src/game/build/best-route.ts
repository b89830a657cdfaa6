import { firstDirection } from '../../grid/directions.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Network } from '../../solve/flood.ts';
import { searchBothWays } from '../../solve/two-way-search.ts';
import type { Door, Level, Place } from '../level.ts';

/** A network with no links to or from some cells. */
export function without(network: Network, cells: readonly number[]): Network {
  if (cells.length === 0) return network;
  const { grid } = network;
  const linkBits = network.linkBits.slice();
  for (const cell of cells) {
    for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      linkBits[grid.step(cell, direction)] &= ~(1 << grid.back(cell, direction));
    }
    linkBits[cell] = 0;
  }
  return { grid, linkBits };
}

export function doorCells(doors: Level['doors'], ...kinds: Door['kind'][]): number[] {
  return [...doors.values()].filter(({ kind }) => kinds.includes(kind)).map(({ cell }) => cell);
}

function leg(network: Network, from: number, to: readonly number[]): number[] {
  return searchBothWays(network, from, to) ?? [];
}

/** The shortest route by way of the key. It takes secret doors only where there is no other, as in Rogue's own levels. */
export function bestRoute(maze: Maze, doors: Level['doors'], key: Place | null): Int32Array {
  const secrets = doorCells(doors, 'secret');
  const unlocked = without(maze, secrets);
  if (key) {
    const toKey = leg(without(unlocked, doorCells(doors, 'locked')), maze.start, [key.cell]);
    return Int32Array.from([...toKey, ...leg(unlocked, key.cell, maze.goals).slice(1)]);
  }
  const route = leg(unlocked, maze.start, maze.goals);
  return new Int32Array(route.length > 0 || secrets.length === 0 ? route : leg(maze, maze.start, maze.goals));
}
