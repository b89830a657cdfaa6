import { firstDirection } from '../grid/directions.ts';
import type { Board } from './board.ts';

/** A tree that grows outward from one cell. Each cell knows which of its neighbours are still outside it. */
export class Growth {
  /** For each cell, the directions of its neighbours that are not in the tree. */
  readonly outside: Uint8Array;
  private readonly board: Board;
  private readonly touching: Uint8Array;

  constructor(board: Board, root: number) {
    this.board = board;
    this.touching = board.touching;
    this.outside = this.touching.slice();
    this.enter(root);
  }

  private enter(cell: number): void {
    const { outside } = this;
    const { offsets, backs } = this.board.grid;
    const kind = this.board.grid.tableOf(cell);
    for (let rest = this.touching[cell]; rest; rest &= rest - 1) {
      const at = kind + firstDirection(rest);
      outside[cell + offsets[at]] &= ~(1 << backs[at]);
    }
  }

  /** The directions of a cell's neighbours that are in the tree. */
  inside(cell: number): number {
    return this.touching[cell] & ~this.outside[cell];
  }

  /** Carves from a cell of the tree to a random neighbour outside it, and returns that neighbour. */
  extend(cell: number): number {
    const next = this.board.carve(cell, this.board.anyOf(this.outside[cell]));
    this.enter(next);
    return next;
  }

  /** Brings a cell into the tree, through a random neighbour that is in it already. */
  attach(cell: number): void {
    const { board } = this;
    const direction = board.anyOf(this.inside(cell));
    board.carve(board.grid.step(cell, direction), board.grid.back(cell, direction));
    this.enter(cell);
  }

  /** Calls `found` with each cell that touches the tree for the first time now that `cell` is in it. */
  newFrontier(cell: number, found: (next: number) => void): void {
    for (let rest = this.outside[cell]; rest; rest &= rest - 1) {
      const next = this.board.grid.step(cell, firstDirection(rest));
      const inside = this.inside(next);
      if ((inside & (inside - 1)) === 0) found(next);
    }
  }
}
