import type { Point } from '../../grid/lattice.ts';
import { clamp } from '../../options/clamp.ts';
import type { Area } from '../level/level.ts';
import { isWithin } from '../level/places.ts';
import type { Game } from '../rules/game.ts';

/**
 * The ground that fog hides from the air, or null. It is a third of the floor, lying across the way in, at the end
 * that is further from the player. From the middle it is at each end by turns.
 */
export function fogOf({ level, state }: Pick<Game, 'level' | 'state'>): Area | null {
  const { rules, maze, landing } = level;
  if (!rules.fog) return null;
  const { extent } = maze.grid;
  const axis = Math.abs(Math.cos(landing.heading)) > Math.SQRT1_2 ? 'x' : 'y';
  const thirdOf = (place: Point) => clamp(Math.floor((3 * place[axis]) / extent[axis]), 0, 2);
  const { cell, pose } = state.player;
  const own = thirdOf(cell < 0 ? pose : maze.grid.centre(cell));
  const third = own === 1 ? 2 * (state.look.number % 2) : 2 - own;
  const depth = extent[axis] / 3;
  return axis === 'x'
    ? { x: third * depth, y: 0, w: depth, h: extent.y }
    : { x: 0, y: third * depth, w: extent.x, h: depth };
}

/** Whether fog hides a cell from the air. */
export function isFogged(game: Pick<Game, 'level' | 'state'>, cell: number): boolean {
  const fog = fogOf(game);
  return fog !== null && isWithin(fog, game.level.maze.grid.centre(cell));
}
