import { CHARMS } from '../charms/charms.ts';
import { cardsOf } from '../floors/cards.ts';
import { ITEMS } from '../items/items.ts';
import type { ThemeName } from '../modes/play.ts';
import type { Game } from '../rules/game.ts';
import type { Reward } from '../state.ts';
import { TWISTS } from '../twists/twists.ts';
import { FLOOR_WORDS } from './catalogue.ts';

interface Words {
  readonly name: string;
  readonly help: string;
}

/** All that a card of the review tells: the floor that it leads to, its twist and its reward. */
export interface CardWords {
  readonly theme: ThemeName;
  readonly floor: Words;
  readonly twist: Words | null;
  readonly reward: Words & { readonly kind: string; readonly icon?: string };
}

function rewardWords(reward: Reward): CardWords['reward'] {
  if ('charm' in reward) return { ...CHARMS[reward.charm], kind: 'Charm' };
  if ('heart' in reward) return { kind: 'Heart', name: 'A heart', help: 'Wins back one heart.' };
  const { name, help, uses, icon } = ITEMS[reward.item];
  return { kind: 'Item', name: `${name} ×${uses}`, help, icon };
}

export function cardWords({ level: { play }, state }: Pick<Game, 'level' | 'state'>): CardWords[] {
  const offer = state.review?.offer ?? [];
  const floors = offer.length > 0 ? cardsOf(play.seed, (play.floor ?? 1) + 1) : [];
  return floors.map(({ theme, twist }, i) => ({
    theme,
    floor: FLOOR_WORDS[theme],
    twist: twist ? TWISTS[twist] : null,
    reward: rewardWords(offer[i]),
  }));
}
