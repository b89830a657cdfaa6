import type { Level } from '../../game/level/level.ts';
import { modeOf } from '../../game/modes/modes.ts';
import type { Game } from '../../game/rules/game.ts';
import { nextPlay, startGame } from '../../game/rules/start.ts';
import type { RunKey, Totals } from '../storage/saves.ts';

/** One attempt at a mode, through all its levels, as this tab knows it. */
export interface Run extends RunKey {
  readonly id: string;
  /** The totals brought into the present level. */
  totals?: Totals;
  /** The text of the run's entry when this tab last read or wrote it. Any other text is another tab's. */
  entry?: string;
  /** The part of that entry that changes only with play. */
  content?: string;
}

export function newRun({ start, ghost }: RunKey): Run {
  return { start, ghost, id: Math.random().toString(36).slice(2) };
}

/** A game at the beginning of a level, with the totals that the run has brought to it. */
export function startLevel(level: Level, { totals }: Run): Game {
  const game = startGame(level);
  Object.assign(game.state.progress, structuredClone(totals));
  return game;
}

export function totalsOf({ state }: Game): Totals {
  const { points, seconds, medals, assisted } = state.progress;
  return { points, seconds, medals, assisted: [...assisted] };
}

/** Whether the run is lost, or has finished a level that no other follows. */
export function hasEnded(game: Game): boolean {
  return game.state.outcome === 'lost' || (game.state.review !== null && !nextPlay(game));
}

/** Whether there is anything to lose: the player has left the landing, or the clock of a shared race is running. */
export function hasProgress({ level, state }: Game): boolean {
  const { x, y } = state.player.pose;
  const moved = state.route.length > 1 || x !== level.landing.x || y !== level.landing.y;
  return (
    state.progress.points > 0 ||
    state.trace.length > 1 ||
    (state.ticks > 0 && (moved || modeOf(level.play).ghosts === true))
  );
}
