import type { Level } from '../level/level.ts';
import { placeOf } from '../level/places.ts';
import { splitAtKeys } from '../level/ways.ts';
import type { WrongTurn } from '../state.ts';

/** A shorter detour is a wobble, not a wrong turn. */
const LEAST_WASTE = 4;

interface Detour {
  readonly from: number;
  readonly to: number;
  readonly wastedSteps: number;
}

/** For the cells of a stretch of the best route that were walked, their places in it. */
function placesIn(stretch: Int32Array, walked: ReadonlySet<number>): Map<number, number> {
  const places = new Map<number, number>();
  stretch.forEach((cell, place) => {
    if (walked.has(cell)) places.set(cell, place);
  });
  return places;
}

/** Each part of a walk between two gains along the best route, or from the last gain to a capture. */
function detoursOf({ best, keys }: Level, route: readonly number[]): Detour[] {
  const walked = new Set(route);
  const stretches = splitAtKeys(best, keys).map((stretch) => placesIn(stretch, walked));
  const detours: Detour[] = [];
  let stretch = 0;
  /** The furthest place reached, and when. It is null after a capture, until the best route is met again. */
  let gain: { place: number; at: number } | null = null;
  for (const [at, cell] of route.entries()) {
    if (cell < 0) {
      if (gain) detours.push({ from: gain.at, to: at - 1, wastedSteps: at - 1 - gain.at });
      gain = null;
      continue;
    }
    const place = stretches[stretch].get(cell);
    if (place === undefined || place <= (gain?.place ?? -1)) continue;
    if (gain) detours.push({ from: gain.at, to: at, wastedSteps: at - gain.at - (place - gain.place) });
    gain = { place, at };
    // Keys may be taken in another order, and then the next stretch has been walked already.
    while (stretch < stretches.length - 1 && route.lastIndexOf(keys[stretch].cell, at) >= 0) {
      gain = cell === keys[stretch++].cell ? { place: 0, at } : null;
    }
  }
  return detours;
}

/** The detour that wasted the most steps. One that fetched a gem or a key was meant. */
export function costliestWrongTurn(level: Level, route: readonly number[]): WrongTurn | null {
  const fetched = [...level.gems, ...level.keys].map(({ cell }) => route.indexOf(cell));
  const [worst] = detoursOf(level, route)
    .filter(({ from, to, wastedSteps }) => wastedSteps >= LEAST_WASTE && !fetched.some((at) => at > from && at < to))
    .sort((a, b) => b.wastedSteps - a.wastedSteps);
  return worst ? { ...placeOf(level.maze.grid, route[worst.from]), ...worst } : null;
}
