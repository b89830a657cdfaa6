import { DOWN, UP } from '../../grid/directions.ts';
import type { StepCommand } from '../input.ts';
import { placeOf } from '../level/places.ts';
import { distanceBetween, poseAt, wrapAngle } from '../level/pose.ts';
import { openDoor } from '../rules/doors.ts';
import type { Game } from '../rules/game.ts';
import { emit, isShut } from '../rules/game.ts';
import { isBarred } from '../rules/portcullises.ts';
import { PLAYER } from '../rules/tuning.ts';
import { climb, hasLadder, startGlide } from './glide.ts';
import { facingsOf, nearestFacing } from './sides.ts';
import { arriveAt } from './whereabouts.ts';

const QUARTER = Math.PI / 2;

/** Quarter turns to the right from the landing's own heading, which is the way in. */
export function quartersFromEntrance({ level, state }: Game): number {
  return Math.round(wrapAngle(state.player.pose.heading - level.landing.heading) / QUARTER);
}

function turn(game: Game, by: number): void {
  const { maze, landing } = game.level;
  const { cell, pose } = game.state.player;
  let heading = wrapAngle(landing.heading + (quartersFromEntrance(game) + by) * QUARTER);
  if (cell >= 0) {
    const facings = facingsOf(maze, cell);
    heading = facings[(nearestFacing(maze, cell, pose.heading).side + by + facings.length) % facings.length].heading;
  }
  game.state.player.running = false;
  startGlide(game, 'turn', poseAt(pose, heading), PLAYER.turnSeconds);
}

function stepInto(game: Game, cell: number, kind: 'step' | 'hop', run: boolean): void {
  const { maze, rules } = game.level;
  const { player } = game.state;
  const to = poseAt(placeOf(maze.grid, cell), nearestFacing(maze, cell, player.pose.heading).heading);
  player.running = run && rules.tiring && !player.winded;
  const walked =
    distanceBetween(player.pose, to) / (player.running ? PLAYER.runSpeed : PLAYER.walkSpeed * game.traits.pace);
  startGlide(game, kind, to, rules.tiring ? Math.max(walked, PLAYER.stepSeconds) : PLAYER.stepSeconds);
  if (kind === 'hop') emit(game, 'hop');
}

/** Outside there are no cells, so the one step leads in. A player who has strayed on the plain is brought back. */
function stepFromOutside(game: Game, backward: boolean, run: boolean): void {
  const { maze, landing } = game.level;
  if (distanceBetween(game.state.player.pose, landing) > 0) {
    arriveAt(game, landing);
    emit(game, 'arrive');
  } else if (Math.abs(quartersFromEntrance(game)) === (backward ? 2 : 0)) {
    stepInto(game, maze.start, 'step', run);
  } else {
    emit(game, 'bump');
  }
}

function step(game: Game, backward: boolean, run: boolean): void {
  const { maze, doors } = game.level;
  const { cell, pose } = game.state.player;
  const { side } = nearestFacing(maze, cell, pose.heading + (backward ? Math.PI : 0));
  const next = maze.hasLink(cell, side) && !isBarred(game, cell, side) ? maze.grid.step(cell, side) : -1;
  const door = isShut(game, next) ? doors.get(next) : undefined;
  if (next < 0 || (door?.kind === 'secret' && !game.state.doors.has(next))) emit(game, 'bump');
  else if (!door || openDoor(game, door))
    stepInto(game, next, game.terrain.fittings.hasLowWall(cell, side) ? 'hop' : 'step', run);
}

/** Starts one move of step movement. Doors that the player can open, and low walls, are taken in stride. */
export function takeStep(game: Game, command: StepCommand, run: boolean): void {
  if (command === 'left' || command === 'right') {
    turn(game, command === 'left' ? -1 : 1);
  } else if (command === 'up' || command === 'down') {
    const direction = command === 'up' ? UP : DOWN;
    if (hasLadder(game, direction)) climb(game, direction);
    else emit(game, 'bump');
  } else {
    (game.state.player.cell < 0 ? stepFromOutside : step)(game, command === 'back', run);
  }
}
