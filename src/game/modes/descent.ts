import { floorOf } from '../floors/cards.ts';
import { FINAL_NUMBER } from '../floors/floors.ts';
import { rewardsFor } from '../floors/rewards.ts';
import { MAX_HEARTS } from '../rules/tuning.ts';
import type { ModeDefinition } from './definition.ts';

export const DESCENT: ModeDefinition = {
  name: 'Descent',
  help: 'Eight floors, three hearts',
  options: ['seed', 'floor', 'card'],
  plan: ({ seed, floor = 1, card }) => ({ title: `Floor ${floor}`, source: { floor: floorOf(seed, floor, card) } }),
  hearts: MAX_HEARTS,
  offer: ({ seed, floor = 1 }, progress) => (floor === FINAL_NUMBER ? [] : rewardsFor(seed, floor + 1, progress)),
  next: ({ mode, seed, floor = 1 }, card) => ({
    mode,
    seed,
    floor: floor + 1,
    ...(card !== null && { card: card + 1 }),
  }),
  wins: ({ floor }) => floor === FINAL_NUMBER,
  saved: true,
  headset: true,
};
