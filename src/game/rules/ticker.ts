import type { Input } from '../input.ts';
import { combineInputs, heldPart, IDLE } from '../input.ts';
import { tick } from '../tick.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { TICK } from './tuning.ts';

/** A longer frame is a stall, such as a hidden tab, and the game does not race to catch up with it. */
const LONGEST_FRAME = 0.5;
/** So that frames which add up to a whole tick give one, despite rounding. */
const SLACK = 1e-9;

/** Turns frames of any length into fixed ticks. */
export class Ticker {
  private owed = 0;
  /** Presses from frames that were too short for a tick. */
  private waiting = IDLE;

  /** How far the present lies past the latest tick, from 0 to 1, for drawing between poses. */
  get blend(): number {
    return Math.max(0, this.owed / TICK);
  }

  /** Plays one frame. Each press in the input counts exactly once, now or in the next frame that has a tick. */
  advance(game: Game, frameSeconds: number, input: Input): GameEvent[] {
    if (frameSeconds > 0) this.owed += Math.min(frameSeconds, LONGEST_FRAME) * game.assists.speed;
    let record = combineInputs(input, this.waiting);
    const events: GameEvent[] = [];
    for (; this.owed >= TICK - SLACK; this.owed -= TICK) {
      events.push(...tick(game, record));
      record = heldPart(record);
    }
    this.waiting = { ...record, walk: 0, sidestep: 0, turn: 0, run: false, lookBack: false };
    return events;
  }

  /** Forgets presses and time that are still waiting, as on a pause. */
  reset(): void {
    this.owed = 0;
    this.waiting = IDLE;
  }
}
