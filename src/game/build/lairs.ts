import type { CreatureKind, Lair, Place } from '../level.ts';
import { spread, traceBack } from '../paths.ts';
import { placeOf } from '../places.ts';
import { HUNTER } from '../tuning.ts';
import type { Ground } from './ground.ts';
import { avoidableCorridors, isCorridor, isOnLoop } from './loops.ts';
import { isNook } from './scatter.ts';

/** The Hunter of a huge maze sleeps no further away than this, or it would never be met. */
const FURTHEST_LAIR = 70;
/** So many of the Hunter's haunts lie on the best route, and up to as many elsewhere. */
const HAUNTS = 12;
const WARDEN_ROUND = 16;
const RAT_RUN = { least: 8, most: 18, toSecret: 40 };

/** Its lair, far from the start on a loop of the best route, and then its other haunts, which are on loops too. */
function hunterRound(ground: Ground, taken: readonly Lair[]): number[] {
  const { maze, steps, doors, random } = ground;
  const avoidable = avoidableCorridors(ground);
  if (avoidable.length === 0) return [];
  const fromStart = spread(maze, maze.start, { range: FURTHEST_LAIR, cells: steps.size });
  const isFree = (cell: number) => !doors.has(cell) && !taken.some((lair) => lair.cell === cell);
  const far = avoidable.filter((cell) => (fromStart.get(cell) ?? 0) >= HUNTER.lairDistance && isFree(cell));
  const lair = random.shuffle(far.slice(far.length >> 2)).find((cell) => isOnLoop(ground, cell));
  if (lair === undefined) return [];
  const some = (cells: number[]) => random.shuffle(cells).slice(0, HAUNTS);
  const elsewhere = some([...steps.keys()].filter((cell) => isCorridor(maze, cell)));
  return [lair, ...some(avoidable), ...elsewhere.filter((cell) => isOnLoop(ground, cell))];
}

/** Out and back along a stretch of the best route that can be avoided. It needs a Hunter to ring for. */
function wardenRound(ground: Ground, taken: readonly Lair[]): number[] {
  if (!taken.some(({ kind }) => kind === 'hunter')) return [];
  const avoidable = avoidableCorridors(ground);
  const first = avoidable[Math.min(avoidable.length >> 1, FURTHEST_LAIR)];
  const toll = (next: number) => (avoidable.includes(next) || !isCorridor(ground.maze, next) ? 1 : Infinity);
  const near = spread(ground.ways, first, { toll, range: WARDEN_ROUND });
  const out = traceBack(ground.ways, near, [...near.keys()].findLast((cell) => avoidable.includes(cell)) ?? first);
  return out.length < WARDEN_ROUND / 3 ? [] : [...out, ...out.slice(1, -1).reverse()];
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
    const cells =
      kind === 'rat' ? ratRun(ground, gems) : (kind === 'hunter' ? hunterRound : wardenRound)(ground, lairs);
    if (cells.length === 0) continue;
    lairs.push({ ...placeOf(ground.maze.grid, cells[0]), kind, round: cells });
  }
  return lairs;
}
