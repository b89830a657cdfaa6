import type { Game } from '../rules/game.ts';
import { emit, makeNoise } from '../rules/game.ts';
import { NOISE } from '../rules/tuning.ts';
import type { Gem } from '../state.ts';
import { keysLeft } from './onward.ts';

/** How far above a thing the player's feet may be, to take it. */
const STOOP = 0.5;

export function takeGem(game: Game, gem: Gem): void {
  gem.status = 'taken';
  emit(game, 'gem', gem);
  makeNoise(game, gem.cell, NOISE.gem * game.traits.gemNoise);
}

/** Takes what lies in the player's cell. */
export function pickUp(game: Game): void {
  const { state } = game;

  const { cell, pose } = state.player;
  for (const gem of state.gems) {
    if (gem.cell === cell && gem.status === 'loose' && pose.z - gem.z < STOOP) takeGem(game, gem);
  }
  const key = keysLeft(game).find((one) => one.cell === cell);
  if (!key) return;
  state.keysTaken.push(cell);
  emit(game, key.decoy ? 'exit-moves' : 'key', key);
  // Under a director a key is quiet: its noise would bring the Hunter into the dead end where it lay.
  if (game.level.rules.pressure === 0) makeNoise(game, cell, NOISE.key);
}
