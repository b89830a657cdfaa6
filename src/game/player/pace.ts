import { clamp } from '../../options/clamp.ts';
import type { Game } from '../rules/game.ts';
import { emit, makeNoise } from '../rules/game.ts';
import { NOISE, PLAYER, TICK } from '../rules/tuning.ts';

/** Spends stamina on running, and gives it back otherwise. */
export function breathe(game: Game): void {
  const { player } = game.state;
  if (!game.level.rules.tiring) return;
  const change = player.running ? -TICK / game.traits.runSeconds : TICK / PLAYER.restSeconds;
  player.stamina = clamp(player.stamina + change, 0, 1);
  if (player.stamina >= PLAYER.secondWind) player.winded = false;
  if (player.stamina > 0 || player.winded) return;
  player.winded = true;
  emit(game, 'winded');
}

/** Counts a distance toward the next footfall, which is loud at a run. */
export function stride(game: Game, distance: number): void {
  const { player } = game.state;
  player.stride += distance;
  if (player.stride < PLAYER.stride) return;
  player.stride = 0;
  emit(game, player.running ? 'running-step' : 'footstep');
  if (player.running) makeNoise(game, player.cell, NOISE.run * game.traits.footNoise);
}
