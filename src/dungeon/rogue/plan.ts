import { grouped } from '../../options/counts.ts';
import { checkCellCount } from '../../options/limits.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import { settleSeed } from '../../random/seed.ts';
import type { DungeonPlan } from '../layout.ts';
import { DUNGEON_OPTIONS, type DungeonOptions } from '../options.ts';
import { mapSize } from './draft.ts';
import { LAST_ROGUE_SEED } from './random.ts';

const ROGUE_SLOTS = [3, 3] as const;

function exactSeed(given: DungeonOptions['seed']): number {
  const seed = settleSeed(given);
  if (given === undefined) return 1 + (Number(seed) % LAST_ROGUE_SEED);
  if (typeof seed === 'number' && seed >= 1 && seed <= LAST_ROGUE_SEED) return seed;
  throw new MazeError(
    'conflicting-options',
    `exact needs a seed from 1 to ${grouped(LAST_ROGUE_SEED)}, as Rogue had, not ${quote(seed)}`,
  );
}

export function planRogue(options: DungeonOptions): DungeonPlan {
  const { depth = DUNGEON_OPTIONS.depth.default, slots = ROGUE_SLOTS, exact = false } = options;
  const [columns, rows] = slots;
  const { width, height } = mapSize(columns, rows);
  checkCellCount(width * height, `slots ${columns}x${rows}`);
  if (exact && (columns !== ROGUE_SLOTS[0] || rows !== ROGUE_SLOTS[1])) {
    throw new MazeError('conflicting-options', `exact needs slots 3x3, as Rogue had, not ${columns}x${rows}`);
  }
  const seed = exact ? exactSeed(options.seed) : settleSeed(options.seed);
  return { layout: 'rogue', width, height, seed, depth, columns, rows, exact };
}
