import type { Arc, ColumnAndRow, Kind, KindArray, Lattice, Point } from './lattice.ts';
import { cosineOfTurns, sineOfTurns } from './turns.ts';

// Ring 0 is the centre cell. Places in a ring run clockwise from north. A cell's sides are
// its outward ones (one, or two where the next ring doubles), then clockwise, inward and anticlockwise.

const RING_DEPTH = 1.25;

/** Rings double at 2, 3, 6, 12, 24…, which keeps cells between 0.8 and 1.6 times as wide as deep. */
function ringSize(ring: number): number {
  if (ring < 3) return ring === 0 ? 1 : 6 * ring;
  return 24 << (31 - Math.clz32((ring / 3) | 0));
}

/** How many cells a disc of so many rings has. */
export function polarCellCount(rings: number): number {
  let count = 0;
  for (let ring = 0; ring < rings; ring++) count += ringSize(ring);
  return count;
}

export class PolarLattice implements Lattice {
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  readonly extent: Point;
  readonly centred = true;
  readonly kinds: Kind[] = [];
  private readonly middle: Point;
  private readonly firstOfRing = [0];
  /** Pairs of a first cell and the kind that holds from there on. */
  private readonly runs: number[] = [];

  constructor(rings: number) {
    this.width = ringSize(rings - 1);
    this.height = rings;
    for (let ring = 0; ring < rings; ring++) this.firstOfRing.push(this.firstOfRing[ring] + ringSize(ring));
    this.cellCount = this.firstOfRing[rings];
    this.middle = { x: rings * RING_DEPTH, y: rings * RING_DEPTH };
    this.extent = { x: 2 * this.middle.x, y: 2 * this.middle.y };
    for (let ring = 0; ring < rings; ring++) {
      const size = ringSize(ring);
      // Beside a doubling every cell has its own offsets. Elsewhere only the two at the seam differ.
      const plain = ring > 0 && ringSize(ring - 1) === size && this.outwardSides(ring) === 1;
      for (const place of plain ? [0, 1, size - 1] : Array(size).keys()) {
        this.runs.push(this.firstOfRing[ring] + place, this.kinds.length);
        this.kinds.push(this.kindOf(ring, place));
      }
    }
  }

  private outwardSides(ring: number): number {
    return ring === this.height - 1 ? 1 : ringSize(ring + 1) / ringSize(ring);
  }

  private kindOf(ring: number, place: number): Kind {
    const size = ringSize(ring);
    const outward = this.outwardSides(ring);
    const offsets = Array.from({ length: outward }, (_, side) => size + place * (outward - 1) + side);
    const backs = offsets.map(() => this.outwardSides(ring + 1) + 1);
    if (ring > 0) {
      const siblings = this.outwardSides(ring - 1);
      const parent = this.firstOfRing[ring - 1] + Math.floor(place / siblings);
      const inward = parent - this.firstOfRing[ring] - place;
      offsets.push(place === size - 1 ? 1 - size : 1, inward, place === 0 ? size - 1 : -1);
      backs.push(outward + 2, place % siblings, outward);
    }
    return { offsets, backs };
  }

  fillKinds(kinds: KindArray): void {
    const { runs } = this;
    for (let i = 0; i < runs.length; i += 2) kinds.fill(runs[i + 1], runs[i], runs[i + 2] ?? this.cellCount);
  }

  private touchingIn(ring: number): number {
    const all = (1 << (this.outwardSides(ring) + (ring > 0 ? 3 : 0))) - 1;
    return ring === this.height - 1 ? all - 1 : all;
  }

  fillTouching(touching: Uint8Array): void {
    for (let ring = 0; ring < this.height; ring++) {
      touching.fill(this.touchingIn(ring), this.firstOfRing[ring], this.firstOfRing[ring + 1]);
    }
  }

  hasNeighbor(cell: number, side: number): boolean {
    return (this.touchingIn(this.columnAndRow(cell).row) & (1 << side)) !== 0;
  }

  cellAt(x: number, y: number): number {
    return y >= 0 && y < this.height && x >= 0 && x < ringSize(y) ? this.firstOfRing[y] + x : -1;
  }

  columnAndRow(cell: number): ColumnAndRow {
    let low = 0;
    let high = this.height - 1;
    while (low < high) {
      const ring = (low + high + 1) >> 1;
      if (this.firstOfRing[ring] <= cell) low = ring;
      else high = ring - 1;
    }
    return { column: cell - this.firstOfRing[low], row: low };
  }

  locate(x: number, y: number): number {
    const east = (x - this.middle.x) / RING_DEPTH;
    const north = (this.middle.y - y) / RING_DEPTH;
    const radius = Math.sqrt(east * east + north * north);
    let ring = Math.floor(radius);
    if (!(ring < this.height)) return -1;
    // biome-ignore lint/nursery/noJsRestrictedProperties: finding the cell under a point decides no layout
    const turns = (Math.atan2(east, north) / (2 * Math.PI) + 1) % 1;
    // Sides are chords, so the sliver between a chord and its arc belongs to the next ring.
    const chords = ringSize(ring) * this.outwardSides(ring);
    const offCentre = turns - (Math.floor(turns * chords) + 0.5) / chords;
    if (radius * cosineOfTurns(offCentre) > (ring + 1) * cosineOfTurns(0.5 / chords)) ring++;
    return this.cellAt(Math.floor(turns * ringSize(ring)), ring);
  }

  private at(radius: number, turns: number): Point {
    return {
      x: this.middle.x + radius * RING_DEPTH * sineOfTurns(turns % 1),
      y: this.middle.y - radius * RING_DEPTH * cosineOfTurns(turns % 1),
    };
  }

  centre(cell: number): Point {
    const { column: place, row: ring } = this.columnAndRow(cell);
    if (ring === 0) return this.middle;
    const size = ringSize(ring);
    const sag = cosineOfTurns(0.5 / size);
    const outer = (ring + 1) * (this.outwardSides(ring) > 1 ? 1 : sag);
    return this.at((ring * sag + outer) / 2, (place + 0.5) / size);
  }

  corners(cell: number): Point[] {
    const { column: place, row: ring } = this.columnAndRow(cell);
    const size = ringSize(ring);
    const outward = this.outwardSides(ring);
    const corners: Point[] = [];
    for (let i = 0; i < outward; i++) corners.push(this.at(ring + 1, (place * outward + i) / (size * outward)));
    if (ring > 0) {
      const end = (place + 1) / size;
      corners.push(this.at(ring + 1, end), this.at(ring, end), this.at(ring, place / size));
    }
    return corners;
  }

  arc(cell: number, side: number): Arc | undefined {
    const ring = this.columnAndRow(cell).row;
    const outward = this.outwardSides(ring);
    if (side < outward) return { centre: this.middle, radius: (ring + 1) * RING_DEPTH };
    return side === outward + 1 ? { centre: this.middle, radius: ring * RING_DEPTH } : undefined;
  }
}
