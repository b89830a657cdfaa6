import type { Grid } from '../../grid/grid.ts';
import type { Point } from '../../grid/lattice.ts';
import { STOREY_HEIGHT } from '../dimensions.ts';

/** The side of a chunk, in world units. */
export const CHUNK_SIZE = 16;
/** Chunks reach this far past the maze, to catch the shadow of its outer wall. */
const BORDER = 4;
/** Every cell holds a square this wide, so samples this far apart find them all. */
const SAMPLE_STEP = 0.5;

/** A square of ground, from its north-west corner. */
export interface Plot extends Point {
  readonly size: number;
  readonly storey: number;
}

/** The same plot with a margin on every side. */
export function widen({ x, y, size, storey }: Plot, margin: number): Plot {
  return { x: x - margin, y: y - margin, size: size + 2 * margin, storey };
}

export function plotHolds(plot: Plot, { x, y }: Point): boolean {
  return x >= plot.x && y >= plot.y && x < plot.x + plot.size && y < plot.y + plot.size;
}

/** A plot's corner as X east, Y up and Z south. */
export function originOf({ x, y, storey }: Plot): [number, number, number] {
  return [x, storey * STOREY_HEIGHT, y];
}

/** Every cell whose centre is in a plot, and some that only overlap it. */
export function cellsNear(grid: Grid, plot: Plot): Set<number> {
  const cells = new Set<number>();
  const { x: left, y: top, size, storey } = widen(plot, SAMPLE_STEP);
  const right = Math.min(left + size, grid.extent.x);
  const bottom = Math.min(top + size, grid.extent.y);
  // The odd start keeps samples off the sides of cells.
  for (let y = top + 0.013; y < bottom; y += SAMPLE_STEP) {
    for (let x = left + 0.017, last = -1; x < right && y > 0; x += SAMPLE_STEP) {
      const cell = grid.locate(x, y, storey);
      if (cell !== last && cell >= 0) cells.add(cell);
      last = cell;
    }
  }
  return cells;
}

/** A grid of any shape cut into equal squares, which are numbered by storey, row and column. */
export class Chunks {
  readonly count: number;
  private readonly columns: number;
  private readonly rows: number;

  constructor({ extent, storeys }: Grid) {
    this.columns = Math.ceil((extent.x + 2 * BORDER) / CHUNK_SIZE);
    this.rows = Math.ceil((extent.y + 2 * BORDER) / CHUNK_SIZE);
    this.count = this.columns * this.rows * storeys;
  }

  at(id: number): Plot {
    const row = Math.floor(id / this.columns);
    return {
      x: (id % this.columns) * CHUNK_SIZE - BORDER,
      y: (row % this.rows) * CHUNK_SIZE - BORDER,
      size: CHUNK_SIZE,
      storey: Math.floor(row / this.rows),
    };
  }

  /** Visits each chunk of a storey that comes within `reach` of a place, along both axes. */
  around(x: number, y: number, storey: number, reach: number, visit: (id: number) => void): void {
    const index = (at: number) => Math.floor((at + BORDER) / CHUNK_SIZE);
    const lastRow = Math.min(this.rows - 1, index(y + reach));
    const lastColumn = Math.min(this.columns - 1, index(x + reach));
    for (let row = Math.max(0, index(y - reach)); row <= lastRow; row++) {
      for (let column = Math.max(0, index(x - reach)); column <= lastColumn; column++) {
        visit((storey * this.rows + row) * this.columns + column);
      }
    }
  }
}

/** Plots of one size that cover every storey of a grid and its outer wall. Their corners are multiples of 8. */
export function* plotsOver({ extent, storeys }: Grid, size: number): Generator<Plot> {
  for (let storey = 0; storey < storeys; storey++) {
    for (let y = -8; y < extent.y + 1; y += size) {
      for (let x = -8; x < extent.x + 1; x += size) yield { x, y, size, storey };
    }
  }
}

/** The corners of the part of a plot that lies within a grid's box, clockwise, or none if it lies outside. */
export function groundOf({ extent }: Grid, plot: Plot): Point[] {
  const [west, north] = [Math.max(0, plot.x), Math.max(0, plot.y)];
  const [east, south] = [Math.min(extent.x, plot.x + plot.size), Math.min(extent.y, plot.y + plot.size)];
  return west < east && north < south ? [west, east, east, west].map((x, i) => ({ x, y: i < 2 ? north : south })) : [];
}
