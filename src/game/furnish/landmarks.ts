import type { Point } from '../../grid/lattice.ts';
import { BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { STOREY_HEIGHT, WALL_HEIGHT } from '../../space/dimensions.ts';
import type { Landmark } from '../level/level.ts';
import { LANDMARK_KINDS } from '../level/level.ts';
import { distanceBetween } from '../level/pose.ts';

/** A maze narrower than this is taken in at a glance, and landmarks would crowd it. */
const LEAST_EXTENT = 9;
const SEARCH_SQUARES = 4;
/** A floor of the Descent has this many, this far apart. */
const ON_A_FLOOR = 2;
const LEAST_APART = 5;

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

/** A landmark at each of some cells where a leg of the route ends, and others in the quarters that lie well away from those. */
export function landmarksAt(maze: Maze, cells: readonly number[]): Landmark[] {
  const z = (maze.storeys - 1) * STOREY_HEIGHT + WALL_HEIGHT;
  const marks = cells.map((cell, i): Landmark => {
    const centre = maze.grid.centre(cell);
    const { x, y } = footingNear(maze, centre.x, centre.y) ?? centre;
    return { kind: LANDMARK_KINDS[i], x, y, z, cell };
  });
  const others = landmarksOf(maze).filter((one) => marks.every((mark) => distanceBetween(one, mark) > LEAST_APART));
  return [...marks, ...others.map((one, i) => ({ ...one, kind: LANDMARK_KINDS[marks.length + i] }))].slice(
    0,
    ON_A_FLOOR,
  );
}
