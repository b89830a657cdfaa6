import { WALL_HEIGHT } from '../../space/dimensions.ts';
import { isShut } from '../doors.ts';
import type { Game } from '../game.ts';
import { bearingTo, distanceBetween } from '../pose.ts';
import type { Creature, Mood } from '../state.ts';

/** The player hears creatures within this distance, through walls too. */
const EARSHOT = 11;

/** Whether a creature has a clear line to the player, within a range and an angle to each side of its facing. */
export function seesPlayer(game: Game, { cell, pose }: Creature, range: number, angle = Math.PI): boolean {
  const { player } = game.state;
  if (player.cell < 0 || distanceBetween(pose, player.pose) > range) return false;
  if (game.level.maze.grid.storeyOf(cell) !== player.storey || player.pose.z - pose.z >= WALL_HEIGHT) return false;
  if (Math.abs(bearingTo(pose, player.pose)) > angle) return false;
  return game.terrain.rays.reaches(cell, pose, player.pose, (next) => !isShut(game, next));
}

/** Lets the player hear a creature, if it is near enough. */
export function sound(game: Game, creature: Creature, type: 'mood' | 'creature-sound'): void {
  const { x, y, z } = creature.pose;
  if (distanceBetween(creature.pose, game.state.player.pose) > EARSHOT) return;
  game.events.push({ type, x, y, z, creature: creature.kind, mood: creature.mood });
}

export function setMood(game: Game, creature: Creature, mood: Mood): void {
  const changed = creature.mood !== mood;
  creature.mood = mood;
  creature.seconds = 0;
  if (changed) sound(game, creature, 'mood');
}
