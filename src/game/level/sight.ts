import type { Point } from '../../grid/lattice.ts';
import { cosineOfTurns, sineOfTurns } from '../../grid/turns.ts';
import type { Room } from '../../maze/layers.ts';
import type { Maze } from '../../maze/maze.ts';
import { OPEN } from '../../maze/maze.ts';
import type { Rays } from '../../space/collision/rays.ts';
import { secondsBare } from '../look/embers.ts';
import type { Game } from '../rules/game.ts';
import { isHiddenDoor, isShut } from '../rules/game.ts';
import { PLAYER } from '../rules/tuning.ts';

const RAY_COUNT = 64;
/** Off the axes and diagonals by a little, so that no ray from a cell's centre runs through corners. */
const COMPASS = Array.from({ length: RAY_COUNT }, (_, i) => (i + 0.2) / RAY_COUNT).map((turns) => ({
  x: cosineOfTurns(turns),
  y: sineOfTurns(turns),
}));
/** Where the lights go out, they do so this long after the player has passed. */
const LIGHT_SECONDS = 2.5;

/** The room or cave that holds a cell, doorways included. A room that is all corridor does not count. */
export function chamberAt(maze: Maze, cell: number): Room | undefined {
  const room = cell < 0 ? undefined : maze.roomAt(cell);
  return room?.kind === 'normal' || room?.kind === 'cave' ? room : undefined;
}

/** Whether the lights of a cell have gone out behind the player. */
export function isSnuffed(game: Pick<Game, 'level' | 'state'>, cell: number): boolean {
  return game.level.rules.lightsOut && (secondsBare(game, cell) ?? 0) > LIGHT_SECONDS;
}

export function isPlayerInDark(game: Pick<Game, 'level' | 'state'>): boolean {
  const { cell } = game.state.player;
  return chamberAt(game.level.maze, cell)?.dark === true || isSnuffed(game, cell);
}

/**
 * The open cells that can be seen all around from a place in a cell: those in a straight line, and the whole of a lit
 * room. `isClear` says whether sight goes on through a cell.
 */
function cellsInSight(
  maze: Maze,
  rays: Rays,
  from: Point & { cell: number },
  isClear: (cell: number) => boolean,
): Set<number> {
  const cells = new Set([from.cell]);
  const room = chamberAt(maze, from.cell);
  const range = room?.dark ? PLAYER.sightInTheDark : PLAYER.sight;
  const enter = (cell: number) => {
    cells.add(cell);
    return isClear(cell) && (room !== undefined || !chamberAt(maze, cell)?.dark);
  };
  for (const { x, y } of COMPASS)
    rays.reaches(from.cell, from, { x: from.x + x * range, y: from.y + y * range }, enter);
  if (room?.kind !== 'normal' || room.dark) return cells;
  for (let y = room.y; y < room.y + room.h; y++) {
    for (let cell = y * maze.width + room.x, end = cell + room.w; cell < end; cell++) {
      if (maze.fill[cell] === OPEN) cells.add(cell);
    }
  }
  return cells;
}

/** Adds what the player can see to the map. */
export function lookAround(game: Game): void {
  const { level, state, terrain } = game;
  const { cell, pose } = state.player;
  if (cell < 0) return;
  for (const next of cellsInSight(
    level.maze,
    terrain.rays,
    { cell, x: pose.x, y: pose.y },
    (one) => !isShut(game, one),
  )) {
    if (!isHiddenDoor(game, next)) state.seen.add(next);
  }
}
