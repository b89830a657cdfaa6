import type { Fork } from '../level/forks.ts';
import { forksOn } from '../level/forks.ts';
import type { Level } from '../level/level.ts';
import type { Ways } from '../level/ways.ts';
import { splitAtKeys, walkingCost } from '../level/ways.ts';

/** The most forks that a leg may have, and legs that a route may. */
const LEG_FORKS = 7;
export const MOST_LEGS = 3;

/** A stretch of a route between two things that are known from the air and from the ground. */
export interface Leg {
  readonly cells: readonly number[];
  readonly forks: readonly Fork[];
}

/** The legs of a best route. It is cut at each key, and between keys into equal shares of forks, at a fork. */
export function legsOf(ways: Ways & Pick<Level, 'best'>): Leg[] {
  const taken: number[] = [];
  return splitAtKeys([...ways.best], ways.keys).flatMap((cells) => {
    const forks = forksOn(ways.maze, cells, walkingCost(ways, [...taken]));
    taken.push(cells[cells.length - 1]);
    const count = Math.max(1, Math.ceil(forks.length / LEG_FORKS));
    const firstFork = (leg: number) => Math.ceil((leg * forks.length) / count);
    return Array.from({ length: count }, (_, leg) => {
      const from = leg === 0 ? 0 : forks[firstFork(leg)].index;
      const to = leg === count - 1 ? cells.length : forks[firstFork(leg + 1)].index + 1;
      const own = forks.slice(firstFork(leg), firstFork(leg + 1));
      return { cells: cells.slice(from, to), forks: own.map((fork) => ({ ...fork, index: fork.index - from })) };
    });
  });
}

/** The cells at which a leg ends that need a landmark, since they hold no key or exit. */
export function landmarkCells(ways: Ways & Pick<Level, 'best'>): number[] {
  const ends = legsOf(ways).map(({ cells }) => cells[cells.length - 1]);
  return ends.slice(0, -1).filter((end) => !ways.keys.some(({ cell }) => cell === end));
}
