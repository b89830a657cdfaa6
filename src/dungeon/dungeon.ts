import { gridOf } from '../grid/grid.ts';
import { linkOpenCells } from '../maze/blocks.ts';
import { Dungeon } from '../maze/dungeon.ts';
import { BLOCK } from '../maze/maze.ts';
import { grouped } from '../options/counts.ts';
import { checkOptions, type Seed } from '../options/declare.ts';
import { checkCellCount } from '../options/limits.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { randomStream, settleSeed } from '../random/seed.ts';
import { placeEnds } from './ends.ts';
import { linkRooms } from './links.ts';
import { DUNGEON_OPTIONS, type DungeonOptions } from './options.ts';
import { numberPassages } from './passages.ts';
import { LAST_ROGUE_SEED, RogueRandom } from './rogue-random.ts';
import { placeRooms } from './rooms.ts';
import { type Brief, mapSize } from './site.ts';

const ROGUE_SLOTS = [3, 3] as const;

/** Checks `dungeon`'s options, alone and together, without making anything. */
export function planDungeon(options: DungeonOptions): Brief & { seed: Seed } {
  checkOptions(DUNGEON_OPTIONS, options);
  const { depth = DUNGEON_OPTIONS.depth.default, slots = ROGUE_SLOTS, exact = false } = options;
  const [columns, rows] = slots;
  const { width, height } = mapSize(columns, rows);
  checkCellCount(width * height, `slots ${columns}x${rows}`);
  let seed = settleSeed(options.seed);
  if (!exact) return { columns, rows, depth, exact, seed, dice: randomStream(seed, `dungeon ${depth}`) };

  if (columns !== ROGUE_SLOTS[0] || rows !== ROGUE_SLOTS[1]) {
    throw new MazeError('conflicting-options', `exact needs slots 3x3, as Rogue had, not ${columns}x${rows}`);
  }
  if (options.seed === undefined) seed = 1 + (Number(seed) % LAST_ROGUE_SEED);
  if (typeof seed !== 'number' || seed < 1 || seed > LAST_ROGUE_SEED) {
    throw new MazeError(
      'conflicting-options',
      `exact needs a seed from 1 to ${grouped(LAST_ROGUE_SEED)}, as Rogue had, not ${quote(seed)}`,
    );
  }
  return { columns, rows, depth, exact, seed, dice: new RogueRandom(seed) };
}

/** Digs the level of a plan. */
export function digDungeon({ columns, rows, depth, exact, dice, seed }: ReturnType<typeof planDungeon>): Dungeon {
  const { width, height } = mapSize(columns, rows);
  const grid = gridOf({ shape: 'square', width, height, storeys: 1 });
  const size = grid.cellCount;
  // One buffer for all four layers: at Rogue's size, allocating costs more than digging.
  const buffer = new ArrayBuffer(7 * size);
  const numbers = new Uint32Array(buffer, 0, size);
  const tiles = new Uint8Array(buffer, 4 * size, size);
  const fill = new Uint8Array(buffer, 5 * size, size).fill(BLOCK);
  const linkBits = new Uint8Array(buffer, 6 * size, size);
  const site = { columns, rows, depth, exact, dice, width, tiles, fill, numbers, rooms: [] };

  placeRooms(site);
  const { start, goal } = placeEnds(site, linkRooms(site));
  const passages = numberPassages(site);
  linkOpenCells(grid, fill, linkBits);
  return new Dungeon(
    { grid, walls: 'block', fill, linkBits, start, goals: [goal], openings: [], seed },
    { depth, slots: [columns, rows], exact, tileCodes: tiles, passageNumbers: numbers, rooms: site.rooms, passages },
  );
}

/**
 * Makes a level of rooms and corridors by Rogue's layout algorithm. By default every open square can be reached, and
 * the goal needs no secret door. `exact` keeps the original's numbers and faults instead.
 */
export function dungeon(options: DungeonOptions = {}): Dungeon {
  return digDungeon(planDungeon(options));
}
