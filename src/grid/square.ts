import type { KindArray, Lattice, Point } from './lattice.ts';
import { RowLattice, type Steps } from './row-lattice.ts';

/** North, east, south and west, as columns and rows. */
export const SQUARE_STEPS: Steps = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export class SquareLattice extends RowLattice implements Lattice {
  readonly extent: Point;

  constructor(width: number, height: number) {
    super(width, height, [SQUARE_STEPS]);
    this.extent = { x: width, y: height };
  }

  protected kindAt(): number {
    return 0;
  }

  fillKinds(_kinds: KindArray): void {
    // Every square is of kind 0, so the array's pages are never written and take no memory.
  }

  locate(x: number, y: number): number {
    return this.cellAt(Math.floor(x), Math.floor(y));
  }

  centre(cell: number): Point {
    const { column: x, row: y } = this.columnAndRow(cell);
    return { x: x + 0.5, y: y + 0.5 };
  }

  corners(cell: number): Point[] {
    const { column: x, row: y } = this.columnAndRow(cell);
    return [
      { x, y },
      { x: x + 1, y },
      { x: x + 1, y: y + 1 },
      { x, y: y + 1 },
    ];
  }
}

/** What a step north, east, south and west adds to the number of a square, in rows of a width. */
export const sideOffsets = (width: number): number[] => [-width, 1, width, -1];
