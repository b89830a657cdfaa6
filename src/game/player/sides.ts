import type { Maze } from '../../maze/maze.ts';
import { doorwayOf } from '../level/places.ts';
import { headingTo, wrapAngle } from '../level/pose.ts';

/** A side of a cell, and the heading that faces it from the centre. */
export interface Facing {
  readonly side: number;
  readonly heading: number;
}

/** Every side of a cell, clockwise. */
export function facingsOf({ grid }: Maze, cell: number): Facing[] {
  const centre = grid.centre(cell);
  return Array.from({ length: grid.sideCount(cell) }, (_, side) => ({
    side,
    heading: headingTo(centre, doorwayOf(grid, cell, side)),
  }));
}

function bestFacing(maze: Maze, cell: number, heading: number, wallPenalty: number): Facing {
  const cost = (facing: Facing) =>
    Math.abs(wrapAngle(facing.heading - heading)) + (maze.hasWall(cell, facing.side) ? wallPenalty : 0);
  return facingsOf(maze, cell).reduce((best, facing) => (cost(facing) < cost(best) ? facing : best));
}

/** The side nearest to a heading. Between two that are as near, as in a triangle, it is the open one. */
export function nearestFacing(maze: Maze, cell: number, heading: number): Facing {
  return bestFacing(maze, cell, heading, 0.01);
}

/** The open side nearest to a heading, if there is one. */
export function openFacing(maze: Maze, cell: number, heading: number): Facing {
  return bestFacing(maze, cell, heading, 2 * Math.PI);
}
