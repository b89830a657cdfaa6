import { actionsAt } from '../player/actions.ts';
import type { Game } from '../rules/game.ts';
import { ACTION_WORDS } from './catalogue.ts';

/** Something that a press would do here, to show beside its key. */
export interface Prompt {
  readonly action: 'use' | 'jump';
  readonly text: string;
}

/** What the player could do where they stand. Where both presses do the same, it names `use` alone. */
export function promptsOf(game: Game): Prompt[] {
  const { phase, player } = game.state;
  if (phase !== 'run' || player.caught !== null) return [];
  const { use, jump } = actionsAt(game);
  const prompts: Prompt[] = use?.name ? [{ action: 'use', text: ACTION_WORDS[use.name] }] : [];
  return jump?.name && jump.name !== use?.name
    ? [...prompts, { action: 'jump', text: ACTION_WORDS[jump.name] }]
    : prompts;
}
