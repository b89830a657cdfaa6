import type { Spot } from '../level/level.ts';
import type { CreatureKind, Mood } from './kinds.ts';

export const EVENT_TYPES = [
  /** The player rises for a further look. */
  'look',
  'dive',
  'pin',
  'trace',
  'land',
  'ember',
  'look-earned',
  'footstep',
  'running-step',
  'bump',
  'hop',
  'spring',
  'touch-down',
  'climb',
  'winded',
  'look-back',
  /** The player has stepped into an alcove unseen. */
  'hide',
  /** The player has entered a cell. */
  'enter',
  /** A step, turn or climb has ended: the time to read out `describeSurroundings`. */
  'arrive',
  'door-open',
  'door-shut',
  'door-locked',
  'unlock',
  'secret-open',
  /** A shut secret door is near. It repeats. */
  'draught',
  /** The Rat has gone through a secret door. */
  'secret-shown',
  /** The portcullises have changed places. */
  'toll',
  'gem',
  'gem-stolen',
  'key',
  'exit-moves',
  'exit-sealed',
  'torches-out',
  /** The dark has taken a heart. */
  'dark',
  'chalk',
  'pebble',
  'pebble-land',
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

/** How a sound reaches the player. */
export interface Hearing {
  /** Where it seems to come from: a little way along the corridor that carries it. */
  readonly from: Spot;
  /** How far it has come, in cells. */
  readonly distance: number;
  /** Whether it has passed through a shut door or a wall. */
  readonly muffled: boolean;
}

/** Something that happened in a tick, and where. */
export interface GameEvent extends Spot {
  readonly type: EventType;
  /** These three come with `mood` and `creature-sound`. */
  readonly creature?: CreatureKind;
  readonly mood?: Mood;
  readonly heard?: Hearing;
}
