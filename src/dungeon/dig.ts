import type { Random } from '../random/random.ts';
import { randomStream } from '../random/seed.ts';
import { finishLevel } from './finish.ts';
import type { Draft, DugLevel, DungeonPlan, Settings, SizedLayout } from './layout.ts';
import { digCaves } from './layouts/caves.ts';
import { digHalls } from './layouts/halls.ts';
import { digRooms } from './layouts/rooms.ts';
import { digWarren } from './layouts/warren.ts';
import { RogueRandom } from './rogue/random.ts';
import { digRogue } from './rogue/rogue.ts';

const DIGGERS: Record<SizedLayout, (settings: Settings, random: Random) => Draft> = {
  rooms: digRooms,
  halls: digHalls,
  warren: digWarren,
  caves: digCaves,
};

/** A function that digs a plan's level. Each further call digs another, from the same stream of numbers. */
export function diggerOf(plan: DungeonPlan): () => DugLevel {
  const { seed, depth } = plan;
  if (plan.layout === 'rogue') {
    const { columns, rows, exact } = plan;
    const random = exact ? new RogueRandom(Number(seed)) : randomStream(seed, `dungeon ${depth}`);
    return () => digRogue({ columns, rows, depth, exact, random });
  }
  const { layout, width } = plan;
  const random = randomStream(seed, `${layout} ${depth}`);
  return () => finishLevel(DIGGERS[layout](plan, random), width, { layout, depth, exact: false }, random);
}
