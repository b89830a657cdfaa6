import type { Maze } from '../../maze/maze.ts';
import type { StepCost } from '../../solve/cheapest.ts';
import { costsFrom, wayTo } from '../../solve/cheapest.ts';

/** A place on a route with a wrong way more than one cell deep. */
export interface Fork {
  /** Its place in the route. */
  readonly index: number;
  /** The first cells of the wrong way. */
  readonly wrongWay: readonly number[];
}

/** Among rooms, a wrong way must lead this far from the route, and forks this near each other are one. */
const AMONG_ROOMS = { depth: 4, apart: 4 };
const AMONG_CORRIDORS = { depth: 2, apart: 1 };

/** The forks of a route that does not cross itself, in order. Its last cell is never one. */
export function forksOn(maze: Maze, route: readonly number[], cost?: StepCost): Fork[] {
  const { depth, apart } = maze.rooms.length > 0 ? AMONG_ROOMS : AMONG_CORRIDORS;
  const places = new Map(route.map((cell, index) => [cell, index]));
  const roomsCrossed = new Set(route.map((cell) => maze.roomIndexAt(cell)).filter((room) => room >= 0));
  const costs = costsFrom(maze, route, { cost, limit: depth });
  const forks = costs
    .entries()
    .filter(([cell, steps]) => steps === depth && !roomsCrossed.has(maze.roomIndexAt(cell)))
    .map(([cell]) => wayTo(maze, costs, cell, cost))
    .map(([fork, ...wrongWay]) => ({ index: places.get(fork) ?? 0, wrongWay }))
    .filter(({ index }) => index < route.length - 1)
    .toArray()
    .sort((a, b) => a.index - b.index);
  let last = -Infinity;
  return forks.filter(({ index }) => {
    if (index - last < apart) return false;
    last = index;
    return true;
  });
}

/** Whether a cell gives a choice of ways: it is in a room, or three ways that are more than one cell deep meet there. */
export function isJunction(maze: Maze, cell: number): boolean {
  if (maze.roomIndexAt(cell) >= 0) return true;
  return maze.linkCount(cell) > 2 && maze.links(cell).filter((next) => maze.linkCount(next) > 1).length > 2;
}
