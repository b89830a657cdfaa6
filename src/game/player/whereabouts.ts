import { OPEN } from '../../maze/maze.ts';
import type { Body } from '../../space/collision/sweep.ts';
import { STOREY_HEIGHT, WALL_HEIGHT } from '../../space/dimensions.ts';
import { emit, type Game, playerAtLanding } from '../game.ts';
import { lookAround } from '../sight.ts';
import type { Player } from '../state.ts';
import { PLAYER } from '../tuning.ts';

export function heightAboveFloor({ pose, storey }: Player): number {
  return pose.z - storey * STOREY_HEIGHT;
}

/** The player as collision sees them. */
export function bodyOf({ level, state: { player } }: Game): Body {
  const radius = level.rules.bounce ? PLAYER.bounceRadius : PLAYER.radius;
  return { x: player.pose.x, y: player.pose.y, storey: player.storey, height: heightAboveFloor(player), radius };
}

function enter(game: Game): void {
  const { player, route } = game.state;
  if (player.cell < 0) return;
  if (route.at(-1) !== player.cell) route.push(player.cell);
  if (heightAboveFloor(player) < WALL_HEIGHT) lookAround(game);
  emit(game, 'enter');
}

/** Notes the cell that the player has moved to. */
export function track(game: Game): void {
  const { maze } = game.level;
  const { player } = game.state;
  const under = maze.grid.locate(player.pose.x, player.pose.y, player.storey);
  const cell = maze.fill[under] === OPEN ? under : -1;
  if (cell === player.cell) return;
  player.cell = cell;
  enter(game);
}

/** Stands the player at the landing, rested. */
export function arriveAtLanding(game: Game): void {
  const { state, level } = game;
  Object.assign(state.player, playerAtLanding(level));
  if (state.route.length > 0) state.route.push(-1);
  state.seen.add(level.maze.start);
  enter(game);
}
