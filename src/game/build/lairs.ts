import { SET_SIZE } from '../../grid/directions.ts';
import type { CreatureKind, Lair, Place } from '../level.ts';
import { pathBetween, spread, traceBack } from '../paths.ts';
import { placeOf } from '../places.ts';
import { HUNTER } from '../tuning.ts';
import type { Ground } from './ground.ts';
import { isNook } from './scatter.ts';

/** The Hunter comes only where at least this share of the best route can be walked around. */
const LEAST_AVOIDABLE = 0.6;
/** The Hunter of a huge maze sleeps no further away than this, or it would never be met. */
const FURTHEST_LAIR = 70;
const WARDEN_ROUND = 24;
const RAT_RUN = { least: 8, most: 18, toSecret: 40 };

/** The cells of the best route that have a way around them: some loop leaves before each, and rejoins after it. */
function avoidableCells({ maze, steps, route }: Ground): number[] {
  // The way back from a key may retrace the way there, and the first time through a cell is the one that counts.
  const path = [...new Set(route)];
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

/** Whether every way from a cell can still be reached from the others, with the cell itself blocked. */
function isOnLoop({ maze, steps }: Ground, cell: number): boolean {
  const around = maze.links(cell).filter((next) => steps.has(next));
  const toll = (next: number) => (next !== cell && steps.has(next) ? 1 : Infinity);
  const reached = spread(maze, around[0], { toll });
  return around.length > 1 && around.every((next) => reached.has(next));
}

function hunterLair(ground: Ground, taken: readonly Lair[]): number[] {
  const { maze, ways, steps, route, doors, random } = ground;
  const avoidable = avoidableCells(ground);
  if (avoidable.length < LEAST_AVOIDABLE * new Set(route).size) return [];
  const fromStart = spread(maze, maze.start, { range: FURTHEST_LAIR, cells: steps.size });
  const far = avoidable.filter((cell) => (fromStart.get(cell) ?? 0) >= HUNTER.lairDistance && !doors.has(cell));
  const free = far.filter((cell) => SET_SIZE[ways.linkBits[cell]] > 1 && !taken.some((lair) => lair.cell === cell));
  const lair = random.shuffle(free.slice(free.length >> 2)).find((cell) => isOnLoop(ground, cell));
  return lair === undefined ? [] : [lair];
}

/** Out and back along a middle stretch of the best route. It has no one to ring for without a Hunter. */
function wardenRound({ ways, route }: Ground, taken: readonly Lair[]): number[] {
  if (!taken.some(({ kind }) => kind === 'hunter')) return [];
  const first = Math.min(route.length >> 1, FURTHEST_LAIR);
  const out = pathBetween(ways, route[first], route[Math.max(first - WARDEN_ROUND, first >> 1)], { cells: 3000 });
  return out.length < 3 ? [] : [...out, ...out.slice(1, -1).reverse()];
}

/** From a gem, through a secret door if one is near, and otherwise to another nook. */
function ratRun({ maze, doors, steps, random }: Ground, gems: readonly Place[]): number[] {
  const toll = (next: number) => (maze.goals.includes(next) || doors.get(next)?.kind === 'locked' ? Infinity : 1);
  const isSecret = (cell: number) => doors.get(cell)?.kind === 'secret';
  const runs = gems.map(({ cell: gem }) => {
    const costs = spread(maze, gem, { toll, range: RAT_RUN.toSecret });
    const to = (cell: number) => traceBack(maze, costs, cell).reverse();
    const cells = [...costs.keys()];
    const door = cells.find(isSecret);
    const beyond = door === undefined ? undefined : maze.links(door).find((next) => !to(door).includes(next));
    if (door !== undefined && beyond !== undefined) return [...to(door), beyond];
    const burrows = cells.filter((cell) => {
      const cost = costs.get(cell) ?? 0;
      return cost >= RAT_RUN.least && cost <= RAT_RUN.most && steps.has(cell) && cell !== maze.start;
    });
    const burrow = random.shuffle(burrows).find((cell) => isNook(maze, cell)) ?? burrows[0];
    return burrow === undefined ? [] : to(burrow);
  });
  return runs.find((run) => run.some(isSecret)) ?? runs.find((run) => run.length > 0) ?? [];
}

/** A lair for each creature that has a fair place. */
export function lairsOf(ground: Ground, kinds: readonly CreatureKind[], gems: readonly Place[]): Lair[] {
  const lairs: Lair[] = [];
  for (const kind of kinds) {
    const cells = kind === 'rat' ? ratRun(ground, gems) : (kind === 'hunter' ? hunterLair : wardenRound)(ground, lairs);
    if (cells.length === 0) continue;
    lairs.push({ ...placeOf(ground.maze.grid, cells[0]), kind, round: kind === 'hunter' ? [] : cells });
  }
  return lairs;
}
