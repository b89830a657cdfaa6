import { ABSENT, type Maze, type Opening } from '../../maze/maze.ts';
import type { Edge, Pose } from '../level/level.ts';
import { doorwayOf, edgeOf, placeOf } from '../level/places.ts';
import { distanceBetween, headingTo, poseAt } from '../level/pose.ts';
import { openFacing } from '../player/sides.ts';

/** How far outside the entrance the player lands: far enough to see it whole, or close where a mask leaves no room. */
const STAND_OFF = 1.5;
const STAND_CLOSE = 0.42;
const ELBOW_ROOM = 0.4;

function entranceOf({ openings, start, grid }: Maze): Opening | undefined {
  return openings.find(({ cell }) => cell === start && grid.storeyOf(cell) === 0);
}

export function landingOf(maze: Maze, best: Int32Array): Pose {
  const { grid, start, fill } = maze;
  const entrance = entranceOf(maze);
  if (!entrance) {
    const place = placeOf(grid, start);
    return poseAt(place, openFacing(maze, start, headingTo(place, grid.centre(best[1] ?? start))).heading);
  }
  const { from, to } = edgeOf(grid, start, entrance.side);
  const doorway = doorwayOf(grid, start, entrance.side);
  const width = distanceBetween(from, to);
  const along = { x: (to.x - from.x) / width, y: (to.y - from.y) / width };
  const at = (out: number, aside = 0) => ({
    x: doorway.x + along.y * out + along.x * aside,
    y: doorway.y - along.x * out + along.y * aside,
    z: 0,
  });
  const roomy = [0.5, 1, STAND_OFF, STAND_OFF + ELBOW_ROOM]
    .flatMap((out) => [at(out, -ELBOW_ROOM), at(out, ELBOW_ROOM)])
    .every(({ x, y }) => (fill[grid.locate(x, y)] ?? ABSENT) === ABSENT);
  const spot = at(roomy ? STAND_OFF : STAND_CLOSE);
  return poseAt(spot, headingTo(spot, doorway));
}

/** Every opening but the entrance. */
export function gatesOf(maze: Maze): Edge[] {
  const entrance = entranceOf(maze);
  return maze.openings.filter((opening) => opening !== entrance).map(({ cell, side }) => edgeOf(maze.grid, cell, side));
}
