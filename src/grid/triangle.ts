import type { KindArray, Lattice, Point } from './lattice.ts';
import { RowLattice, type Steps } from './row-lattice.ts';

//                  1
//    2 /\ 0     0 \‾‾/ 2     Cell 0,0 points up, and the two kinds alternate.
//     /__\         \/        Neighbours know their shared side by the same number.
//       1
const stepsWhenPointing = (up: number): Steps => [
  [up, 0],
  [0, up],
  [-up, 0],
];

/** Long enough that a circle one unit wide fits inside. */
const HALF_SIDE = 0.9;
const ROW_HEIGHT = HALF_SIDE * Math.sqrt(3);
/** By kind, in half sides and rows. */
const CORNERS = [
  [
    [1, 0],
    [2, 1],
    [0, 1],
  ],
  [
    [1, 1],
    [0, 0],
    [2, 0],
  ],
];

export class TriangleLattice extends RowLattice implements Lattice {
  readonly extent: Point;

  constructor(width: number, height: number) {
    super(width, height, [stepsWhenPointing(1), stepsWhenPointing(-1)]);
    this.extent = { x: (width + 1) * HALF_SIDE, y: height * ROW_HEIGHT };
  }

  protected kindAt(x: number, y: number): number {
    return (x + y) & 1;
  }

  fillKinds(kinds: KindArray): void {
    const { width, height } = this;
    for (let y = 0; y < height; y++) {
      for (let x = 1 - (y & 1); x < width; x += 2) kinds[y * width + x] = 1;
    }
  }

  locate(x: number, y: number): number {
    const column = Math.floor(x / HALF_SIDE);
    const row = Math.floor(y / ROW_HEIGHT);
    const across = x / HALF_SIDE - column;
    const down = y / ROW_HEIGHT - row;
    // One slanted side crosses each half-side box, between this column's cell and the one before.
    const slant = this.kindAt(column, row) ? down : 1 - down;
    return this.cellAt(across >= slant ? column : column - 1, row);
  }

  centre(cell: number): Point {
    const { column: x, row: y } = this.columnAndRow(cell);
    return { x: (x + 1) * HALF_SIDE, y: (y + (2 - this.kindAt(x, y)) / 3) * ROW_HEIGHT };
  }

  corners(cell: number): Point[] {
    const { column: x, row: y } = this.columnAndRow(cell);
    return CORNERS[this.kindAt(x, y)].map((at) => ({ x: (x + at[0]) * HALF_SIDE, y: (y + at[1]) * ROW_HEIGHT }));
  }
}
