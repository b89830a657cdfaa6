import type { Game } from '../rules/game.ts';
import { TICKS_PER_SECOND } from '../rules/tuning.ts';
import { tick } from '../tick.ts';
import { Pilot } from './pilot.ts';
import type { Skill } from './skills.ts';

/**
 * Lets a bot play until it has left the level or the game is over, and shows it each tick to `watch`. Returns false if
 * time ran out first.
 */
export function playOut(game: Game, skill?: Skill, watch?: () => void, seconds = 900): boolean {
  const { state } = game;
  const pilot = new Pilot(game, skill);
  for (let ticks = 0; ticks < seconds * TICKS_PER_SECOND; ticks++) {
    tick(game, pilot.input());
    watch?.();
    if (state.leaving || state.phase === 'over') return true;
  }
  return false;
}
