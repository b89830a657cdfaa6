import type { Game } from '../game.ts';
import type { Lair } from '../level.ts';
import type { Creature } from '../state.ts';
import { NOISE, WARDEN } from '../tuning.ts';
import { face, followPath } from './gait.ts';
import { makeNoise } from './noise.ts';
import { seesPlayer, setMood } from './senses.ts';

/** A round is out and back. Walking it in halves takes the Warden to the middle of each end before it turns. */
function nextHalf(round: readonly number[], cell: number): number[] {
  const turn = round.length >> 1;
  return (cell === round[0] ? round.slice(1, turn + 1) : [...round.slice(turn + 1), round[0]]).reverse();
}

/** It walks its round, and rings for the Hunter when its lantern falls on the player. */
export function moveWarden(game: Game, warden: Creature, { round }: Lair): void {
  const { player } = game.state;
  if (warden.mood === 'ringing') {
    if (seesPlayer(game, warden, WARDEN.sight)) face(warden, player.pose);
    if (warden.seconds < WARDEN.ringSeconds) return;
    setMood(game, warden, 'patrolling');
    warden.seconds = -WARDEN.calmSeconds;
  } else if (warden.seconds >= 0 && seesPlayer(game, warden, WARDEN.sight, WARDEN.viewAngle)) {
    setMood(game, warden, 'ringing');
    makeNoise(game, warden.cell, NOISE.bell);
  } else {
    if (followPath(game, warden, WARDEN.speed)) warden.path = nextHalf(round, warden.cell);
  }
}
