import { checkCellCount } from '../options/limits.ts';
import { MazeError } from '../options/maze-error.ts';
import { DIRECTIONS, DOWN, UP } from './directions.ts';
import { HexLattice } from './hex.ts';
import type { Arc, KindArray, Lattice, Point } from './lattice.ts';
import { PolarLattice, polarCellCount } from './polar.ts';
import { SquareLattice } from './square.ts';
import { TriangleLattice } from './triangle.ts';
import { type Bridge, WovenLattice } from './woven.ts';

export const SHAPES = ['square', 'hex', 'triangle', 'polar'] as const;

/** The shape of a maze's cells. */
export type Shape = (typeof SHAPES)[number];

/** All that is needed to make a grid again. A polar grid's `height` is its rings, and its `width` follows. */
export interface GridSize {
  readonly shape: Shape;
  readonly width: number;
  readonly height: number;
  readonly storeys: number;
  /** For squares on one storey, in the order of their cells. */
  readonly bridges?: readonly Bridge[];
}

/** A cell's column, row and storey. In a polar maze y is the ring and x the place around it. */
export interface CellPoint extends Point {
  readonly storey: number;
}

const LATTICES: Record<Shape, (width: number, height: number) => Lattice> = {
  square: (width, height) => new SquareLattice(width, height),
  hex: (width, height) => new HexLattice(width, height),
  triangle: (width, height) => new TriangleLattice(width, height),
  polar: (_, rings) => new PolarLattice(rings),
};

/** Refuses a size that is too small for its shape or past the cell limit, and otherwise counts its cells. */
export function checkGridSize({ shape, width, height, storeys, bridges }: GridSize): number {
  const polar = shape === 'polar';
  if (polar && height < 2) throw new MazeError('too-small', `rings must be at least 2, not ${height}`);
  if (shape === 'triangle' && width < 2) {
    throw new MazeError('too-small', `width must be at least 2 for triangles, not ${width}`);
  }
  // A disc has more cells than rings squared, so a hopeless one is refused without counting.
  const disc = () => (height > 1e5 ? height * height : polarCellCount(height));
  const count = (polar ? disc() : width * height) * storeys + (bridges?.length ?? 0);
  const size = polar ? `rings ${height}` : `width ${width} by height ${height}`;
  checkCellCount(count, storeys > 1 ? `${size} by ${storeys} storeys` : size);
  return count;
}

/**
 * Which cells touch, and where they lie: storeys of one lattice, numbered from the ground up.
 *
 * Hot loops read the tables directly. With `at = tableOf(cell) + direction`, the neighbour is
 * `cell + offsets[at]`, and `backs[at]` leads back from it. That holds only where a neighbour exists.
 */
export class Grid implements GridSize {
  readonly shape: Shape;
  readonly width: number;
  readonly height: number;
  readonly storeys: number;
  readonly cellCount: number;
  readonly cellsPerStorey: number;
  readonly lattice: Lattice;
  readonly kinds: KindArray;
  readonly offsets: Int32Array;
  readonly backs: Uint8Array;
  readonly bridges: readonly Bridge[];
  /** 0 where all cells are of one kind, so that only the first is looked up. That spares a large maze misses of the cache. */
  private readonly kindMask: number;
  private readonly levels: ReadonlyMap<number, number> | undefined;
  #ground: Grid | undefined;

  constructor(size: GridSize) {
    this.cellCount = checkGridSize(size);
    this.bridges = size.bridges ?? [];
    const woven = this.bridges.length > 0 ? new WovenLattice(size.width, size.height, this.bridges) : undefined;
    this.levels = woven?.levels;
    const lattice = woven ?? LATTICES[size.shape](size.width, size.height);
    const layer = lattice.cellCount;
    this.shape = size.shape;
    this.width = lattice.width;
    this.height = lattice.height;
    this.storeys = size.storeys;
    this.cellsPerStorey = layer;
    this.lattice = lattice;
    this.kinds = lattice.kinds.length > 0xffff ? new Uint32Array(this.cellCount) : new Uint16Array(this.cellCount);
    for (let first = 0; first < this.cellCount; first += layer) {
      lattice.fillKinds(first === 0 ? this.kinds : this.kinds.subarray(first));
    }
    this.kindMask = lattice.kinds.length === 1 ? 0 : -1;
    this.offsets = new Int32Array(lattice.kinds.length * DIRECTIONS);
    this.backs = new Uint8Array(this.offsets.length);
    lattice.kinds.forEach(({ offsets, backs }, kind) => {
      const at = kind * DIRECTIONS;
      for (let side = 0; side < offsets.length; side++) {
        this.offsets[at + side] = offsets[side];
        this.backs[at + side] = backs[side];
      }
      this.offsets[at + UP] = layer;
      this.backs[at + UP] = DOWN;
      this.offsets[at + DOWN] = -layer;
      this.backs[at + DOWN] = UP;
    });
  }

  /** The far corner of the box, from 0,0, that holds every cell. */
  get extent(): Point {
    return this.lattice.extent;
  }

  /** The same grid without the cells beneath its bridges. */
  get ground(): Grid {
    if (!this.levels) return this;
    this.#ground ??= new Grid({ ...this, bridges: undefined });
    return this.#ground;
  }

  /** For a bridge the cell beneath it, for that cell the bridge, and for any other −1. */
  otherLevel(cell: number): number {
    return this.levels?.get(cell) ?? -1;
  }

  /** Whether a cell is a bridge or lies beneath one. Two of its sides have no neighbour, and yet do not lead outside. */
  isCrossing(cell: number): boolean {
    return this.otherLevel(cell) >= 0;
  }

  isBeneath(cell: number): boolean {
    return cell >= this.cellCount - this.bridges.length;
  }

  storeyOf(cell: number): number {
    return (cell / this.cellsPerStorey) | 0;
  }

  sideCount(cell: number): number {
    return this.lattice.kinds[this.kinds[cell]].offsets.length;
  }

  /** Where a cell's directions begin in `offsets` and `backs`. */
  tableOf(cell: number): number {
    return this.kinds[cell & this.kindMask] * DIRECTIONS;
  }

  /** The cell in a direction that is known to have one, such as a link's. */
  step(cell: number, direction: number): number {
    return cell + this.offsets[this.tableOf(cell) + direction];
  }

  /** The direction that leads back after a step. */
  back(cell: number, direction: number): number {
    return this.backs[this.tableOf(cell) + direction];
  }

  /** The cell in a direction, or −1 off the grid. */
  neighbor(cell: number, direction: number): number {
    if (direction < UP && !this.lattice.hasNeighbor(cell % this.cellsPerStorey, direction)) return -1;
    const next = this.step(cell, direction);
    return next >= 0 && next < this.cellCount ? next : -1;
  }

  /** The direction from a cell to a neighbour, or −1 when they do not touch. */
  directionTo(cell: number, other: number): number {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      if (this.step(cell, direction) === other && this.neighbor(cell, direction) >= 0) return direction;
    }
    return -1;
  }

  private onStorey(cell: number, storey: number): number {
    return cell >= 0 && storey >= 0 && storey < this.storeys ? storey * this.cellsPerStorey + cell : -1;
  }

  /** The cell at a column and row, or −1. */
  cellAt(x: number, y: number, storey = 0): number {
    return this.onStorey(this.lattice.cellAt(x, y), storey);
  }

  /** The cell that holds a place on the ground, or −1. */
  locate(x: number, y: number, storey = 0): number {
    return this.onStorey(this.lattice.locate(x, y), storey);
  }

  pointOf(cell: number): CellPoint {
    const { column, row } = this.lattice.columnAndRow(cell % this.cellsPerStorey);
    return { x: column, y: row, storey: this.storeyOf(cell) };
  }

  centre(cell: number): Point {
    return this.lattice.centre(cell % this.cellsPerStorey);
  }

  /** Clockwise as drawn. Side i runs from corner i to the next, and neighbours agree on shared corners exactly. */
  corners(cell: number): Point[] {
    return this.lattice.corners(cell % this.cellsPerStorey);
  }

  /** The circle that a side follows on paper. In play every side is straight. */
  arc(cell: number, side: number): Arc | undefined {
    return this.lattice.arc(cell % this.cellsPerStorey, side);
  }
}

const LARGEST_KEPT = 10_000;
let latest: Grid | undefined;

/** A grid of a size. Grids never change, so the latest small one is used again: making it costs as much as carving it. */
export function gridOf(size: GridSize): Grid {
  const { shape, width, height, storeys } = size;
  if (latest?.shape === shape && latest.width === width && latest.height === height && latest.storeys === storeys)
    return latest;
  const grid = new Grid(size);
  if (grid.cellCount <= LARGEST_KEPT) latest = grid;
  return grid;
}
