import type { Grid } from '../grid/grid.ts';
import { type Maze, OPEN } from '../maze/maze.ts';
import { JoinedLine, type Pen } from './outline-pen.ts';
import { traceTubes } from './tubes.ts';

export type { Pen } from './outline-pen.ts';

type Cells = ArrayLike<number> & Iterable<number>;

/** For each cell, the set of its sides that are still to be drawn. It spans only the cells given. */
class PendingSides {
  private readonly first: number;
  private readonly sets: Uint8Array;

  constructor(cells: Cells) {
    let first = cells.length > 0 ? cells[0] : 0;
    let last = first;
    for (const cell of cells) {
      if (cell < first) first = cell;
      if (cell > last) last = cell;
    }
    this.first = first;
    this.sets = new Uint8Array(last - first + 1);
  }

  of(cell: number): number {
    const at = cell - this.first;
    return at >= 0 && at < this.sets.length ? this.sets[at] : 0;
  }

  set(cell: number, sides: number): void {
    this.sets[cell - this.first] = sides;
  }

  remove(cell: number, side: number): void {
    if (this.of(cell)) this.sets[cell - this.first] &= ~(1 << side);
  }
}

/** Draws from one side onward for as long as another pending side leaves the corner that was reached. */
function follow(grid: Grid, pending: PendingSides, line: JoinedLine, firstCell: number, firstSide: number): void {
  let cell = firstCell;
  let side = firstSide;
  let corners = grid.corners(cell);
  line.begin(corners[side]);
  for (;;) {
    line.extend(corners[(side + 1) % corners.length], grid.arc(cell, side));
    pending.remove(cell, side);
    const beyond = grid.neighbor(cell, side);
    if (beyond >= 0) pending.remove(beyond, grid.back(cell, side));

    // Turn about the corner, cell by cell. In each, the side that leaves the corner follows the one that arrives.
    const from = cell;
    side = (side + 1) % corners.length;
    while (!(pending.of(cell) & (1 << side))) {
      const next = grid.neighbor(cell, side);
      if (next < 0 || next === from) {
        line.end();
        return;
      }
      side = (grid.back(cell, side) + 1) % grid.sideCount(next);
      cell = next;
    }
    if (cell !== from) corners = grid.corners(cell);
  }
}

function traceSides(grid: Grid, pen: Pen, cells: Cells, pending: PendingSides): void {
  const line = new JoinedLine(pen);
  for (const cell of cells) {
    for (let side = 0; pending.of(cell); side++) {
      if (pending.of(cell) & (1 << side)) follow(grid, pending, line, cell, side);
    }
  }
}

/**
 * Traces the walls around some open cells of one storey, each wall once, as joined lines and arcs to be stroked.
 * The time taken depends on the cells given, not on the maze. Cells that are not open are passed over.
 * A woven maze has tubes for walls, since a line across a passage would read as a dead end.
 */
export function traceWalls(maze: Maze, pen: Pen, cells: Cells): void {
  const { grid, fill, linkBits } = maze;
  if (maze.bridges.length > 0) {
    traceTubes(maze, pen, cells);
    return;
  }
  const pending = new PendingSides(cells);
  for (const cell of cells) {
    if (fill[cell] === OPEN) pending.set(cell, ~linkBits[cell] & ((1 << grid.sideCount(cell)) - 1));
  }
  for (const { cell, side } of maze.openings) pending.remove(cell, side);
  traceSides(grid, pen, cells, pending);
}

/** Traces the edge of the area that some cells of one storey cover, as closed loops to be filled. */
export function traceArea(grid: Grid, pen: Pen, cells: Cells): void {
  if (grid.ground !== grid) {
    const squares = [...cells].filter((cell) => !grid.isBeneath(cell));
    traceArea(grid.ground, pen, squares);
    return;
  }
  const inside = new PendingSides(cells);
  const pending = new PendingSides(cells);
  for (const cell of cells) inside.set(cell, 1);
  for (const cell of cells) {
    let edges = 0;
    for (let side = grid.sideCount(cell) - 1; side >= 0; side--) {
      if (!inside.of(grid.neighbor(cell, side))) edges |= 1 << side;
    }
    pending.set(cell, edges);
  }
  traceSides(grid, pen, cells, pending);
}
