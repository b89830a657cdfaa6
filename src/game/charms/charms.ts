import type { Feature } from '../rules/feature.ts';
import type { CharmKind, ItemKind } from '../rules/kinds.ts';
import type { Traits } from '../rules/traits.ts';
import { PLAIN_TRAITS } from '../rules/traits.ts';
import type { Progress } from '../state.ts';

/** A reward that lasts for the rest of a run. */
export interface CharmDefinition extends Feature {
  /** An SVG path, stroked in a box of 24. */
  readonly icon: string;
  readonly traits?: Partial<Traits>;
  /** An item that it gives on each floor. */
  readonly gift?: ItemKind;
}

export const CHARMS: Record<CharmKind, CharmDefinition> = {
  ink: {
    name: 'Glow-worm ink',
    help: 'Your trace glows for twice as long.',
    icon: 'M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11Zm-3 11a3 3 0 0 0 3 3',
    traits: { traceSeconds: 16 },
  },
  boots: {
    name: 'Soft boots',
    help: 'Running and landing make almost no noise.',
    icon: 'M7 3h6v9l7 3v5H5v-6l2-2ZM5 17h15',
    traits: { footNoise: 0.2 },
  },
  ears: {
    name: 'Bat’s ear',
    help: 'You hear creatures through walls.',
    icon: 'M7 10a5 6 0 0 1 11-1c0 4-4 5-4 9a3 3 0 0 1-6 1m3-9a2 2 0 0 1 4 0',
    traits: { wallHearing: 9 },
  },
  augur: {
    name: 'Augur’s eye',
    help: 'A look shows the Hunter’s path, and you see it through walls for twenty seconds after.',
    icon: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0Zm10-3a3 3 0 1 0 .01 0',
    traits: { foresightSeconds: 20 },
  },
  coals: {
    name: 'Live coals',
    help: 'Embers burn on behind you, and slow the Hunter.',
    icon: 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5l2 3c2-3 0-6 2-10Z',
    traits: { burnSeconds: 14 },
  },
  bellows: {
    name: 'Bellows',
    help: 'You can run for twice as long.',
    icon: 'M3 9h11a3 3 0 1 0-3-3M3 13h15a3 3 0 1 1-3 3M3 17h7',
    traits: { runSeconds: 10 },
  },
  tinder: {
    name: 'Tinderbox',
    help: 'A look takes a third fewer embers.',
    icon: 'M4 13h16v7H4Zm8-10v6M6 5l3 4m9-4-3 4',
    traits: { lookPrice: 2 / 3 },
  },
  hourglass: {
    name: 'Hourglass',
    help: 'The clock stops while you look.',
    icon: 'M6 3h12M6 21h12M7 3c0 8 10 10 10 18M17 3c0 8-10 10-10 18',
    traits: { lookClock: 0 },
  },
  cloak: {
    name: 'Grey cloak',
    help: 'The Hunter must be twice as near to see you.',
    icon: 'M12 3c4 2 5 5 4 8l4 10H4l4-10c-1-3 0-6 4-8Zm0 9v9M9 9c1 3 5 3 6 0',
    traits: { visibility: 0.5 },
  },
  pouch: {
    name: 'Deep pocket',
    help: 'You find three pebbles on every floor.',
    icon: 'M8 3h8l-2 4c4 2 6 6 6 9s-3 5-8 5-8-2-8-5 2-7 6-9Zm2 4h4',
    gift: 'pebble',
  },
  magpie: {
    name: 'Magpie’s claw',
    help: 'Gems make no sound, and are worth double.',
    icon: 'M7 4h10l4 6-9 11-9-11Zm-4 6h18M12 21 9 10l3-6 3 6Z',
    traits: { gemNoise: 0, gemPoints: 2 },
  },
  feather: {
    name: 'Swift’s feather',
    help: 'You walk a fifth faster, and as quietly.',
    icon: 'M20 4C10 4 6 9 6 18c9 0 14-5 14-14ZM3 21 15 9m-5 5h6',
    traits: { pace: 1.2 },
  },
};

/** The numbers of play for a player with some charms. */
export function traitsOf({ charms }: Pick<Progress, 'charms'>): Traits {
  return Object.assign({}, PLAIN_TRAITS, ...charms.map((kind) => CHARMS[kind].traits));
}
