import type { RandomState } from '../random/random.ts';
import type { Assist } from './assists.ts';
import type { EventType } from './events.ts';
import type { StepCommand } from './input.ts';
import type { ItemKind } from './items.ts';
import type { CreatureKind, Place, Pose, Spot } from './level.ts';

/** Titles and pauses belong to whoever runs the game: a paused game is one that is not ticked. */
export const PHASES = ['drop', 'run', 'review', 'over'] as const;
type Phase = (typeof PHASES)[number];

/** A move that plays out by itself: a step, a turn to the next side, or a climb. */
export interface Glide {
  kind: 'step' | 'hop' | 'turn' | 'climb';
  from: Pose;
  to: Pose;
  /** From 0 to 1. */
  progress: number;
  seconds: number;
}

export interface Player {
  pose: Pose;
  /** The pose one tick ago. Draw `blendPoses(previous, pose, ticker.blend)`. */
  previous: Pose;
  /** −1 outside the maze. */
  cell: number;
  storey: number;
  /** From 0 to 1. */
  stamina: number;
  /** Out of breath: no running until some stamina is back. */
  winded: boolean;
  running: boolean;
  /** Upward speed. */
  rise: number;
  /** How the player left the ground, or null when standing. */
  flight: 'hop' | 'spring' | null;
  /** The velocity of a bounce, and the seconds that it has left. */
  bounce: { x: number; y: number; seconds: number } | null;
  glide: Glide | null;
  queued: StepCommand | null;
  /** Distance since the last footfall. */
  stride: number;
  /** While the Hunter holds the player, from 0 to 1: fade out by it. Then the player is at the landing. */
  caught: number | null;
}

export const MOODS = [
  // The Hunter's.
  'sleeping',
  'roaming',
  'following',
  'roaring',
  'chasing',
  'searching',
  // The Warden's.
  'patrolling',
  'ringing',
  // The Rat's.
  'sniffing',
  'fleeing',
  'cowering',
] as const;
export type Mood = (typeof MOODS)[number];

export interface Creature {
  kind: CreatureKind;
  mood: Mood;
  /** How long it has been in this mood. Below 0 it is still resting from the last one, and notices nothing. */
  seconds: number;
  pose: Pose;
  previous: Pose;
  cell: number;
  /** The cells that it means to walk, the next one last. */
  path: number[];
  /** How far it has walked, which sets the phase of its gait. */
  travelled: number;
  /** The index of the gem that the Rat has in its mouth. */
  gem: number | null;
}

export interface Gem {
  x: number;
  y: number;
  z: number;
  cell: number;
  /** A `carried` gem moves with the Rat. */
  status: 'loose' | 'carried' | 'taken';
}

/** A door that has been touched or given away. Any other is shut. */
interface DoorState {
  /** From 0, shut, to 1. */
  openness: number;
  opening: boolean;
}

/** A chalk mark on a wall's face. `heading` is the way that the face looks. */
export interface ChalkMark extends Spot {
  readonly heading: number;
}

export interface Pebble {
  pose: Pose;
  previous: Pose;
  storey: number;
  rise: number;
  landed: boolean;
}

export interface Medals {
  /** Under par. */
  readonly time: boolean;
  /** Within 125% of the shortest route. */
  readonly route: boolean;
  /** Every gem, or null where there were none. */
  readonly gems: boolean | null;
}

export const SCORE_PARTS = ['exit', 'time', 'route', 'gems', 'secrets', 'dive'] as const;
export type Score = Readonly<Record<(typeof SCORE_PARTS)[number], number>>;

/** Where the player left the best route, and the detour: `route.slice(from, to + 1)` of the state. */
export interface WrongTurn extends Place {
  readonly wastedSteps: number;
  readonly from: number;
  readonly to: number;
}

export interface Review {
  readonly seconds: number;
  readonly walkedSteps: number;
  readonly shortestSteps: number;
  readonly gems: number;
  readonly secrets: number;
  readonly medals: Medals;
  /** All zeros in wizard mode. */
  readonly score: Score;
  readonly points: number;
  readonly wrongTurn: WrongTurn | null;
  /** Whether taking every gem won a heart back. */
  readonly healed: boolean;
  /** Two items in a Descent, and otherwise none. */
  readonly offer: readonly ItemKind[];
}

/** What goes with the player from one level to the next. */
export interface Progress {
  /** Null where being caught costs only time. */
  hearts: number | null;
  items: Record<ItemKind, number>;
  /** Totals of the levels finished so far. */
  points: number;
  seconds: number;
  medals: number;
  /** Every assist that has been on, which labels the result. */
  assisted: Assist[];
  /** The kinds of event that have happened, by which hints know what has been learnt. */
  witnessed: EventType[];
}

/** Evenly timed positions, for a ghost. */
export interface Trail {
  /** Ticks from one sample to the next. */
  interval: number;
  samples: Spot[];
}

/** All that changes in play, as plain data that `structuredClone` copies. Only `tick` writes it. */
export interface GameState {
  phase: Phase;
  /** Seconds since the phase began, such as for the review's rising camera. */
  phaseSeconds: number;
  /** Ticks on the clock, which runs in the `run` phase alone. */
  ticks: number;
  /** The drop's progress, from 0 to 1. The player's pose stays at the landing meanwhile. */
  drop: number;
  /** The share of the drop that a dive gave up, or null. */
  dive: number | null;
  /** An updraft's progress, from 0 through the top at 0.5 to 1, or null. Player and creatures wait meanwhile. */
  updraft: number | null;
  player: Player;
  progress: Progress;
  hasKey: boolean;
  gems: Gem[];
  /** In the order of the level's lairs. Empty when creatures are off. */
  creatures: Creature[];
  /** By cell. A secret door is in here once it is known, opened or not. */
  doors: Map<number, DoorState>;
  /** The cells of the doors that are moving. */
  swinging: number[];
  secrets: number;
  timesCaught: number;
  pins: Spot[];
  chalk: ChalkMark[];
  pebbles: Pebble[];
  /** The cells that a thread shows, nearest first. */
  thread: number[];
  /** The open cells seen from the ground, in the order seen. It only grows. */
  seen: Set<number>;
  /** The cells entered, in order, with −1 where the player was carried back to the landing. */
  route: number[];
  trail: Trail;
  review: Review | null;
  /** True once the review has been left, when the caller builds `nextPlay(game)` and calls `continueGame`. */
  leaving: boolean;
  /** How a Descent ended, in the `over` phase. One that was won can go on to the endless floors. */
  outcome: 'won' | 'lost' | null;
  random: RandomState;
}
