import type { Maze } from '../../maze/maze.ts';
import type { Random } from '../../random/random.ts';
import type { Costs } from '../../solve/costs.ts';
import type { Network } from '../../solve/flood.ts';
import type { Level } from '../level/level.ts';

/** The part of a maze in which things may be put. */
export interface Ground {
  readonly maze: Maze;
  /** The links that anyone can walk: no locks, secret doors or low walls. */
  readonly ways: Network;
  readonly doors: Level['doors'];
  /** Its cells, nearest first, with their steps from the start. */
  readonly steps: Costs;
  /** As much of the best route as lies in it. */
  readonly route: readonly number[];
  readonly keys: Level['keys'];
  /** Whether a director has charge of the Hunter. */
  readonly directed: boolean;
  readonly random: Random;
}
