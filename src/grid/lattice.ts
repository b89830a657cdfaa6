/** A place on the ground. x runs east and y south, and a square cell is one unit wide. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * A cell's column and row. Were it a `Point`, engines would store these whole numbers as they do fractions, and
 * converting them can take half the time of drawing a maze.
 */
export interface ColumnAndRow {
  readonly column: number;
  readonly row: number;
}

/** The circle that a curved side lies on. */
export interface Arc {
  readonly centre: Point;
  readonly radius: number;
}

/** What a kind of cell finds across each side: the difference in cell number, and the side that leads back. */
export interface Kind {
  readonly offsets: readonly number[];
  readonly backs: readonly number[];
}

export type KindArray = Uint16Array | Uint32Array;

/** One storey of cells of one shape. Cells are convex, and numbered from 0 in rows (or rings). */
export interface Lattice {
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  /** The far corner of the box, from 0,0, that holds every cell. */
  readonly extent: Point;
  /** Whether mazes run from the rim to the centre, as opposed to across. */
  readonly centred: boolean;
  readonly kinds: readonly Kind[];
  /** Writes each cell's kind into zeroed space. */
  fillKinds(kinds: KindArray): void;
  /** Writes each cell's set of sides that have a neighbour. */
  fillTouching(touching: Uint8Array): void;
  hasNeighbor(cell: number, side: number): boolean;
  /** The cell at a column and row, or −1. */
  cellAt(x: number, y: number): number;
  columnAndRow(cell: number): ColumnAndRow;
  /** The cell that holds a place, or −1. */
  locate(x: number, y: number): number;
  centre(cell: number): Point;
  /** Clockwise as drawn. Side i runs from corner i to the next. */
  corners(cell: number): Point[];
  arc(cell: number, side: number): Arc | undefined;
}
