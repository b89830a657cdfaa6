import type { DOWN, UP } from '../../grid/directions.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import { cellUnder, floorHeight } from '../../space/relief.ts';
import type { Pose } from '../level/level.ts';
import { placeOf } from '../level/places.ts';
import { blendPoses, distanceBetween, poseAt } from '../level/pose.ts';
import type { Game } from '../rules/game.ts';
import { emit, usesSteps } from '../rules/game.ts';
import { PLAYER, TICK } from '../rules/tuning.ts';
import type { Glide } from '../state.ts';
import { stride } from './pace.ts';
import { nearestFacing, openFacing } from './sides.ts';
import { bodyOf } from './whereabouts.ts';

const HOP_HEIGHT = 0.42;
/** Ladders stand north of their cell's centre. */
const FACING_LADDER = -Math.PI / 2;
/** The share of a climb that goes on reaching the ladder, and the same again on turning from it. */
const MOUNT = 0.22;

export function startGlide({ state: { player } }: Game, kind: Glide['kind'], to: Pose, seconds: number): void {
  player.glide = { kind, from: { ...player.pose }, to, progress: 0, seconds };
  player.bounce = null;
}

/** Whether the player stands at a ladder that goes `UP` or `DOWN`. */
export function hasLadder({ level, state: { player } }: Game, direction: number): boolean {
  return player.cell >= 0 && level.maze.hasLink(player.cell, direction);
}

/** Climbs to the next storey, and steps off facing a way on, not a wall. */
export function climb(game: Game, direction: typeof UP | typeof DOWN): void {
  const { maze } = game.level;
  const { player } = game.state;
  const cell = maze.grid.step(player.cell, direction);
  const { heading } = (usesSteps(game) ? nearestFacing : openFacing)(maze, cell, player.pose.heading);
  player.running = false;
  startGlide(game, 'climb', poseAt(placeOf(maze.grid, cell), heading), PLAYER.climbSeconds / (1 - 2 * MOUNT));
  emit(game, 'climb');
}

function poseInClimb({ from, to, progress }: Glide): Pose {
  const first = { ...to, z: from.z, heading: FACING_LADDER };
  const last = { ...to, heading: FACING_LADDER };
  if (progress < MOUNT) return blendPoses(from, first, progress / MOUNT);
  if (progress < 1 - MOUNT) return blendPoses(first, last, (progress - MOUNT) / (1 - 2 * MOUNT));
  return blendPoses(last, to, (progress - 1 + MOUNT) / MOUNT);
}

/** One tick of a step, turn or climb. */
export function glideOn(game: Game, glide: Glide): void {
  const { player } = game.state;
  const { kind, from, to } = glide;
  glide.progress = Math.min(1, glide.progress + TICK / glide.seconds);
  const { progress } = glide;
  const pose = progress === 1 ? to : kind === 'climb' ? poseInClimb(glide) : blendPoses(from, to, progress);
  if (kind === 'step') stride(game, distanceBetween(player.pose, pose));
  const { grid } = game.level.maze;
  const footing = { ...bodyOf(game), x: pose.x, y: pose.y };
  Object.assign(player.pose, pose);
  if (grid.bridges.length > 0) player.pose.z = floorHeight(grid, cellUnder(grid, footing), footing);
  if (kind === 'hop') player.pose.z += 4 * HOP_HEIGHT * progress * (1 - progress);
  if (kind === 'climb') player.storey = Math.round(pose.z / STOREY_HEIGHT);
  if (progress < 1) return;
  player.glide = null;
  emit(game, 'arrive');
}
