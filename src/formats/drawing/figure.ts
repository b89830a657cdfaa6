import type { Trace } from './scan.ts';

/** One filled or stroked path. */
export interface Figure {
  readonly name: string;
  readonly colour: string;
  /** Without it the path is filled. */
  readonly lineWidth?: number;
  /** Whether a stroke runs only across and down, with square ends and corners. Any other has round ones. */
  readonly sharp?: boolean;
  /** Whether a fill is a small curved shape, as opposed to cells that must meet their neighbours with no seam. */
  readonly smooth?: boolean;
  /** The same for each figure of one maze that has the same long path, so that a PDF stores it once. */
  readonly pathKey?: string;
  readonly trace: Trace;
}

/** Fills of cells are outlined this thickly in their own colour, or a pale seam would show where two touch. */
export const SEAM = 0.03;

/** A path covers no more cells than this, since readers of SVG limit the size of one. */
const CELLS_A_PATH = 1 << 16;

/** Some cells in parts that each fit in a path. */
export function batches<T extends { length: number; slice(start: number, end: number): T }>(
  cells: T,
  overlap = 0,
): T[] {
  return Array.from({ length: Math.ceil(cells.length / CELLS_A_PATH) }, (_, i) =>
    cells.slice(i * CELLS_A_PATH, (i + 1) * CELLS_A_PATH + overlap),
  );
}
