import type { Game } from '../game.ts';
import { actionsAt } from '../player/actions.ts';

/** Something that a press would do here, to show beside its key. */
export interface Prompt {
  readonly action: 'use' | 'jump';
  readonly text: string;
}

/** What the player could do where they stand. Where both presses do the same, it names `use` alone. */
export function promptsOf(game: Game): Prompt[] {
  const { phase, updraft, player } = game.state;
  if (phase !== 'run' || updraft !== null || player.caught !== null) return [];
  const { use, jump } = actionsAt(game);
  const prompts: Prompt[] = use?.text ? [{ action: 'use', text: use.text }] : [];
  return jump?.text && jump.text !== use?.text ? [...prompts, { action: 'jump', text: jump.text }] : prompts;
}
