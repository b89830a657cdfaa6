import type { Point } from '../grid/lattice.ts';
import { cosineOfTurns, sineOfTurns } from '../grid/turns.ts';
import type { Room } from '../maze/dungeon.ts';
import { type Maze, OPEN } from '../maze/maze.ts';
import type { Rays } from '../space/collision/rays.ts';
import { type Game, isHiddenDoor } from './game.ts';
import { PLAYER } from './tuning.ts';

const RAY_COUNT = 64;
/** Off the axes and diagonals by a little, so that no ray from a cell's centre runs through corners. */
const COMPASS = Array.from({ length: RAY_COUNT }, (_, i) => (i + 0.2) / RAY_COUNT).map((turns) => ({
  x: cosineOfTurns(turns),
  y: sineOfTurns(turns),
}));

/** The walled room of a dungeon that holds a place, doorways included. */
export function roomAt(maze: Maze, place: Point): Room | undefined {
  const cell = maze.grid.locate(place.x, place.y);
  const room = cell < 0 ? undefined : maze.roomAt(cell);
  return room?.kind === 'normal' ? room : undefined;
}

export function isDark(maze: Maze, place: Point): boolean {
  return roomAt(maze, place)?.dark === true;
}

/**
 * The open cells that can be seen all around from a place in a cell: those in a straight line, and the whole of a lit
 * room. `isClear` says whether sight goes on through a cell.
 */
export function cellsInSight(
  maze: Maze,
  rays: Rays,
  from: Point & { cell: number },
  isClear: (cell: number) => boolean,
): Set<number> {
  const cells = new Set([from.cell]);
  const room = roomAt(maze, from);
  const range = room?.dark ? PLAYER.sightInTheDark : PLAYER.sight;
  const enter = (cell: number) => {
    cells.add(cell);
    return isClear(cell) && (room !== undefined || !isDark(maze, maze.grid.centre(cell)));
  };
  for (const { x, y } of COMPASS)
    rays.reaches(from.cell, from, { x: from.x + x * range, y: from.y + y * range }, enter);
  if (!room || room.dark) return cells;
  for (let y = room.y; y < room.y + room.h; y++) {
    for (let cell = y * maze.width + room.x, end = cell + room.w; cell < end; cell++) {
      if (maze.fill[cell] === OPEN) cells.add(cell);
    }
  }
  return cells;
}

/** Adds what the player can see to the map. */
export function lookAround(game: Game): void {
  const { level, state, terrain, scene } = game;
  const { cell, pose } = state.player;
  if (cell < 0) return;
  const isClear = (next: number) => !level.doors.has(next) || scene.isDoorOpen(next);
  for (const next of cellsInSight(level.maze, terrain.rays, { cell, x: pose.x, y: pose.y }, isClear)) {
    if (!isHiddenDoor(game, next)) state.seen.add(next);
  }
}
