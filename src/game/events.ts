import type { CreatureKind, Spot } from './level.ts';
import type { Mood } from './state.ts';

export const EVENT_TYPES = [
  'dive',
  'pin',
  'land',
  'footstep',
  'running-step',
  'bump',
  'hop',
  'spring',
  'touch-down',
  'climb',
  'winded',
  /** The player has entered a cell. */
  'enter',
  /** A step, turn or climb has ended: the time to read out `describeSurroundings`. */
  'arrive',
  'door-open',
  'door-shut',
  'door-locked',
  'unlock',
  'secret-open',
  /** The sign that can be heard, again and again near a secret door that is shut. */
  'draught',
  /** The Rat has gone through a secret door. */
  'secret-shown',
  'gem',
  'gem-stolen',
  'key',
  'chalk',
  'pebble',
  'pebble-land',
  'updraft',
  'thread',
  /** A creature within earshot has changed its mood. */
  'mood',
  /** A creature within earshot makes its mood's sound, about once a second. */
  'creature-sound',
  'caught',
  'return',
  'finish',
  /** The review has been left. */
  'leave',
  'over',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

/** Something that happened in a tick, and where. */
export interface GameEvent extends Spot {
  readonly type: EventType;
  /** For `mood` and `creature-sound`. */
  readonly creature?: CreatureKind;
  readonly mood?: Mood;
}
