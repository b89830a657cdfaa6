import type { Sprite } from '../../space/step-view/step-view.ts';
import type { EventType } from '../rules/events.ts';
import type { Feature, Lesson } from '../rules/feature.ts';
import { fromSecond } from '../rules/feature.ts';
import type { Game } from '../rules/game.ts';
import type { ItemKind } from '../rules/kinds.ts';

/** Something that the player carries and spends. */
export interface ItemDefinition extends Feature {
  /** How many uses one gift of it gives. */
  readonly uses: number;
  /** An SVG path, stroked in a box of 24. */
  readonly icon: string;
  /** Returns whether a use was spent. */
  use(game: Game): boolean;
  /** What it has left in the world, for the retro view and the terminal. */
  sprites?(game: Pick<Game, 'level' | 'state'>, blend: number): Sprite[];
}

/** A lesson that shows an item to a player who holds it, from some second on the clock until it has been used. */
export function itemLesson(kind: ItemKind, until: EventType, from: number, text: string): Lesson {
  const when = (game: Game) => fromSecond(from)(game) && game.state.progress.items[kind] > 0;
  return { id: kind, action: kind, until, text, when };
}
