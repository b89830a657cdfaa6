import { Links } from '../../maze/links.ts';
import type { Maze } from '../../maze/maze.ts';
import { cheapestWay } from '../../solve/cheapest.ts';
import type { Network } from '../../solve/flood.ts';
import { searchBothWays } from '../../solve/two-way-search.ts';
import type { Door, Level } from './level.ts';
import type { Ways } from './ways.ts';
import { targetsAfter, walkingCost } from './ways.ts';

/** A maze's links, less those to and from some cells. */
export function without(maze: Maze, cells: readonly number[]): Network {
  if (cells.length === 0) return maze;
  const links = new Links(maze);
  for (const cell of cells) links.isolate(cell);
  return links;
}

export function doorCells(doors: Level['doors'], ...kinds: Door['kind'][]): number[] {
  return [...doors.values()].filter(({ kind }) => kinds.includes(kind)).map(({ cell }) => cell);
}

/** The shortest route from a cell to the exit, by way of the keys that have not been taken. */
export function routeByKeys(ways: Ways, from: number, taken: readonly number[]): number[] {
  const held = [...taken];
  const route = [from];
  for (;;) {
    const targets = targetsAfter(ways, held);
    const here = route[route.length - 1];
    const open = cheapestWay(ways.maze, here, targets, { cost: walkingCost(ways, held) });
    const way =
      open.length > 0 ? open : cheapestWay(ways.maze, here, targets, { cost: walkingCost(ways, held, () => true) });
    if (way.length === 0) return [];
    for (const cell of way.slice(1)) route.push(cell);
    if (targets === ways.maze.goals) return route;
    held.push(targets[0]);
  }
}

/** The shortest route from the start. It takes secret doors only where there is no other, as in Rogue's own levels. */
export function bestRoute(ways: Ways): Int32Array {
  const { maze, doors, keys, portcullises } = ways;
  if (keys.length + portcullises.length > 0) return Int32Array.from(routeByKeys(ways, maze.start, []));
  // This search takes no costs, and is quick enough for the largest mazes.
  const secrets = doorCells(doors, 'secret');
  const route = searchBothWays(without(maze, secrets), maze.start, maze.goals);
  return new Int32Array(route ?? (secrets.length > 0 ? searchBothWays(maze, maze.start, maze.goals) : null) ?? []);
}
