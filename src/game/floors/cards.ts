import type { Seed } from '../../options/declare.ts';
import type { Random } from '../../random/random.ts';
import { randomStream } from '../../random/seed.ts';
import type { TwistKind } from '../rules/kinds.ts';
import { TWIST_KINDS } from '../rules/kinds.ts';
import { TWISTS } from '../twists/twists.ts';
import type { Floor } from './floor.ts';
import { FINAL_FLOOR, FINAL_NUMBER, LOOKS, OPENING_FLOORS } from './floors.ts';

export const CARDS = 2;
const FLOORS_PER_DEAL = 4;
/** Each dealt floor adds this share to a look's own pressure, up to `most` times it, since charms mount up too. */
const PRESSURE = { perFloor: 0.12, most: 3 };

export function withTwist(floor: Floor, twist: TwistKind): Floor {
  return { ...floor, ...TWISTS[twist].floor?.(floor), twist };
}

/** So many floors, in which no look or twist comes again before the others have had a turn. */
function deal(count: number, random: Random): Floor[] {
  const looks = random.shuffle([...LOOKS]);
  const twists: TwistKind[] = [];
  return Array.from({ length: count }, (_, i) => {
    const look = looks[i % looks.length];
    const suits = (twist: TwistKind) => TWISTS[twist].suits?.(look) ?? true;
    if (!twists.some(suits)) twists.push(...random.shuffle([...TWIST_KINDS]));
    return withTwist(look, twists.splice(twists.findIndex(suits), 1)[0]);
  });
}

/** The floor that each card leads to. On the opening floors and the final one, the cards differ only in their rewards. */
export function cardsOf(seed: Seed, number: number): Floor[] {
  const fixed = number === FINAL_NUMBER ? FINAL_FLOOR : OPENING_FLOORS.at(number - 1);
  if (fixed) return Array.from({ length: CARDS }, () => fixed);
  // Floors are dealt four at a time: 4 to 7, then 9 to 12 and so on.
  const dealt = number - OPENING_FLOORS.length - (number > FINAL_NUMBER ? 2 : 1);
  const round = Math.floor(dealt / FLOORS_PER_DEAL);
  const first = CARDS * (dealt % FLOORS_PER_DEAL);
  const pressing = Math.min(PRESSURE.most, 1 + dealt * PRESSURE.perFloor);
  return deal(CARDS * FLOORS_PER_DEAL, randomStream(seed, `cards ${round}`))
    .slice(first, first + CARDS)
    .map((floor) => ({ ...floor, pressure: (floor.pressure ?? 0) * pressing }));
}

/** The floor of a card, counted from 1. Without one, the seed chooses. */
export function floorOf(seed: Seed, number: number, card?: number): Floor {
  return cardsOf(seed, number)[card ? card - 1 : randomStream(seed, `card ${number}`).below(CARDS)];
}

/** Days since 1970, or before it. */
export function dayOf(date: string): number {
  return Math.abs(Date.parse(date) / 86_400_000);
}

/** The floor of a day. Days in a row never share a look. */
export function dailyFloor(date: string): Floor {
  const floors = deal(LOOKS.length, randomStream(date, 'daily'));
  const { theme } = LOOKS[dayOf(date) % LOOKS.length];
  return { ...(floors.find((floor) => floor.theme === theme) ?? floors[0]), gift: 'pebble' };
}
