import type { KindArray, Lattice, Point } from './lattice.ts';
import { RowLattice, type Steps } from './row-lattice.ts';

//    5 /\ 0      Points are at the top, and odd rows
//   4 |  | 1     sit half a cell to the east.
//    3 \/ 2
const stepsOfRow = (odd: number): Steps => [
  [odd, -1],
  [1, 0],
  [odd, 1],
  [odd - 1, 1],
  [-1, 0],
  [odd - 1, -1],
];

/** Long enough that a doorway is about as wide as a square maze's. */
const SIDE = 0.9;
const HALF_WIDTH = (SIDE * Math.sqrt(3)) / 2;
const HALF_SIDE = SIDE / 2;
/** In half widths and half sides, so that neighbours compute a shared corner to the same bits. */
const CORNERS = [
  [1, 0],
  [2, 1],
  [2, 3],
  [1, 4],
  [0, 3],
  [0, 1],
];

export class HexLattice extends RowLattice implements Lattice {
  readonly extent: Point;

  constructor(width: number, height: number) {
    super(width, height, [stepsOfRow(0), stepsOfRow(1)]);
    this.extent = { x: (2 * width + (height > 1 ? 1 : 0)) * HALF_WIDTH, y: (3 * height + 1) * HALF_SIDE };
  }

  protected kindAt(_x: number, y: number): number {
    return y & 1;
  }

  fillKinds(kinds: KindArray): void {
    for (let y = 1; y < this.height; y += 2) kinds.fill(1, y * this.width, (y + 1) * this.width);
  }

  locate(x: number, y: number): number {
    const across = x / HALF_WIDTH;
    const down = y / HALF_SIDE;
    const columnIn = (row: number) => Math.floor((across - (row & 1)) / 2);
    const band = Math.floor(down / 3);
    // The top third of a band is shared with the points of the row above.
    const fromMiddle = Math.abs(across - (2 * columnIn(band) + (band & 1) + 1));
    const row = down - 3 * band < fromMiddle ? band - 1 : band;
    return this.cellAt(columnIn(row), row);
  }

  centre(cell: number): Point {
    const { column: x, row: y } = this.columnAndRow(cell);
    return { x: (2 * x + (y & 1) + 1) * HALF_WIDTH, y: (3 * y + 2) * HALF_SIDE };
  }

  corners(cell: number): Point[] {
    const { column: x, row: y } = this.columnAndRow(cell);
    return CORNERS.map((at) => ({ x: (2 * x + (y & 1) + at[0]) * HALF_WIDTH, y: (3 * y + at[1]) * HALF_SIDE }));
  }
}
