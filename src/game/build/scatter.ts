import { DOWN, SET_SIZE, UP } from '../../grid/directions.ts';
import { Dungeon, FLOOR } from '../../maze/dungeon.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Edge, Place } from '../level.ts';
import { spread } from '../paths.ts';
import { placeOf } from '../places.ts';
import type { Ground } from './ground.ts';

/** A gem tempts when it lies this many steps off the best route. */
const GEM_DETOUR = { least: 2, most: 10 };
const FORKS_TRIED = 8;

/** A dead end without a ladder, or in a dungeon the corner of a room. */
export function isNook(maze: Maze, cell: number): boolean {
  const links = maze.linkBits[cell];
  if (maze instanceof Dungeon && maze.tileCodes[cell] === FLOOR) return SET_SIZE[links] === 2;
  return SET_SIZE[links] === 1 && !(links & ((1 << UP) | (1 << DOWN)));
}

/** One of `count` equal stretches of a list. */
function stretchOf(route: readonly number[], index: number, count: number): number[] {
  return route.slice(Math.floor((index * route.length) / count), Math.ceil(((index + 1) * route.length) / count));
}

/** A free nook off a stretch of the best route: a tempting one if there is one, and otherwise one further off. */
function nookOff({ maze, ways, steps, random }: Ground, stretch: number[], taken: Set<number>): number | undefined {
  const toll = (next: number) => (steps.has(next) ? 1 : Infinity);
  const forks = random.shuffle(stretch).slice(0, FORKS_TRIED);
  for (const range of [GEM_DETOUR.most, 2 * GEM_DETOUR.most]) {
    for (const fork of forks) {
      for (const [cell, off] of spread(ways, fork, { toll, range })) {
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
    for (const near of spread(ways, cell, { range: 3 }).keys()) taken.add(near);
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
    const free = stretchOf(route, i, count).filter((cell) => !taken.has(cell));
    const cell = free.find((one) => SET_SIZE[ways.linkBits[one]] > 2) ?? free[0];
    if (cell === undefined) continue;
    pads.push(placeOf(grid, cell));
    for (const near of spread(ways, cell, { range: 4 }).keys()) taken.add(near);
  }
  return pads;
}
