import { emit, type Game } from './game.ts';
import type { Input } from './input.ts';
import type { Spot } from './level.ts';
import { arriveAtLanding } from './player/whereabouts.ts';
import { distanceBetween } from './pose.ts';
import { DIVE_SECONDS, MAX_PINS, TICK, UPDRAFT_SECONDS } from './tuning.ts';

const PIN_RADIUS = 0.6;

/** Sets a pin, or takes away the one that is there. One too many replaces the oldest. */
function togglePin(game: Game, { x, y, z }: Spot): void {
  if (!Number.isFinite(x + y + z)) return;
  const { state } = game;
  const pin = { x, y, z };
  const others = state.pins.filter((old) => old.z !== z || distanceBetween(old, pin) > PIN_RADIUS);
  state.pins = others.length < state.pins.length ? others : [...others, pin].slice(-MAX_PINS);
  emit(game, 'pin', pin);
}

/** One tick under the parachute. */
export function fall(game: Game, input: Input): void {
  const { state, level } = game;
  if (input.pin) togglePin(game, input.pin);
  if (input.jump && state.dive === null) {
    state.dive = 1 - state.drop;
    emit(game, 'dive');
  }
  state.drop = Math.min(1, state.drop + TICK / (state.dive === null ? level.rules.dropSeconds : DIVE_SECONDS));
  if (state.drop < 1) return;
  state.phase = 'run';
  arriveAtLanding(game);
  emit(game, 'land');
}

/** One tick of an updraft. */
export function ride(game: Game, input: Input): void {
  if (input.pin) togglePin(game, input.pin);
  const progress = (game.state.updraft ?? 0) + TICK / UPDRAFT_SECONDS;
  game.state.updraft = progress < 1 ? progress : null;
  if (progress >= 1) emit(game, 'touch-down');
}
