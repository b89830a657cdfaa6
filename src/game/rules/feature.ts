import type { ObjectEntries } from 'valibot';
import type { Level } from '../level/level.ts';
import type { EventType } from './events.ts';
import type { Game } from './game.ts';
import { elapsed } from './game.ts';
import type { ItemKind, Mood } from './kinds.ts';
/** One line of teaching. */
export interface Lesson {
  readonly id: string;
  readonly text: string;
  /** The control whose key or button to show beside the text. */
  readonly action?: 'walk' | 'jump' | 'use' | 'run' | 'map' | 'pin' | 'trace' | 'look' | 'lookBack' | ItemKind;
  /** The event that shows that it has been learnt. */
  readonly until?: EventType;
  when(game: Game): boolean;
}

/** What creatures, items, charms and twists have in common. The tick, saves, captions and hints read these fields. */
export interface Feature {
  readonly name: string;
  readonly help: string;
  /**
   * The schemas of the fields that it adds to `AddedState`. Each has a default, which starts a level and fills a save
   * from before the field existed.
   */
  fields?(level: Level): ObjectEntries;
  /** Called in each tick on the ground: for every item, for a charm that is held, and for the level's twist. */
  tick?(game: Game): void;
  readonly captions?: Partial<Record<EventType, string>>;
  readonly lessons?: readonly Lesson[];
}

export function isOnGround({ state }: Game): boolean {
  return state.phase === 'run';
}

/** A lesson's condition: six seconds on the ground, from some second on the clock. */
export function fromSecond(from: number): Lesson['when'] {
  return (game) => isOnGround(game) && elapsed(game) >= from && elapsed(game) < from + 6;
}

/** A lesson's condition: some creature is in one of these moods. */
export function whileAnyIs(...moods: Mood[]): Lesson['when'] {
  return (game) => isOnGround(game) && game.state.creatures.some(({ mood }) => moods.includes(mood));
}
