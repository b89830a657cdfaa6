import { UP } from '../../grid/directions.ts';
import { Random } from '../../random/random.ts';
import { isOpening, isShut, swing } from '../doors.ts';
import { emit, type Game } from '../game.ts';
import type { Spot } from '../level.ts';
import { pathBetween, spread, type Toll } from '../paths.ts';
import { doorwayOf, placeOf } from '../places.ts';
import { bearingTo, wrapAngle } from '../pose.ts';
import type { Creature } from '../state.ts';
import { TICK } from '../tuning.ts';

/** The most cells that a creature thinks about, which bounds a tick's work in a maze of any size. */
export const THOUGHT_CELLS = 1200;
const TURN_SPEED = 7;
/** A ladder is slower than the ground. */
const CLIMB_SPEED = 0.6;

/** Creatures open plain doors, but neither hop low walls nor open locks and secret doors. */
export function creatureToll(game: Game): Toll {
  const { terrain, level } = game;
  return (next, cell, direction) => {
    const kind = level.doors.get(next)?.kind;
    const barred = kind !== undefined && kind !== 'plain' && !isOpening(game, next);
    return barred || terrain.hasLowWall(cell, direction) ? Infinity : 1;
  };
}

/** Sets a creature's path. Returns whether it found one. */
export function headFor(game: Game, creature: Creature, cell: number): boolean {
  const bounds = { toll: creatureToll(game), cells: THOUGHT_CELLS };
  const path = pathBetween(game.level.maze, creature.cell, cell, bounds);
  if (path.length > 0) creature.path = path.slice(1).reverse();
  return path.length > 0;
}

export function pickAtRandom({ state }: Game, cells: readonly number[]): number {
  const random = new Random(state.random);
  const cell = random.pick(cells);
  state.random = random.state();
  return cell;
}

/** Sets a path to somewhere near. */
export function wander(game: Game, creature: Creature, range: number): void {
  const near = spread(game.level.maze, creature.cell, { toll: creatureToll(game), range });
  headFor(game, creature, pickAtRandom(game, [...near.keys()]));
}

export function face({ pose }: Creature, toward: Spot): void {
  const most = TURN_SPEED * TICK;
  pose.heading = wrapAngle(pose.heading + Math.max(-most, Math.min(most, bearingTo(pose, toward))));
}

/** Moves straight toward a spot. Returns what is left of the distance on getting there, and otherwise −1. */
export function approach(creature: Creature, to: Spot, distance: number): number {
  const { pose } = creature;
  const flat = Math.hypot(to.x - pose.x, to.y - pose.y);
  const gap = flat + Math.abs(to.z - pose.z) / CLIMB_SPEED;
  if (flat > 1e-6) face(creature, to);
  creature.travelled += Math.min(gap, distance);
  if (gap <= distance) {
    Object.assign(pose, { x: to.x, y: to.y, z: to.z });
    return distance - gap;
  }
  pose.x += ((to.x - pose.x) * distance) / gap;
  pose.y += ((to.y - pose.y) * distance) / gap;
  pose.z += ((to.z - pose.z) * distance) / gap;
  return -1;
}

/** Whether the way into a cell is clear. The Rat squeezes under any door, and the others wait for it to open. */
function getsInto(game: Game, creature: Creature, cell: number): boolean {
  if (creature.kind === 'rat' || !isShut(game, cell)) return true;
  if (!isOpening(game, cell)) {
    swing(game, cell, true);
    emit(game, 'door-open', placeOf(game.level.maze.grid, cell));
  }
  return false;
}

/** One tick along the path, from doorway to doorway and then to the last cell's centre. Returns true once there. */
export function followPath(game: Game, creature: Creature, speed: number): boolean {
  const { grid } = game.level.maze;
  const { pose, path } = creature;
  for (let left = speed * TICK; left >= 0; ) {
    const here = placeOf(grid, creature.cell);
    const next = path.at(-1);
    if (next === undefined) return approach(creature, here, left) >= 0;
    const direction = grid.directionTo(creature.cell, next);
    if (direction >= UP) {
      if (pose.x !== here.x || pose.y !== here.y) left = approach(creature, here, left);
      if (left >= 0) left = approach(creature, placeOf(grid, next), left);
    } else {
      // A climb that was given up is climbed back first.
      if (pose.z !== here.z) left = approach(creature, here, left);
      if (left >= 0) left = approach(creature, { ...doorwayOf(grid, creature.cell, direction), z: here.z }, left);
    }
    if (left < 0 || !getsInto(game, creature, next)) break;
    creature.cell = next;
    path.pop();
  }
  return false;
}
