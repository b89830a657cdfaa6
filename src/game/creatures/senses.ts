import { WALL_HEIGHT } from '../../space/dimensions.ts';
import { bearingTo, distanceBetween } from '../level/pose.ts';
import type { Game } from '../rules/game.ts';
import { isShut } from '../rules/game.ts';
import type { Mood } from '../rules/kinds.ts';
import type { Creature } from '../state.ts';

/** Whether a creature has a clear line to the player, within a range and an angle to each side of its facing. */
export function seesPlayer(game: Game, { cell, pose }: Creature, range: number, angle = Math.PI): boolean {
  const { player } = game.state;
  if (player.cell < 0 || player.hidden || distanceBetween(pose, player.pose) > range) return false;
  if (game.level.maze.grid.storeyOf(cell) !== player.storey || player.pose.z - pose.z >= WALL_HEIGHT) return false;
  if (Math.abs(bearingTo(pose, player.pose)) > angle) return false;
  return game.terrain.rays.reaches(cell, pose, player.pose, (next) => !isShut(game, next), player.cell);
}

/** Whether a creature has seen the player and is after them. */
export function isChasing({ mood }: { readonly mood?: Mood }): boolean {
  return mood === 'roaring' || mood === 'chasing';
}

export function setMood(creature: Creature, mood: Mood): void {
  creature.mood = mood;
  creature.seconds = 0;
}
