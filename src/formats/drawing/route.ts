import type { Maze } from '../../maze/maze.ts';
import type { Look } from './look.ts';
import { beyond } from './openings.ts';
import type { CurvePen } from './pens.ts';
import { BEND, TUBE_RADIUS } from './tubes.ts';
import { type Step, stepsThrough, traceSteps } from './way.ts';

/** A route that goes under a bridge stops this far from its middle, which leaves room for the line's round end. */
const HIDDEN = TUBE_RADIUS + 0.17;

/** The stretches of a route that show on one storey. Where the ends are not marked in their cells, it runs out of the maze. */
export function traceRoute(maze: Maze, pen: CurvePen, route: readonly number[], storey: number, look: Look): void {
  const { grid } = maze;
  const shows = (i: number) => i < route.length && grid.storeyOf(route[i]) === storey && !grid.isBeneath(route[i]);
  /** What follows a stretch's end `cell`, where `next` is the route's cell beyond it. */
  const tail = (cell: number, next: number | undefined): Step[] => {
    if (next !== undefined) {
      const [from, to] = [grid.centre(next), grid.centre(cell)];
      const edge = { x: from.x + (to.x - from.x) * HIDDEN, y: from.y + (to.y - from.y) * HIDDEN };
      return grid.isBeneath(next) ? [edge] : [];
    }
    const opening = maze.openings.find((each) => each.cell === cell);
    return opening && look.ends !== 'marks' && look.ends !== 'dots' ? [beyond(maze, opening, -0.05)] : [];
  };
  for (let first = 0, end = 0; first < route.length; first = ++end) {
    while (shows(end)) end++;
    if (end === first) continue;
    const middle = stepsThrough(grid, route.slice(first, end));
    const steps = tail(route[first], route[first - 1]).concat(middle, tail(route[end - 1], route[end]));
    traceSteps(pen, steps, look.round ? BEND : 0);
  }
}
