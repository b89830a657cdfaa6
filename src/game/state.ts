import type { RandomState } from '../random/random.ts';
import type { StepCommand } from './input.ts';
import type { Place, Pose, Spot } from './level/level.ts';
import type { Assist } from './rules/assists.ts';
import type { EventType } from './rules/events.ts';
import type { CharmKind, CreatureKind, ItemKind, Mood } from './rules/kinds.ts';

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
  /** A step, and a press, that came while a glide was playing out. */
  queued: StepCommand | null;
  pressed: 'use' | 'jump' | null;
  /** How far the head is turned over the shoulder, from 0 to 1. */
  lookingBack: number;
  /** In an alcove that they entered unseen. */
  hidden: boolean;
  /** Distance since the last footfall. */
  stride: number;
  /** While the Hunter holds the player, from 0 to 1: fade out by it. Then the player is at the landing. */
  caught: number | null;
}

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

/** The time in the air: the drop, or a further look. The player's pose stays on the ground meanwhile. */
interface Look {
  /** The way up and the way down, each from 0 to 1. */
  rise: number;
  fall: number;
  diving: boolean;
  /** The seconds after which the player dives unasked, or null. */
  limit: number | null;
  /** How many looks came before it on this level. */
  number: number;
}

export const BEATS = ['calm', 'unease', 'chase', 'relief'] as const;

/** Where the director is in its round, which the music follows, and for how many seconds it has been there. */
export interface Director {
  beat: (typeof BEATS)[number];
  seconds: number;
  /** Whether the Hunter is being sent across the player's way, as opposed to behind them. */
  crossing: boolean;
}

/** What comes with a card. */
export type Reward = { readonly item: ItemKind } | { readonly charm: CharmKind } | { readonly heart: true };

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
  /** The reward of each card that leads on. There are two in a Descent, and otherwise none. */
  readonly offer: readonly Reward[];
}

/** What goes with the player from one level to the next. */
export interface Progress {
  /** Null where being caught costs only time. */
  hearts: number | null;
  items: Record<ItemKind, number>;
  charms: CharmKind[];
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

/** A creature, item, charm or twist that keeps state declares its fields here, from its own file. */
// biome-ignore lint/suspicious/noEmptyInterface: other files add to it, which a type alias does not allow.
export interface AddedState {}

/** All that changes in play, as plain data that `structuredClone` copies. Only `tick` writes it. */
export interface GameState extends AddedState {
  phase: Phase;
  /** Seconds since the phase began, such as for the review's rising camera. */
  phaseSeconds: number;
  /** Ticks on the clock. It runs in the `run` phase, and more slowly in a look that waits. */
  ticks: number;
  /** The present look, or on the ground the latest. */
  look: Look;
  /** The share of a timed drop that a dive gave up. */
  dive: number;
  /** The cells traced in the latest look, from the player's. */
  trace: number[];
  /** Seconds on the ground since the latest look. */
  traceSeconds: number;
  pins: Spot[];
  /** The cells whose ember has been gathered, each with the tick at which it was. */
  cleared: Map<number, number>;
  /** Embers toward the next look, and the looks that are held. */
  embers: number;
  looks: number;
  player: Player;
  progress: Progress;
  /** The cells of the keys that have been taken. */
  keysTaken: number[];
  gems: Gem[];
  /** In the order of the level's lairs. Empty when creatures are off. */
  creatures: Creature[];
  director: Director;
  /** By cell. A secret door is in here once it is known, opened or not. */
  doors: Map<number, DoorState>;
  /** The cells of the doors that are moving. */
  swinging: number[];
  /** The group of portcullises that is down: 0 or 1. */
  shutGroup: number;
  secrets: number;
  timesCaught: number;

  /** The open cells seen from the ground, in the order seen. It only grows. */
  seen: Set<number>;
  /** The cells entered, in order, with −1 where the player was carried back to the landing. */
  route: number[];
  /** The traces of the looks so far, with −1 after each. */
  traced: number[];
  trail: Trail;
  review: Review | null;
  /** The index of the card that was chosen in the review. */
  card: number | null;
  /** True once the review has been left, when the caller builds `nextPlay(game)` and calls `continueGame`. */
  leaving: boolean;
  /** How a Descent ended, in the `over` phase. One that was won can go on to the endless floors. */
  outcome: 'won' | 'lost' | null;
  random: RandomState;
}
