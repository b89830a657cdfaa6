import type { Maze } from '../../maze/maze.ts';
import { costsFrom } from '../../solve/cheapest.ts';
import { chamberAt } from '../level/sight.ts';
import { splitAtKeys } from '../level/ways.ts';
import type { Ground } from './ground.ts';

/** The Hunter comes only where this share of the corridors on each leg of the best route can be walked around. */
const LEAST_AVOIDABLE = 0.6;

/** Any square of a room can be stepped around, which says nothing of the way from room to room. */
export function isCorridor(maze: Maze, cell: number): boolean {
  return chamberAt(maze, cell) === undefined;
}

/** The cells of a path that have a way around them: some loop leaves before each, and rejoins after it. */
function avoidableOn({ maze, steps }: Ground, path: readonly number[]): number[] {
  const places = new Map(path.map((cell, i) => [cell, i]));
  const explored = new Set<number>();
  let rejoins = 0;
  return path.filter((first, i) => {
    const avoidable = rejoins > i;
    const stack = [first];
    for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
      for (const next of maze.links(cell)) {
        rejoins = Math.max(rejoins, places.get(next) ?? 0);
        if (places.has(next) || explored.has(next) || !steps.has(next)) continue;
        explored.add(next);
        stack.push(next);
      }
    }
    return avoidable;
  });
}

/** The corridor cells of the best route that can be walked around, in order, or none if they are too few. */
export function avoidableCorridors(ground: Ground): number[] {
  const { maze, route, keys } = ground;
  const corridors = (cells: readonly number[]) => cells.filter((cell) => isCorridor(maze, cell));
  const legs = splitAtKeys(route, keys);
  const avoidable = legs.map((leg) => corridors(avoidableOn(ground, leg)));
  const enough = legs.every((leg, i) => avoidable[i].length >= LEAST_AVOIDABLE * corridors(leg).length);
  return enough ? avoidable.flat() : [];
}

/** Whether every way from a cell can still be reached from the others, with the cell itself blocked. */
export function isOnLoop({ maze, steps }: Ground, cell: number): boolean {
  const [first, ...others] = maze.links(cell).filter((next) => steps.has(next));
  const cost = (next: number) => (next !== cell && steps.has(next) ? 1 : Infinity);
  return others.length > 0 && others.every((other) => costsFrom(maze, [first], { cost, until: [other] }).has(other));
}
