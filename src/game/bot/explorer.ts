import type { Random } from '../../random/random.ts';
import type { Level } from '../level.ts';
import { spread, type Toll, traceBack } from '../paths.ts';
import { distanceBetween } from '../pose.ts';

/** From the drop it keeps so many cells of the best route's beginning, and of its end. */
const REMEMBERED = { first: 14, last: 6 };
/** How many steps it would go out of its way to get one unit nearer its target as the crow flies. */
const HOMING = 1.5;
/** Its sense of distance is off by up to this many steps, the same each time for any one cell. */
const VAGUENESS = 6;
/** What a storey between it and its target counts as, in units. */
const STOREY_DISTANCE = 12;

/** The mind of a player with limited memory: it knows where its target is, but of the way only what it has seen. */
export class Explorer {
  private readonly maze: Level['maze'];
  private readonly known: Set<number>;
  private readonly hunches: number[];

  constructor({ maze, best }: Pick<Level, 'maze' | 'best'>, random: Random) {
    this.maze = maze;
    this.known = new Set([...best.subarray(0, REMEMBERED.first), ...best.subarray(-REMEMBERED.last)]);
    this.hunches = Array.from({ length: 61 }, () => random.fraction() * VAGUENESS);
  }

  learn(cells: Iterable<number>): void {
    for (const cell of cells) this.known.add(cell);
  }

  /** Whether a plan has served its purpose, which was to see the cell at its end and all that it leads to. */
  hasSeenEnough(path: readonly number[], targets: readonly number[]): boolean {
    const end = path[path.length - 1];
    return !targets.includes(end) && this.known.has(end) && this.maze.links(end).every((next) => this.known.has(next));
  }

  /** The path to a target if it knows one, and otherwise into the unknown cell that promises most. */
  plan(from: number, targets: readonly number[], toll: Toll): number[] {
    const { maze, known, hunches } = this;
    const { grid } = maze;
    const onKnownGround: Toll = (next, cell, ...rest) => (known.has(cell) ? toll(next, cell, ...rest) : Infinity);
    known.add(from);
    const costs = spread(maze, from, { toll: onKnownGround });
    const [target] = targets;
    const aim = grid.centre(target);
    let best = targets.find((cell) => costs.has(cell)) ?? -1;
    let bestRank = best < 0 ? Infinity : -1;
    for (const [cell, cost] of costs) {
      if (known.has(cell) || cost >= bestRank) continue;
      const storeys = Math.abs(grid.storeyOf(cell) - grid.storeyOf(target));
      const left = distanceBetween(grid.centre(cell), aim) + storeys * STOREY_DISTANCE;
      const rank = cost + HOMING * left + hunches[cell % hunches.length];
      if (rank >= bestRank) continue;
      best = cell;
      bestRank = rank;
    }
    return traceBack(maze, costs, best, onKnownGround).reverse();
  }
}
