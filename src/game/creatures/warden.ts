import type { Game } from '../game.ts';
import type { Lair } from '../level.ts';
import type { Creature } from '../state.ts';
import { NOISE, WARDEN } from '../tuning.ts';
import { face, followPath } from './gait.ts';
import { makeNoise } from './noise.ts';
import { seesPlayer, setMood } from './senses.ts';

/** It walks its round, and rings for the Hunter when its lantern falls on the player. */
export function moveWarden(game: Game, warden: Creature, { round }: Lair): void {
  const { player } = game.state;
  if (warden.mood === 'ringing') {
    if (seesPlayer(game, warden, WARDEN.sight)) face(warden, player.pose);
    if (warden.seconds > WARDEN.ringSeconds) setMood(game, warden, 'patrolling');
  } else if (warden.seconds > WARDEN.calmSeconds && seesPlayer(game, warden, WARDEN.sight, WARDEN.viewAngle)) {
    setMood(game, warden, 'ringing');
    makeNoise(game, warden.cell, NOISE.bell);
  } else {
    if (warden.path.length === 0) warden.path = [round[0], ...round.slice(1).reverse()];
    followPath(game, warden, WARDEN.speed);
  }
}
