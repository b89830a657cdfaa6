import type { Point } from '../../grid/lattice.ts';
import { BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { STOREY_HEIGHT, WALL_HEIGHT } from '../../space/dimensions.ts';
import { LANDMARK_KINDS, type Landmark } from '../level.ts';

/** A maze narrower than this is taken in at a glance, and landmarks would crowd it. */
const LEAST_EXTENT = 9;
const SEARCH_SQUARES = 4;

/** A place on top of a cell's walls that can bear a landmark. */
function footingIn(maze: Maze, cell: number): Point | undefined {
  if (maze.fill[cell] === BLOCK) return maze.grid.centre(cell);
  if (maze.fill[cell] !== OPEN || maze.walls === 'block') return undefined;
  return maze.grid.corners(cell).find((_, side) => maze.hasWall(cell, side));
}

function footingNear(maze: Maze, x: number, y: number): Point | undefined {
  for (let reach = 0; reach <= SEARCH_SQUARES; reach++) {
    for (let row = -reach; row <= reach; row++) {
      for (let column = -reach; column <= reach; column++) {
        const footing = footingIn(maze, maze.grid.locate(x + column, y + row, maze.storeys - 1));
        if (footing) return footing;
      }
    }
  }
  return undefined;
}

/** One near the middle of each quarter, where the quarter has walls. */
export function landmarksOf(maze: Maze): Landmark[] {
  const { extent } = maze.grid;
  if (Math.min(extent.x, extent.y) < LEAST_EXTENT) return [];
  const z = (maze.storeys - 1) * STOREY_HEIGHT + WALL_HEIGHT;
  return LANDMARK_KINDS.flatMap((kind, quarter) => {
    const footing = footingNear(maze, (extent.x * (1 + 2 * (quarter & 1))) / 4, (extent.y * (1 + (quarter & 2))) / 4);
    return footing ? [{ kind, x: footing.x, y: footing.y, z }] : [];
  });
}
