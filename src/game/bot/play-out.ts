import type { Game } from '../game.ts';
import { tick } from '../tick.ts';
import { TICKS_PER_SECOND } from '../tuning.ts';
import type { Pilot } from './pilot.ts';

/** Lets a pilot play until it has left the level or the game is over. Returns false if time ran out first. */
export function playOut(game: Game, pilot: Pilot, seconds = 900): boolean {
  const { state } = game;
  for (let ticks = 0; ticks < seconds * TICKS_PER_SECOND; ticks++) {
    tick(game, pilot.input(game));
    if (state.leaving || state.phase === 'over') return true;
  }
  return false;
}
