import { DOWN, UP } from '../../grid/directions.ts';
import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import { IDLE, type Input } from '../input.ts';
import { doorwayOf } from '../level/places.ts';
import { bearingTo, distanceBetween } from '../level/pose.ts';
import { nearestFacing } from '../player/sides.ts';
import { quartersFromEntrance } from '../player/steps.ts';
import { doorAhead } from '../rules/doors.ts';
import type { Game } from '../rules/game.ts';
import { isOpening, usesSteps } from '../rules/game.ts';

/** Radians a tick: about as fast as a hand on a mouse. */
const QUICKEST_LOOK = 0.16;
/** It walks only while it faces its aim within this angle. */
const ON_COURSE = 0.7;
/** It aims this share of the way from a doorway to the centre beyond, so as to pass through. */
const THROUGH = 0.2;
const HOP_DISTANCE = 0.55;

function toward({ state: { player } }: Game, aim: Point): Input {
  const bearing = bearingTo(player.pose, aim);
  const lookRight = clamp(bearing, -QUICKEST_LOOK, QUICKEST_LOOK);
  return { ...IDLE, lookRight, walk: Math.abs(bearing) < ON_COURSE ? 1 : 0 };
}

function stepToward(game: Game, side: number): Input {
  const { maze } = game.level;
  const { cell, pose } = game.state.player;
  const sides = maze.grid.sideCount(cell);
  const turns = (side - nearestFacing(maze, cell, pose.heading).side + sides) % sides;
  return { ...IDLE, step: turns === 0 ? 'forward' : turns <= sides / 2 ? 'right' : 'left' };
}

/** The input that takes the player from outside the maze into its start. */
export function steerIn(game: Game): Input {
  if (usesSteps(game)) return { ...IDLE, step: quartersFromEntrance(game) === 0 ? 'forward' : 'left' };
  const { maze } = game.level;
  return toward(game, maze.grid.centre(maze.start));
}

/** The input that takes the player into a linked cell, by whatever door, low wall or ladder is in the way. */
export function steer(game: Game, next: number): Input {
  const { grid } = game.level.maze;
  const { cell, pose } = game.state.player;
  const side = grid.directionTo(cell, next);
  if (side >= UP) return { ...IDLE, jump: side === UP, use: side === DOWN };
  const use = doorAhead(game)?.cell === next && !isOpening(game, next);
  if (usesSteps(game)) return { ...stepToward(game, side), use };
  const doorway = doorwayOf(grid, cell, side);
  const beyond = grid.centre(next);
  const aim = { x: doorway.x + (beyond.x - doorway.x) * THROUGH, y: doorway.y + (beyond.y - doorway.y) * THROUGH };
  const jump = game.terrain.fittings.hasLowWall(cell, side) && distanceBetween(pose, doorway) < HOP_DISTANCE;
  return { ...toward(game, aim), use, jump };
}

/** The input that takes the player to the middle of their cell, and leaves them there. */
export function settle(game: Game): Input {
  const { cell, pose } = game.state.player;
  const centre = game.level.maze.grid.centre(cell);
  return usesSteps(game) || distanceBetween(pose, centre) < 0.15 ? IDLE : toward(game, centre);
}
