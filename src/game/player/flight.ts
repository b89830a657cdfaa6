import { clamp } from '../../options/clamp.ts';
import { costsFrom } from '../../solve/cheapest.ts';
import { groundUnder } from '../../space/collision/sweep.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import { ceilingOver, cellUnder, floorHeight } from '../../space/relief.ts';
import type { Game } from '../rules/game.ts';
import { emit, makeNoise } from '../rules/game.ts';
import { FLIGHTS, NOISE, PLAYER, TICK } from '../rules/tuning.ts';
import { limit } from './walk.ts';
import { arriveAt, bodyOf } from './whereabouts.ts';

/** Radians that the gaze drops for each unit of height, so that a player with no mouse sees the maze from a pad. */
const GAZE_DROP = 0.17;

/** A speed that a fall from the top of a wall passes, and no hop reaches. */
const FALL_FROM_A_WALL = 3.7;
/** Feet follow a slope that falls away by less than this in a tick. A low wall is higher. */
const FOOTHOLD = 0.28;
/** A sealed part of a maze is looked for among so many cells. */
const POCKET_CELLS = 3000;

/** Whether the player has come down off the maze, or in a sealed part of it that they could never leave. */
function isStranded({ level: { maze }, state: { player } }: Game): boolean {
  if (player.cell < 0) return true;
  const around = costsFrom(maze, [player.cell], { maxCells: POCKET_CELLS });
  return around.size < POCKET_CELLS && ![maze.start, ...maze.goals].some((cell) => around.has(cell));
}

export function leap(game: Game, flight: 'hop' | 'spring'): void {
  const { player } = game.state;
  player.flight = flight;
  player.rise = FLIGHTS[flight].rise;
  emit(game, flight);
}

/** One tick of rising or falling, whether from a leap or off the edge of a wall. */
export function fly(game: Game): void {
  const { player } = game.state;
  const { pose } = player;
  const body = bodyOf(game);
  const ground = groundUnder(game.scene, body);
  const { grid } = game.level.maze;
  if (!player.flight && body.height <= ground + FOOTHOLD) {
    if (grid.bridges.length > 0) pose.z = ground;
    return;
  }
  player.flight ??= 'hop';
  player.rise -= FLIGHTS[player.flight].gravity * TICK;
  const height = clamp(body.height + player.rise * TICK, ground, ceilingOver(grid, body));
  pose.z = player.storey * STOREY_HEIGHT + height;
  const gazeDrop = (above: number) => GAZE_DROP * Math.max(0, above - 1);
  if (player.flight === 'spring') {
    pose.pitch = limit(pose.pitch + gazeDrop(body.height) - gazeDrop(height), PLAYER.steepestPitch);
  }
  if (height > ground) return;
  const fromTheWalls =
    height === floorHeight(grid, cellUnder(grid, body), body) &&
    (player.flight === 'spring' || player.rise < -FALL_FROM_A_WALL);
  player.flight = null;
  player.rise = 0;
  emit(game, 'touch-down');
  makeNoise(game, player.cell, NOISE.touchDown * game.traits.footNoise);
  if (!fromTheWalls || !game.level.rules.wallTops || !isStranded(game)) return;
  arriveAt(game, game.level.landing);
  emit(game, 'return');
}
