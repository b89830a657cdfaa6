import { DOWN, UP } from '../../grid/directions.ts';
import type { Point } from '../../grid/lattice.ts';
import type { Maze, Opening } from '../../maze/maze.ts';
import type { Pen } from '../../space/outline.ts';
import { TUBE } from '../../space/tubes.ts';

// Every mark is a stroke with round ends, and each has its own shape, so that they are told apart without colour.

type Strokes = readonly (readonly number[])[];

const DOT: Strokes = [[-0.005, 0, 0.005, 0]];
const CROSS: Strokes = [
  [-0.19, -0.19, 0.19, 0.19],
  [0.19, -0.19, -0.19, 0.19],
];
const CLIMB: Strokes = [[0, -0.3, 0.15, -0.12, -0.15, -0.12, 0, -0.3]];
const DESCEND: Strokes = [[0, 0.3, 0.15, 0.12, -0.15, 0.12, 0, 0.3]];
const KEY: Strokes = [
  [-0.08, 0, -0.22, -0.16, -0.36, 0, -0.22, 0.16, -0.08, 0, 0.36, 0, 0.36, 0.18],
  [0.16, 0, 0.16, 0.14],
];
const ARROW: Strokes = [
  [-0.35, 0, 0.35, 0],
  [0.08, -0.25, 0.35, 0, 0.08, 0.25],
];
const ARROW_DISTANCE = 0.65;
/** A route that goes under a bridge stops this far from its middle, which leaves room for the line's round end. */
const HIDDEN = TUBE + 0.16;

/** Draws strokes about a point, turned so that their x axis lies along the unit vector `along`. */
function stamp(pen: Pen, strokes: Strokes, at: Point, along: Point = { x: 1, y: 0 }): void {
  for (const stroke of strokes) {
    for (let i = 0; i < stroke.length; i += 2) {
      const x = at.x + stroke[i] * along.x - stroke[i + 1] * along.y;
      const y = at.y + stroke[i] * along.y + stroke[i + 1] * along.x;
      if (i === 0) pen.moveTo(x, y);
      else pen.lineTo(x, y);
    }
  }
}

export function traceStart(maze: Maze, pen: Pen): void {
  stamp(pen, DOT, maze.grid.centre(maze.start));
}

export function traceGoals(maze: Maze, pen: Pen, goals: readonly number[]): void {
  for (const goal of goals) stamp(pen, CROSS, maze.grid.centre(goal));
}

export function traceKey(maze: Maze, pen: Pen, cell: number): void {
  stamp(pen, KEY, maze.grid.centre(cell));
}

export function traceLadders(maze: Maze, pen: Pen, cells: Iterable<number>): void {
  for (const cell of cells) {
    if (maze.hasLink(cell, UP)) stamp(pen, CLIMB, maze.grid.centre(cell));
    if (maze.hasLink(cell, DOWN)) stamp(pen, DESCEND, maze.grid.centre(cell));
  }
}

function outward({ grid }: Maze, { cell, side }: Opening): { middle: Point; normal: Point } {
  const corners = grid.corners(cell);
  const from = corners[side];
  const to = corners[(side + 1) % corners.length];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return {
    middle: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 },
    normal: { x: (to.y - from.y) / length, y: (from.x - to.x) / length },
  };
}

/** An arrow outside each opening: inward at the start's first, and outward at the rest. */
export function traceArrows(maze: Maze, pen: Pen, openings: readonly Opening[]): void {
  const entrance = openings.find(({ cell }) => cell === maze.start);
  for (const opening of openings) {
    const { middle, normal } = outward(maze, opening);
    const at = { x: middle.x + normal.x * ARROW_DISTANCE, y: middle.y + normal.y * ARROW_DISTANCE };
    stamp(pen, ARROW, at, opening === entrance ? { x: -normal.x, y: -normal.y } : normal);
  }
}

/** The stretches of a route that lie on one storey, through the centres of its cells. */
export function traceRoute({ grid }: Maze, pen: Pen, route: readonly number[], shown: (cell: number) => boolean): void {
  route.forEach((cell, i) => {
    if (!shown(cell)) return;
    const { x, y } = grid.centre(cell);
    if (i === 0 || !shown(route[i - 1])) {
      pen.moveTo(x, y);
      return;
    }
    if (grid.isBeneath(cell) || grid.isBeneath(route[i - 1])) {
      // The route is broken where the bridge hides it.
      const [from, share] = [grid.centre(route[i - 1]), grid.isBeneath(cell) ? 1 - HIDDEN : HIDDEN];
      const edge = [from.x + (x - from.x) * share, from.y + (y - from.y) * share] as const;
      pen[grid.isBeneath(cell) ? 'lineTo' : 'moveTo'](...edge);
      if (grid.isBeneath(cell)) return;
    }
    // Between rings, the straight line from centre to centre may graze a wall, so the route goes by the doorway.
    const side = grid.lattice.centred ? grid.directionTo(cell, route[i - 1]) : -1;
    if (side >= 0 && grid.arc(cell, side)) {
      const corners = grid.corners(cell);
      const next = corners[(side + 1) % corners.length];
      pen.lineTo((corners[side].x + next.x) / 2, (corners[side].y + next.y) / 2);
    }
    pen.lineTo(x, y);
  });
}
