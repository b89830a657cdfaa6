import { DOWN, UP } from '../../grid/directions.ts';
import { FLOOR } from '../../maze/layers.ts';
import type { Maze } from '../../maze/maze.ts';
import { costsFrom } from '../../solve/cheapest.ts';
import { isLevel } from '../../space/relief.ts';
import type { Edge, Place } from '../level/level.ts';
import { edgeOf, placeOf } from '../level/places.ts';
import type { Ground } from './ground.ts';

/** A gem tempts when it lies this many steps off the best route. */
const GEM_DETOUR = { least: 2, most: 10 };
const FORKS_TRIED = 8;

/** A dead end without a ladder or a slope, or in a dungeon the corner of a room. */
export function isNook(maze: Maze, cell: number): boolean {
  if (maze.tileCodes?.[cell] === FLOOR) return maze.linkCount(cell) <= 2;
  return maze.linkCount(cell) === 1 && !maze.hasLink(cell, UP) && !maze.hasLink(cell, DOWN) && isLevel(maze.grid, cell);
}

/** One of `count` equal stretches of a list. */
function stretchOf(route: readonly number[], index: number, count: number): number[] {
  return route.slice(Math.floor((index * route.length) / count), Math.ceil(((index + 1) * route.length) / count));
}

/** A free nook off a stretch of the best route: a tempting one if there is one, and otherwise one further off. */
function nookOff({ maze, ways, steps, random }: Ground, stretch: number[], taken: Set<number>): number | undefined {
  const cost = (next: number) => (steps.has(next) ? 1 : Infinity);
  const forks = random.shuffle(stretch).slice(0, FORKS_TRIED);
  for (const range of [GEM_DETOUR.most, 2 * GEM_DETOUR.most]) {
    for (const fork of forks) {
      for (const [cell, off] of costsFrom(ways, [fork], { cost, limit: range })) {
        if (off >= GEM_DETOUR.least && !taken.has(cell) && isNook(maze, cell)) return cell;
      }
    }
  }
  return undefined;
}

/** One off each stretch of the best route. */
export function placeGems(ground: Ground, count: number): Place[] {
  const { maze, ways, route } = ground;
  const taken = new Set([maze.start, ...route]);
  const gems: Place[] = [];
  for (let i = 0; i < count; i++) {
    const cell = nookOff(ground, stretchOf(route, i, count), taken);
    if (cell === undefined) continue;
    gems.push(placeOf(maze.grid, cell));
    for (const near of costsFrom(ways, [cell], { limit: 3 }).keys()) taken.add(near);
  }
  return gems;
}

/** One on each stretch of the best route, at a junction if it can be, where a look around helps most. */
export function placePads({ maze, ways, route }: Ground, count: number, lowWalls: readonly Edge[]): Place[] {
  const { grid } = maze;
  // A jump beside a low wall must be a hop.
  const taken = new Set([maze.start, ...lowWalls.flatMap(({ cell, side }) => [cell, grid.step(cell, side)])]);
  const pads: Place[] = [];
  for (let i = 0; i < count; i++) {
    const free = stretchOf(route, i, count).filter((cell) => !taken.has(cell) && isLevel(grid, cell));
    const cell = free.find((one) => costsFrom(ways, [one], { limit: 1 }).size > 3) ?? free[0];
    if (cell === undefined) continue;
    pads.push(placeOf(grid, cell));
    for (const near of costsFrom(ways, [cell], { limit: 4 }).keys()) taken.add(near);
  }
  return pads;
}

/** Every dead end that is one cell deep and holds nothing, with its mouth. */
export function alcovesOf({ maze, steps, route, doors }: Ground, gems: readonly Place[]): Map<number, Edge> {
  const { grid } = maze;
  const taken = new Set([...route, ...gems.map(({ cell }) => cell)]);
  const isAlcove = (cell: number) => {
    const [mouth, ...others] = maze.links(cell);
    return (
      others.length === 0 && isNook(maze, cell) && maze.linkCount(mouth) > 2 && !doors.has(cell) && !taken.has(cell)
    );
  };
  const withMouth = (cell: number) => [cell, edgeOf(grid, cell, grid.directionTo(cell, maze.links(cell)[0]))] as const;
  return new Map(steps.keys().filter(isAlcove).map(withMouth));
}
