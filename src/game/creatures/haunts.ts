import { costsFrom } from '../../solve/cheapest.ts';
import type { Ground } from '../furnish/ground.ts';
import { avoidableCorridors, isCorridor, isOnLoop } from '../furnish/loops.ts';
import type { Lair } from '../level/level.ts';

/** The fewest steps from the start to the Hunter's lair. */
export const LAIR_DISTANCE = 16;
/** The creatures of a huge maze start no further away than this, or they would never be met. */
export const FURTHEST_LAIR = 70;
/** Without a director, so many of the Hunter's haunts lie on the best route, and up to as many elsewhere. */
const HAUNTS = 12;

/** The Hunter's lair, far from the start on a loop of the best route, and then its other haunts, which are on loops too. */
export function hauntsOf(ground: Ground, taken: readonly Lair[]): number[] {
  const { maze, steps, doors, random } = ground;
  const avoidable = avoidableCorridors(ground);
  if (avoidable.length === 0) return [];
  const fromStart = costsFrom(maze, [maze.start], { limit: FURTHEST_LAIR, maxCells: steps.size });
  const isFree = (cell: number) => !doors.has(cell) && !taken.some((lair) => lair.cell === cell);
  // One that sleeps until the key is taken would lie across the route, so it sleeps off that.
  const beds = maze.goals.includes(maze.start)
    ? [...steps.keys()].filter((cell) => !ground.route.includes(cell))
    : avoidable;
  const far = beds.filter((cell) => (fromStart.get(cell) ?? 0) >= LAIR_DISTANCE && isFree(cell));
  const isHaunt = (cell: number) =>
    isOnLoop(ground, cell) &&
    (!ground.directed ||
      (cell !== maze.start &&
        !ground.keys.some((key) => key.cell === cell) &&
        maze.links(cell).every((next) => steps.has(next))));
  const lair = random.shuffle(far.slice(far.length >> 2)).find(isHaunt);
  if (lair === undefined) return [];
  // The director needs a haunt near wherever the player is going.
  if (ground.directed) return [lair, ...steps.keys().filter(isHaunt)];
  const some = (cells: number[]) => random.shuffle(cells).slice(0, HAUNTS);
  const elsewhere = some([...steps.keys()].filter((cell) => isCorridor(maze, cell)));
  return [lair, ...some(avoidable), ...elsewhere.filter((cell) => isOnLoop(ground, cell))];
}
