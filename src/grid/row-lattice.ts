import type { ColumnAndRow, Lattice } from './lattice.ts';

/** For each side of a cell, the columns and rows to its neighbour. */
export type Steps = readonly (readonly [number, number])[];

/** What the shapes that lie in equal rows have in common. */
export abstract class RowLattice {
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  readonly centred = false;
  readonly kinds: Lattice['kinds'];
  private readonly steps: readonly Steps[];

  /** `steps` has an entry for each kind. A side's opposite is half a turn on, or its own number in a triangle. */
  constructor(width: number, height: number, steps: readonly Steps[]) {
    this.width = width;
    this.height = height;
    this.cellCount = width * height;
    this.steps = steps;
    this.kinds = steps.map((sides) => ({
      offsets: sides.map((step) => step[1] * width + step[0]),
      backs: sides.map((_, side) => (sides.length % 2 ? side : (side + sides.length / 2) % sides.length)),
    }));
  }

  protected abstract kindAt(x: number, y: number): number;

  cellAt(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : -1;
  }

  columnAndRow(cell: number): ColumnAndRow {
    return { column: cell % this.width, row: (cell / this.width) | 0 };
  }

  hasNeighbor(cell: number, side: number): boolean {
    const { column: x, row: y } = this.columnAndRow(cell);
    const step = this.steps[this.kindAt(x, y)][side];
    return step !== undefined && this.cellAt(x + step[0], y + step[1]) >= 0;
  }

  fillTouching(touching: Uint8Array): void {
    const { width, height } = this;
    const sides = this.steps[0].length;
    touching.fill((1 << sides) - 1, 0, this.cellCount);
    for (let y = 0; y < height; y++) {
      const stride = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
      for (let cell = y * width; cell < (y + 1) * width; cell += stride) {
        for (let side = 0; side < sides; side++) {
          if (!this.hasNeighbor(cell, side)) touching[cell] &= ~(1 << side);
        }
      }
    }
  }

  arc(): undefined {
    return undefined;
  }
}
