import { Dungeon } from '../maze/dungeon.ts';
import { clamp } from '../options/clamp.ts';
import { counted } from '../options/counts.ts';
import { MazeError } from '../options/maze-error.ts';
import { diggerOf } from './dig.ts';
import type { DungeonPlan } from './layout.ts';
import { addLocks, findBarriers } from './locks.ts';
import type { DungeonOptions } from './options.ts';
import { planDungeon } from './plan.ts';

/** A level with too little room for its locks is dug again, up to this many times and this many tiles in all. */
const MOST_ATTEMPTS = 50;
const MOST_TILES = 2_000_000;

function digWithLocks(plan: DungeonPlan, count: number, exact?: boolean): Dungeon {
  const { width, height, seed } = plan;
  const dig = diggerOf(plan);
  const attempts = exact ? 1 : clamp(Math.floor(MOST_TILES / (width * height)), 1, MOST_ATTEMPTS);
  let most = 0;
  for (let attempt = 0; attempt < attempts; attempt++) {
    const level = dig();
    const found = findBarriers(level);
    if (found.barriers.length >= count) return new Dungeon({ ...addLocks(level, found, count), seed });
    most = Math.max(most, found.barriers.length);
  }
  throw new MazeError(
    'too-small',
    `this level has room for ${counted(most, 'lock')}, not ${count}; a larger one, or one with fewer loops, holds more`,
  );
}

/**
 * Makes a level, by default of rooms and corridors in Rogue's layout. Every open square can be reached, and neither
 * the goal nor a key needs a secret door. `exact` keeps the numbers and faults of the original Rogue instead.
 */
export function dungeon(options: DungeonOptions = {}): Dungeon {
  const plan = planDungeon(options);
  if (options.locks) return digWithLocks(plan, options.locks, options.exact);
  return new Dungeon({ ...diggerOf(plan)(), seed: plan.seed });
}
