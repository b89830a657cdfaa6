import { OPEN } from '../../maze/maze.ts';
import type { Body } from '../../space/collision/sweep.ts';
import { EYE_HEIGHT, STOREY_HEIGHT, WALL_HEIGHT } from '../../space/dimensions.ts';
import { ceilingOver, cellUnder, floorHeight } from '../../space/relief.ts';
import { isChasing, seesPlayer } from '../creatures/senses.ts';
import type { Level, Pose } from '../level/level.ts';
import { lookAround } from '../level/sight.ts';
import { gatherEmber } from '../look/embers.ts';
import type { Game } from '../rules/game.ts';
import { emit } from '../rules/game.ts';
import { PLAYER } from '../rules/tuning.ts';
import type { Player } from '../state.ts';

export function heightAboveFloor({ pose, storey }: Player): number {
  return pose.z - storey * STOREY_HEIGHT;
}

/** The player as collision sees them. */
export function bodyOf({ level, state: { player } }: Game): Body {
  const radius = level.rules.bounce ? PLAYER.bounceRadius : PLAYER.radius;
  return { x: player.pose.x, y: player.pose.y, storey: player.storey, height: heightAboveFloor(player), radius };
}

/** The height from which the player throws or reaches. Beneath a bridge it is low, where collision has the walls. */
export function handHeight(game: Game): number {
  const { grid } = game.level.maze;
  const body = bodyOf(game);
  return Math.min(floorHeight(grid, game.state.player.cell, body) + EYE_HEIGHT, ceilingOver(grid, body));
}

export function playerAt({ maze }: Level, pose: Pose): Player {
  const storey = Math.max(0, Math.round(pose.z / STOREY_HEIGHT));
  const cell = cellUnder(maze.grid, { ...pose, storey, height: pose.z - storey * STOREY_HEIGHT });
  return {
    pose: { ...pose },
    previous: { ...pose },
    cell: maze.fill[cell] === OPEN ? cell : -1,
    storey,
    stamina: 1,
    winded: false,
    running: false,
    rise: 0,
    flight: null,
    bounce: null,
    glide: null,
    queued: null,
    pressed: null,
    lookingBack: 0,
    hidden: false,
    stride: 0,
    caught: null,
  };
}

/** An alcove hides a player who steps in while nothing that is after them can see them. */
function hideIfUnseen(game: Game): void {
  const { player, creatures } = game.state;
  player.hidden = false;
  if (!game.level.alcoves.has(player.cell)) return;
  player.hidden = !creatures.some((one) => isChasing(one) && seesPlayer(game, one, PLAYER.sight));
  if (player.hidden) emit(game, 'hide');
}

function enter(game: Game): void {
  const { player, route } = game.state;
  if (player.cell < 0) return;
  if (route.at(-1) !== player.cell) route.push(player.cell);
  if (heightAboveFloor(player) < WALL_HEIGHT) lookAround(game);
  gatherEmber(game, player.cell);
  hideIfUnseen(game);
  emit(game, 'enter');
}

/** Notes the cell that the player has moved to. */
export function track(game: Game): void {
  const { maze } = game.level;
  const { player } = game.state;
  const under = cellUnder(maze.grid, bodyOf(game));
  const cell = maze.fill[under] === OPEN ? under : -1;
  if (cell === player.cell) return;
  player.cell = cell;
  enter(game);
}

/** Stands the player at a place, rested. */
export function arriveAt(game: Game, pose: Pose): void {
  const { state, level } = game;
  Object.assign(state.player, playerAt(level, pose));
  if (state.route.length > 0) state.route.push(-1);
  state.seen.add(level.maze.start);
  enter(game);
}
