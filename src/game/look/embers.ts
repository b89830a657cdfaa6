import type { Rules } from '../level/level.ts';
import type { Game } from '../rules/game.ts';
import { emit } from '../rules/game.ts';
import { LOOK, TICK } from '../rules/tuning.ts';

/** The embers that earn a look, or 0 on a level that has none. */
export function lookPrice({ level, traits }: Pick<Game, 'level' | 'traits'>): number {
  return Math.round(level.rules.embersPerLook * traits.lookPrice);
}

/** Whether the embers and the trace have gone out, as they do with the key that wakes the Hunter. */
export function isDoused({ keyWakes }: Rules, keysTaken: readonly number[]): boolean {
  return keyWakes && keysTaken.length > 0;
}

export function hasEmber({ level, state }: Pick<Game, 'level' | 'state'>, cell: number): boolean {
  return level.rules.embersPerLook > 0 && !isDoused(level.rules, state.keysTaken) && !state.cleared.has(cell);
}

/** Seconds since a cell's ember was gathered, or null if it has not been. */
export function secondsBare({ state }: Pick<Game, 'state'>, cell: number): number | null {
  const ticks = state.cleared.get(cell);
  return ticks === undefined ? null : (state.ticks - ticks) * TICK;
}

/** Whether the place of a gathered ember is still alight, as a charm makes it. */
export function isBurning(game: Pick<Game, 'state' | 'traits'>, cell: number): boolean {
  return (secondsBare(game, cell) ?? Infinity) < game.traits.burnSeconds;
}

export function gatherEmber(game: Game, cell: number): void {
  const { state } = game;
  if (!hasEmber(game, cell)) return;
  state.cleared.set(cell, state.ticks);
  emit(game, 'ember');
  if (state.looks === LOOK.mostHeld || ++state.embers < lookPrice(game)) return;
  state.embers = 0;
  state.looks++;
  emit(game, 'look-earned');
}
