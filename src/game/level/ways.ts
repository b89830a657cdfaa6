import { DIRECTIONS } from '../../grid/directions.ts';
import type { Maze } from '../../maze/maze.ts';
import type { StepCost } from '../../solve/cheapest.ts';
import type { Edge, Key, Level } from './level.ts';

/** The part of a level that decides which ways can be walked. */
export type Ways = Pick<Level, 'maze' | 'doors' | 'keys' | 'lowWalls' | 'portcullises'>;

/** A portcullis that a bell will raise counts as so many steps of waiting. */
const WAIT_STEPS = 5;

/** Finds the low walls and portcullises that stand across links. */
export class Fittings {
  private readonly low = new Set<number>();
  private readonly groups = new Map<number, number>();

  constructor({ maze: { grid }, lowWalls, portcullises }: Pick<Ways, 'maze' | 'lowWalls' | 'portcullises'>) {
    const bothWays = ({ cell, side }: Edge) => [
      cell * DIRECTIONS + side,
      grid.step(cell, side) * DIRECTIONS + grid.back(cell, side),
    ];
    for (const link of lowWalls.flatMap(bothWays)) this.low.add(link);
    for (const one of portcullises) for (const link of bothWays(one)) this.groups.set(link, one.group);
  }

  hasLowWall(cell: number, side: number): boolean {
    return this.low.has(cell * DIRECTIONS + side);
  }

  /** The group of the portcullis on a side of a cell, if there is one. */
  groupAt(cell: number, side: number): number | undefined {
    return this.groups.get(cell * DIRECTIONS + side);
  }
}

export function isLocked(
  { keys, doors }: Pick<Ways, 'keys' | 'doors'>,
  taken: readonly number[],
  cell: number,
): boolean {
  return (
    doors.get(cell)?.kind === 'locked' && keys.some((key) => key.doors.includes(cell) && !taken.includes(key.cell))
  );
}

/** Whether the exit waits for a key of its own. */
export function isSealed({ keys }: Pick<Ways, 'keys'>, taken: readonly number[]): boolean {
  return keys.some((key) => key.doors.length === 0 && !taken.includes(key.cell));
}

/** The cells to make for: the next key's until all are taken, and then the exits. */
export function targetsAfter({ keys, maze }: Pick<Ways, 'keys' | 'maze'>, taken: readonly number[]): readonly number[] {
  const key = keys.find(({ cell }) => !taken.includes(cell));
  return key ? [key.cell] : maze.goals;
}

/** What steps cost a player who has taken some keys. A secret door is a wall unless `isFound` says otherwise. */
export function walkingCost(
  ways: Ways,
  taken: readonly number[],
  isFound = (_cell: number) => false,
  fittings = new Fittings(ways),
): StepCost {
  // Portcullises swap at each toll of a bell, or else once, at the taking of the key.
  const shutGroup = taken.length > 0 ? 0 : 1;
  return (next, cell, direction) => {
    if (ways.doors.get(next)?.kind === 'secret' ? !isFound(next) : isLocked(ways, taken, next)) return Infinity;
    const group = fittings.groupAt(cell, direction);
    if (group === undefined) return 1;
    return ways.keys.length === 0 ? WAIT_STEPS : group === shutGroup ? Infinity : 1;
  };
}

/** The stretches of a route between one key and the next. Each starts with the cell that ends the one before. */
export function splitAtKeys<
  Cells extends { slice(from: number, to?: number): Cells; indexOf(cell: number, from: number): number },
>(route: Cells, keys: readonly Key[]): Cells[] {
  const stretches: Cells[] = [];
  let from = 0;
  for (const { cell } of keys) {
    const to = route.indexOf(cell, from);
    if (to < 0) break;
    stretches.push(route.slice(from, to + 1));
    from = to;
  }
  return [...stretches, route.slice(from)];
}

/** Whether each of some cells is linked to the next. */
export function isWalk(maze: Maze, cells: readonly number[]): boolean {
  return cells.every((cell, i) => i === 0 || maze.links(cells[i - 1]).includes(cell));
}
