import { clamp } from '../../options/clamp.ts';
import type { Door } from '../level/level.ts';
import { bearingTo } from '../level/pose.ts';
import { lookAround } from '../level/sight.ts';
import { isLocked } from '../level/ways.ts';
import { emit, type Game, isOpening, makeNoise } from './game.ts';
import { DOOR_SECONDS, NOISE, TICK, TICKS_PER_SECOND } from './tuning.ts';

const FACING = 1;
const DRAUGHT_TICKS = 2 * TICKS_PER_SECOND;
const DRAUGHT_SQUARES = 2;

/** Starts a door moving, for the player or a creature. */
export function swing({ state }: Game, cell: number, opening: boolean): void {
  state.doors.set(cell, { openness: state.doors.get(cell)?.openness ?? 0, opening });
  if (!state.swinging.includes(cell)) state.swinging.push(cell);
}

/** The player opens a door, if it can be opened. Returns whether it is on its way. */
export function openDoor(game: Game, door: Door): boolean {
  const { state } = game;
  if (isOpening(game, door.cell)) return true;
  if (isLocked(game.level, state.keysTaken, door.cell)) {
    emit(game, 'door-locked', door);
    return false;
  }
  if (door.kind === 'secret') state.secrets++;
  const unlocks = door.kind === 'locked' && !state.doors.has(door.cell);
  emit(game, door.kind === 'secret' ? 'secret-open' : unlocks ? 'unlock' : 'door-open', door);
  swing(game, door.cell, true);
  makeNoise(game, state.player.cell, NOISE.door);
  return true;
}

/** A secret door stays open, and none shuts on anyone. */
export function canShut({ state }: Game, { cell, kind }: Door): boolean {
  const inDoorway = [state.player, ...state.creatures].some((one) => one.cell === cell);
  return kind !== 'secret' && state.doors.get(cell)?.openness === 1 && !inDoorway;
}

export function shutDoor(game: Game, door: Door): void {
  swing(game, door.cell, false);
  emit(game, 'door-shut', door);
}

/** The door that the player faces, in their own cell or the next. */
export function doorAhead({ level, state: { player } }: Game): Door | undefined {
  if (player.cell < 0 || level.doors.size === 0) return undefined;
  return [player.cell, ...level.maze.links(player.cell)]
    .flatMap((cell) => level.doors.get(cell) ?? [])
    .find((door) => Math.abs(bearingTo(player.pose, door)) < FACING);
}

export function swingDoors(game: Game): void {
  const { state, level } = game;
  if (state.swinging.length === 0) return;
  state.swinging = state.swinging.filter((cell) => {
    const door = state.doors.get(cell);
    const kind = level.doors.get(cell)?.kind;
    if (!door || !kind) return false;
    door.opening ||= state.player.cell === cell;
    door.openness = clamp(door.openness + (door.opening ? TICK : -TICK) / DOOR_SECONDS[kind], 0, 1);
    if (door.openness === 1) lookAround(game);
    return door.openness > 0 && door.openness < 1;
  });
}

/** The secret doors, still shut, whose draught the player can hear. */
export function draughtsNear(game: Game): Door[] {
  const { maze, doors } = game.level;
  const { x, y } = game.state.player.pose;
  const near: Door[] = [];
  for (let row = -DRAUGHT_SQUARES; row <= DRAUGHT_SQUARES; row++) {
    for (let column = -DRAUGHT_SQUARES; column <= DRAUGHT_SQUARES; column++) {
      const door = doors.get(maze.grid.locate(x + column, y + row));
      if (door?.kind === 'secret' && !isOpening(game, door.cell)) near.push(door);
    }
  }
  return near;
}

export function soundDraughts(game: Game): void {
  if (Math.round(game.state.phaseSeconds * TICKS_PER_SECOND) % DRAUGHT_TICKS !== 0) return;
  for (const door of draughtsNear(game)) emit(game, 'draught', door);
}
