import type { Spot } from './level/level.ts';
import type { ItemKind } from './rules/kinds.ts';

/** One move of step movement: a cell forward or back, a turn to the next side, or a ladder. */
export type StepCommand = 'forward' | 'back' | 'left' | 'right' | 'up' | 'down';

/**
 * The only way into the game. Keys, mouse, touch, gamepad, headset, terminal and bot all produce this record.
 * Axes, `run` and `lookBack` are held; every other field is a press, and counts once.
 */
export interface Input {
  /**
   * Forward, in walking speeds: the sum of each device's axis (−1 to 1) times its sensitivity. Past 1.5 it is a run,
   * so that keys and mouse both forward run. Backward is slower by itself.
   */
  readonly walk: number;
  /** To the right, from −1 to 1. */
  readonly sidestep: number;
  /** To the right, in usual turning speeds, summed like `walk`. */
  readonly turn: number;
  readonly run: boolean;
  /** Turns the head, and not the feet, to look over the shoulder. */
  readonly lookBack: boolean;
  /** Radians to the right at once: a locked pointer, a drag or a headset's snap turn. */
  readonly lookRight: number;
  /** Radians upward at once. */
  readonly lookUp: number;
  /** Hops, springs from a pad, climbs up a ladder, or dives during the drop. */
  readonly jump: boolean;
  /** Opens or shuts a door, springs from a pad, or takes a ladder (downward where it goes both ways). */
  readonly use: boolean;
  readonly item: ItemKind | null;
  /** Spends a look that the embers have earned. */
  readonly look: boolean;
  /** Sets a pin during a look, or takes away one that is there. z tells the storey. */
  readonly pin: Spot | null;
  /** Draws the trace on to these places in turn, or back to them. */
  readonly traceTo: readonly Spot[];
  /** Draws the trace one cell on for each: as near to a heading as the walls allow, or along a ladder. */
  readonly traceSteps: readonly (number | 'ladder')[];
  /** Leaves the review, with the card of this index where some are offered. */
  readonly choice: number | null;
  /** Heeded with step movement alone, where the axes are not. One command is queued while another plays out. */
  readonly step: StepCommand | null;
}

const NO_PRESSES = {
  lookRight: 0,
  lookUp: 0,
  jump: false,
  use: false,
  item: null,
  look: false,
  pin: null,
  traceTo: [],
  traceSteps: [],
  choice: null,
  step: null,
} as const;

/** Hands off. Spread it to make a record: `{ ...IDLE, walk: 1 }`. */
export const IDLE: Input = { walk: 0, sidestep: 0, turn: 0, run: false, lookBack: false, ...NO_PRESSES };

/** What is still held once the presses have counted. */
export function heldPart(input: Input): Input {
  return { ...input, ...NO_PRESSES };
}

/** Two devices at once: axes and looks add up, and either's presses count. */
export function combineInputs(a: Input, b: Input): Input {
  return {
    walk: a.walk + b.walk,
    sidestep: a.sidestep + b.sidestep,
    turn: a.turn + b.turn,
    run: a.run || b.run,
    lookRight: a.lookRight + b.lookRight,
    lookUp: a.lookUp + b.lookUp,
    jump: a.jump || b.jump,
    use: a.use || b.use,
    item: a.item ?? b.item,
    lookBack: a.lookBack || b.lookBack,
    look: a.look || b.look,
    pin: a.pin ?? b.pin,
    traceTo: [...b.traceTo, ...a.traceTo],
    traceSteps: [...b.traceSteps, ...a.traceSteps],
    choice: a.choice ?? b.choice,
    step: a.step ?? b.step,
  };
}
