import { EAST, NORTH, SOUTH, WEST } from './directions.ts';
import type { ColumnAndRow, Kind, KindArray } from './lattice.ts';
import { SquareLattice, sideOffsets } from './square.ts';

//        n          A bridge is a square with a second cell beneath it. Each of the two touches only the squares
//      ──┤ ├──      at its own ends: here the bridge touches n and s, and the cell beneath touches w and e.
//     w  │ │  e     The cells beneath are numbered after all the squares, in the order of their bridges.
//      ──┤ ├──
//        s

/** A square that crosses over a passage. It is never on the grid's edge, or side by side with another. */
export interface Bridge {
  readonly cell: number;
  /** Whether the way over it runs north and south, as opposed to east and west. */
  readonly northSouth: boolean;
}

/** The side at one end of the way over a bridge. The other end is two sides on. */
export const endOf = ({ northSouth }: Bridge): number => (northSouth ? NORTH : EAST);

/** The set of sides at the ends of a passage, given the first of them. */
export const bothEnds = (end: number): number => 0b101 << end;

/** Squares, some of which are bridges. */
export class WovenLattice extends SquareLattice {
  override readonly cellCount: number;
  override readonly kinds: Kind[];
  /** For a bridge the cell beneath it, and for that cell the bridge. */
  readonly levels = new Map<number, number>();
  /** For bridges and the cells beneath, the set of sides that have a neighbour. */
  private readonly ends = new Map<number, number>();
  private readonly ownKinds = new Map<number, number>();

  constructor(width: number, height: number, bridges: readonly Bridge[]) {
    super(width, height);
    this.cellCount = width * height + bridges.length;
    const plain = { offsets: sideOffsets(width), backs: [SOUTH, WEST, NORTH, EAST] };
    this.kinds = [plain];
    const setOffset = (cell: number, side: number, offset: number) => {
      const kind = this.ownKinds.get(cell) ?? this.kinds.push(plain) - 1;
      this.ownKinds.set(cell, kind);
      this.kinds[kind] = { offsets: this.kinds[kind].offsets.with(side, offset), backs: plain.backs };
    };
    bridges.forEach((bridge, i) => {
      const [beneath, mouth] = [width * height + i, 1 - endOf(bridge)];
      this.levels.set(bridge.cell, beneath).set(beneath, bridge.cell);
      this.ends.set(bridge.cell, bothEnds(endOf(bridge))).set(beneath, bothEnds(mouth));
      for (const side of [mouth, mouth + 2]) {
        const next = bridge.cell + plain.offsets[side];
        setOffset(beneath, side, next - beneath);
        setOffset(next, plain.backs[side], beneath - next);
      }
    });
  }

  override fillKinds(kinds: KindArray): void {
    for (const [cell, kind] of this.ownKinds) kinds[cell] = kind;
  }

  override fillTouching(touching: Uint8Array): void {
    super.fillTouching(touching);
    for (const [cell, sides] of this.ends) touching[cell] = sides;
  }

  override hasNeighbor(cell: number, side: number): boolean {
    const sides = this.ends.get(cell);
    return sides === undefined ? super.hasNeighbor(cell, side) : (sides & (1 << side)) !== 0;
  }

  /** A cell beneath has its bridge's column and row, and so its centre and corners too. */
  override columnAndRow(cell: number): ColumnAndRow {
    return super.columnAndRow(cell < this.width * this.height ? cell : (this.levels.get(cell) ?? -1));
  }
}
