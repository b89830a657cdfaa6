import { wakeHunters } from './creatures/hunter.ts';
import { makeNoise } from './creatures/noise.ts';
import { emit, type Game } from './game.ts';
import type { Gem } from './state.ts';
import { NOISE } from './tuning.ts';

/** How far above a thing the player's feet may be, to take it. */
const STOOP = 0.5;

export function takeGem(game: Game, gem: Gem): void {
  gem.status = 'taken';
  emit(game, 'gem', gem);
  makeNoise(game, gem.cell, NOISE.gem);
}

/** Takes what lies in the player's cell. */
export function pickUp(game: Game): void {
  const { state } = game;
  const { key, rules } = game.level;
  const { cell, pose } = state.player;
  for (const gem of state.gems) {
    if (gem.cell === cell && gem.status === 'loose' && pose.z - gem.z < STOOP) takeGem(game, gem);
  }
  if (key?.cell !== cell || state.hasKey) return;
  state.hasKey = true;
  emit(game, 'key', key);
  if (rules.keyWakes) wakeHunters(game);
  makeNoise(game, cell, rules.keyWakes ? NOISE.bell : NOISE.key);
}
