import type { Level } from './level.ts';
import { placeOf } from './places.ts';
import type { WrongTurn } from './state.ts';

/** A shorter detour is a wobble, not a wrong turn. */
const LEAST_WASTE = 4;

interface Detour {
  readonly from: number;
  readonly to: number;
  readonly wastedSteps: number;
}

/** Each stretch of a walk between two gains along a leg of the best route, with the steps that it wasted. */
function detoursFrom(leg: Int32Array, route: readonly number[], first: number, last: number): Detour[] {
  const along = new Map(route.slice(first, last + 1).map((cell) => [cell, -1]));
  leg.forEach((cell, i) => {
    if (along.has(cell)) along.set(cell, i);
  });
  const detours: Detour[] = [];
  let furthest = 0;
  let from = first;
  for (let to = first + 1; to <= last; to++) {
    const reached = along.get(route[to]) ?? -1;
    if (reached <= furthest) continue;
    detours.push({ from, to, wastedSteps: to - from - (reached - furthest) });
    furthest = reached;
    from = to;
  }
  return detours;
}

/** The detour that wasted the most steps. One that fetched a gem was meant, and one cut short by capture was forced. */
export function costliestWrongTurn({ maze, best, key, gems }: Level, route: readonly number[]): WrongTurn | null {
  const end = route.length - 1;
  const keyAt = key ? route.indexOf(key.cell) : -1;
  const turn = key ? best.indexOf(key.cell) : -1;
  const detours =
    keyAt < 0
      ? detoursFrom(best, route, 0, end)
      : [
          ...detoursFrom(best.subarray(0, turn + 1), route, 0, keyAt),
          ...detoursFrom(best.subarray(turn), route, keyAt, end),
        ];
  const excuses = new Set([-1, ...gems.map(({ cell }) => cell)]);
  const [worst] = detours
    .filter(({ wastedSteps }) => wastedSteps >= LEAST_WASTE)
    .filter(({ from, to }) => !route.slice(from, to).some((cell) => excuses.has(cell)))
    .sort((a, b) => b.wastedSteps - a.wastedSteps);
  return worst ? { ...placeOf(maze.grid, route[worst.from]), ...worst } : null;
}
