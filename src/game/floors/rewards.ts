import type { Seed } from '../../options/declare.ts';
import { randomStream } from '../../random/seed.ts';
import { ITEMS } from '../items/items.ts';
import { CHARM_KINDS, ITEM_KINDS } from '../rules/kinds.ts';
import { MAX_HEARTS } from '../rules/tuning.ts';
import type { Progress, Reward } from '../state.ts';
import { TWISTS } from '../twists/twists.ts';
import { cardsOf } from './cards.ts';

/** The reward of each card that leads to a floor. The harsher floor has a charm, and the other a heart or an item. */
export function rewardsFor(seed: Seed, number: number, { charms, hearts }: Progress): Reward[] {
  const random = randomStream(seed, `rewards ${number}`);
  const [first, second] = random.shuffle([...ITEM_KINDS]).map((item): Reward => ({ item }));
  const [charm, otherCharm] = random
    .shuffle([...CHARM_KINDS])
    .filter((kind) => !charms.includes(kind))
    .map((kind): Reward => ({ charm: kind }));
  const cards = cardsOf(seed, number);
  // Charms start to come with the Hunter, which most of them are about.
  if (!cards[0].pressure) return [first, second];
  const [a, b] = cards.map(({ twist }) => (twist ? TWISTS[twist].harshness : 0));
  const hurt = hearts !== null && hearts < MAX_HEARTS && random.chance(HEART_CHANCE);
  const lesser = hurt ? { heart: true as const } : a === b ? (otherCharm ?? first) : first;
  return a >= b ? [charm ?? second, lesser] : [lesser, charm ?? second];
}

/** How often a player who has lost a heart is offered one. */
const HEART_CHANCE = 0.2;

export function giveReward(progress: Progress, reward: Reward): void {
  if ('item' in reward) progress.items[reward.item] += ITEMS[reward.item].uses;
  else if ('charm' in reward) progress.charms.push(reward.charm);
  else if (progress.hearts !== null) progress.hearts = Math.min(MAX_HEARTS, progress.hearts + 1);
}
