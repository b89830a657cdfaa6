import type { PageLayout } from '../../formats/drawing/page-layout.ts';
import { rowSpan } from '../../formats/json/layout.ts';
import { placeOf } from '../../formats/place.ts';
import { compassOf, endsOfSide, midpoint } from '../../grid/geometry.ts';
import type { Point } from '../../grid/lattice.ts';
import { moveGoal, moveStart, toggleBlock, toggleBridge, toggleWall } from '../../maze/edit.ts';
import { type Maze, OPEN } from '../../maze/maze.ts';
import { clamp } from '../../options/clamp.ts';
import { traceArea } from '../../space/outline.ts';

/** What an edit would change: a cell, and for thin walls one of its sides. */
export interface Cursor {
  readonly cell: number;
  readonly side?: number;
}

export type Tool = 'pan' | 'wall' | 'bridge' | 'start' | 'goal';

/** A click this far outside the maze still finds its outer wall. */
const REACH = 0.3;
const NEARBY = [
  [0, 0],
  [REACH, 0],
  [-REACH, 0],
  [0, REACH],
  [0, -REACH],
];

function sideMiddles(maze: Maze, cell: number): Point[] {
  return maze.grid.corners(cell).map((_, side, corners) => {
    const { from, to } = endsOfSide(corners, side);
    return midpoint(from, to);
  });
}

/** The cell and nearest side at a point of the page. */
export function cursorAt(maze: Maze, layout: PageLayout, point: Point, tool: Tool): Cursor | undefined {
  const sided = tool === 'wall' && maze.walls === 'thin';
  for (const [storey, origin] of layout.origins.entries()) {
    const [x, y] = [point.x - origin.x, point.y - origin.y];
    const cells = (sided ? NEARBY : NEARBY.slice(0, 1)).map(([dx, dy]) => maze.grid.locate(x + dx, y + dy, storey));
    const cell = cells.find((each) => each >= 0 && (!sided || maze.fill[each] === OPEN));
    if (cell === undefined) continue;
    const distances = sideMiddles(maze, cell).map((middle) => Math.hypot(middle.x - x, middle.y - y));
    return { cell, side: sided ? distances.indexOf(Math.min(...distances)) : undefined };
  }
  return undefined;
}

/** The cursor one column, row or storey on. Between rings of different sizes it keeps its bearing. */
export function nudged({ grid }: Maze, { cell, side }: Cursor, [columns, rows, storeys]: readonly number[]): Cursor {
  const { x, y, storey } = grid.pointOf(cell);
  const row = clamp(y + rows, 0, grid.height - 1);
  const [here, there] = [y, row].map((each) => rowSpan(grid, each)).map(([first, end]) => end - first);
  const column = Math.floor((x * there) / here) + columns;
  const next = grid.cellAt(grid.lattice.centred ? (column + there) % there : column, row, storey + storeys);
  return next < 0 ? { cell, side } : { cell: next, side: side === undefined ? side : side % grid.sideCount(next) };
}

export function applyTool(maze: Maze, tool: Exclude<Tool, 'pan'>, { cell, side = 0 }: Cursor): Maze {
  if (tool !== 'wall') return { bridge: toggleBridge, start: moveStart, goal: moveGoal }[tool](maze, cell);
  return maze.walls === 'thin' ? toggleWall(maze, cell, side) : toggleBlock(maze, cell);
}

/** The cursor in words, for those who cannot see it. */
export function describeCursor(maze: Maze, { cell, side }: Cursor): string {
  const role = cell === maze.start ? ', the start' : maze.goals.includes(cell) ? ', a goal' : '';
  const place = `Cell ${placeOf(maze, cell).join(', ')}${role}${maze.grid.isCrossing(cell) ? ', a bridge' : ''}`;
  if (side === undefined || maze.fill[cell] !== OPEN) return `${place}: ${maze.fill[cell] === OPEN ? 'open' : 'solid'}`;
  const [centre, middle] = [maze.grid.centre(cell), sideMiddles(maze, cell)[side]];
  const bearing = compassOf(Math.atan2(middle.y - centre.y, middle.x - centre.x));
  return `${place}. ${bearing} side: ${maze.hasWall(cell, side) ? 'wall' : 'open'}`;
}

export function traceCursor(
  context: CanvasRenderingContext2D,
  maze: Maze,
  layout: PageLayout,
  { cell, side }: Cursor,
  width: number,
): void {
  const { grid } = maze;
  const origin = layout.origins[grid.storeyOf(cell)];
  context.translate(origin.x, origin.y);
  context.lineWidth = width;
  context.beginPath();
  traceArea(grid, context, [cell]);
  context.stroke();
  if (side === undefined) return;
  const { from, to } = endsOfSide(grid.corners(cell), side);
  Object.assign(context, { lineWidth: Math.max(0.3, 3 * width), globalAlpha: 0.55 });
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  context.stroke();
}
