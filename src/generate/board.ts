import { DIRECTIONS, NTH_DIRECTION, SET_SIZE } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import { OPEN } from '../maze/maze.ts';
import type { Random } from '../random/random.ts';

/** A maze while it is being carved. */
export class Board {
  readonly grid: Grid;
  readonly random: Random;
  readonly linkBits: Uint8Array;
  readonly fill: Uint8Array;
  /** The cells that are part of the maze. */
  openCount: number;
  /** Pairs of cells in the order of their carving, when that was asked for. */
  readonly log: number[] | undefined;
  private adjacency: Uint8Array | undefined;

  constructor(grid: Grid, random: Random, log: number[] | undefined) {
    this.grid = grid;
    this.random = random;
    this.linkBits = new Uint8Array(grid.cellCount);
    this.fill = new Uint8Array(grid.cellCount);
    this.openCount = grid.cellCount;
    this.log = log;
  }

  /** For each cell, the directions in which it may be carved. Made on first use: row algorithms do without. */
  get touching(): Uint8Array {
    if (!this.adjacency) {
      const { cellCount, cellsPerStorey, lattice } = this.grid;
      this.adjacency = new Uint8Array(cellCount);
      lattice.fillTouching(this.adjacency);
      for (let first = cellsPerStorey; first < cellCount; first += cellsPerStorey) {
        this.adjacency.copyWithin(first, 0, cellsPerStorey);
      }
    }
    return this.adjacency;
  }

  /** Links a cell to its neighbour, and returns the neighbour. */
  carve(cell: number, direction: number): number {
    const { grid, linkBits } = this;
    const at = grid.tableOf(cell) + direction;
    const next = cell + grid.offsets[at];
    linkBits[cell] |= 1 << direction;
    linkBits[next] |= 1 << grid.backs[at];
    this.log?.push(cell, next);
    return next;
  }

  /** One direction of a set that is not empty. */
  anyOf(set: number): number {
    return NTH_DIRECTION[set * DIRECTIONS + (((this.random.bits() >>> 8) * SET_SIZE[set]) >>> 24)];
  }

  /** One cell of the maze. */
  anyCell(): number {
    for (;;) {
      const cell = this.random.below(this.grid.cellCount);
      if (this.fill[cell] === OPEN) return cell;
    }
  }
}
