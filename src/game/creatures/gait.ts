import { UP } from '../../grid/directions.ts';
import { clamp } from '../../options/clamp.ts';
import { Random } from '../../random/random.ts';
import type { StepCost } from '../../solve/cheapest.ts';
import { cheapestWay, costsFrom } from '../../solve/cheapest.ts';
import type { Spot } from '../level/level.ts';
import { doorwayOf, placeOf } from '../level/places.ts';
import { bearingTo, wrapAngle } from '../level/pose.ts';
import { swing } from '../rules/doors.ts';
import type { Game } from '../rules/game.ts';
import { emit, isOpening, isShut } from '../rules/game.ts';
import { isBarred } from '../rules/portcullises.ts';
import { THOUGHT_CELLS, TICK } from '../rules/tuning.ts';
import type { Creature } from '../state.ts';

const TURN_SPEED = 7;
/** A ladder is slower than the ground. */
const CLIMB_SPEED = 0.6;

/**
 * Creatures open plain doors, but neither hop low walls nor open locks, secret doors or portcullises. They enter an
 * alcove only after a player whom they saw go in.
 */
export function creatureCost(game: Game): StepCost {
  const { terrain, level, state } = game;
  return (next, cell, direction) => {
    const kind = level.doors.get(next)?.kind;
    if (kind !== undefined && kind !== 'plain' && !isOpening(game, next)) return Infinity;
    if (level.alcoves.has(next) && (next !== state.player.cell || state.player.hidden)) return Infinity;
    return terrain.fittings.hasLowWall(cell, direction) || isBarred(game, cell, direction) ? Infinity : 1;
  };
}

/** Sends a creature along a way that starts where it stands. It keeps the way backward, with its next cell last. */
export function setPath(creature: Creature, way: readonly number[]): void {
  creature.path = way.slice(1).reverse();
}

/** Sets a creature's path. Returns whether it found one. */
export function headFor(game: Game, creature: Creature, cell: number): boolean {
  const path = cheapestWay(game.level.maze, creature.cell, [cell], {
    cost: creatureCost(game),
    maxCells: THOUGHT_CELLS,
  });
  if (path.length > 0) setPath(creature, path);
  return path.length > 0;
}

/** Draws from the stream of play, which is saved with the state. */
export function draw<Value>({ state }: Game, take: (random: Random) => Value): Value {
  const random = new Random(state.random);
  const value = take(random);
  state.random = random.state();
  return value;
}

export function pickAtRandom(game: Game, cells: readonly number[]): number {
  return draw(game, (random) => random.pick(cells));
}

/** Sets a path to somewhere near. */
export function wander(game: Game, creature: Creature, range: number): void {
  const near = costsFrom(game.level.maze, [creature.cell], { cost: creatureCost(game), limit: range });
  headFor(game, creature, pickAtRandom(game, [...near.keys()]));
}

export function face({ pose }: Creature, toward: Spot): void {
  const most = TURN_SPEED * TICK;
  pose.heading = wrapAngle(pose.heading + clamp(bearingTo(pose, toward), -most, most));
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

/** Whether the way into a cell is clear. A shut door starts to open. */
function getsInto(game: Game, cell: number): boolean {
  if (!isShut(game, cell)) return true;
  if (!isOpening(game, cell)) {
    swing(game, cell, true);
    emit(game, 'door-open', placeOf(game.level.maze.grid, cell));
  }
  return false;
}

/**
 * One tick along the path, from doorway to doorway and then to the last cell's centre. Returns true once there.
 * A creature that `squeezes` passes under doors and between bars.
 */
export function followPath(game: Game, creature: Creature, speed: number, squeezes = false): boolean {
  const { grid } = game.level.maze;
  const { pose, path } = creature;
  for (let left = speed * TICK; left >= 0; ) {
    // Only ladders are climbed. On a slope, `moveCreatures` sets the feet on the ground afterwards.
    const here = grid.storeys > 1 ? placeOf(grid, creature.cell) : { ...grid.centre(creature.cell), z: pose.z };
    const next = path.at(-1);
    if (next === undefined) return approach(creature, here, left) >= 0;
    const direction = grid.directionTo(creature.cell, next);
    if (!squeezes && isBarred(game, creature.cell, direction)) {
      path.length = 0;
      break;
    }
    if (direction >= UP) {
      if (pose.x !== here.x || pose.y !== here.y) left = approach(creature, here, left);
      if (left >= 0) left = approach(creature, placeOf(grid, next), left);
    } else {
      // A climb that was given up is climbed back first.
      if (pose.z !== here.z) left = approach(creature, here, left);
      if (left >= 0) left = approach(creature, { ...doorwayOf(grid, creature.cell, direction), z: here.z }, left);
    }
    if (left < 0 || !(squeezes || getsInto(game, next))) break;
    creature.cell = next;
    path.pop();
  }
  return false;
}
