import { firstDirection } from '../grid/directions.ts';
import type { MazeParts } from './maze.ts';

/** A copy of a maze's links that can be changed. Searches take it as they take a maze. */
export class Links implements Pick<MazeParts, 'grid' | 'linkBits'> {
  readonly grid: MazeParts['grid'];
  readonly linkBits: Uint8Array;

  constructor({ grid, linkBits }: Pick<MazeParts, 'grid' | 'linkBits'>) {
    this.grid = grid;
    this.linkBits = linkBits.slice();
  }

  /** Links a cell with its neighbour in a direction. */
  add(cell: number, direction: number): void {
    const { grid, linkBits } = this;
    linkBits[cell] |= 1 << direction;
    linkBits[grid.step(cell, direction)] |= 1 << grid.back(cell, direction);
  }

  /** Removes every link of a cell. */
  isolate(cell: number): void {
    const { grid, linkBits } = this;
    for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      linkBits[grid.step(cell, direction)] &= ~(1 << grid.back(cell, direction));
    }
    linkBits[cell] = 0;
  }
}
