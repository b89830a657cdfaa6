import type { Maze } from '../maze/maze.ts';

// World units: a square cell is 1 wide. x runs east, y south and z up.

export const WALL_HEIGHT = 1;
export const EYE_HEIGHT = WALL_HEIGHT / 2;
/** From one storey's floor to the next: the walls, and the slab that they carry. */
export const STOREY_HEIGHT = 1.15;
const THIN_WALL = 0.16;

/** How far a wall's face stands in from the side of its cell. A block's face is the side itself. */
export function wallInset(maze: Maze): number {
  return maze.walls === 'thin' ? THIN_WALL / 2 : 0;
}

/** The player's eye is 1.6 metres up. */
export const METRES_PER_UNIT = 1.6 / EYE_HEIGHT;
