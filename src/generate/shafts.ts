import { DOWN, UP } from '../grid/directions.ts';
import { OPEN } from '../maze/maze.ts';
import type { Board } from './board.ts';

/** Lets a share of each storey's cells, and at least one, touch the storey above. */
export function placeShafts({ grid, fill, touching, random, openCount }: Board, share: number): void {
  const { cellsPerStorey, storeys } = grid;
  for (let storey = 0; storey < storeys - 1; storey++) {
    let unseen = openCount / storeys;
    let wanted = Math.max(1, Math.round(share * unseen));
    for (let cell = storey * cellsPerStorey; wanted > 0; cell++) {
      if (fill[cell] !== OPEN || random.below(unseen--) >= wanted) continue;
      touching[cell] |= 1 << UP;
      touching[cell + cellsPerStorey] |= 1 << DOWN;
      wanted--;
    }
  }
}
