import { DIRECTIONS, firstDirection } from '../grid/directions.ts';
import type { MazeParts } from '../maze/maze.ts';
import { movedToFront, startQueue } from './cell-queue.ts';

/** Cells and the links between them: a maze, or a maze's grid with other links. */
export type Network = Pick<MazeParts, 'grid' | 'linkBits'>;

/**
 * A breadth-first search. For each cell it gives the number of cells on a shortest route from the nearest source,
 * so 1 at a source and 0 where the flood did not come.
 */
export function flood({ grid, linkBits }: Network, sources: readonly number[]): Int32Array {
  const { kinds, offsets, cellCount } = grid;
  // Squares are all of one kind. Not looking it up spares a large maze a miss of the cache at each cell.
  const oneKind = grid.lattice.kinds.length === 1;
  const reach = new Int32Array(cellCount);
  let queue = startQueue(sources, cellCount);
  let tail = sources.length;
  for (const source of sources) reach[source] = 1;
  for (let head = 0; head < tail; head++) {
    if (tail + DIRECTIONS > queue.length) {
      queue = movedToFront(queue, head, tail);
      tail -= head;
      head = 0;
    }
    const cell = queue[head];
    const further = reach[cell] + 1;
    const at = oneKind ? 0 : kinds[cell] * DIRECTIONS;
    for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
      const next = cell + offsets[at + firstDirection(rest)];
      if (reach[next] !== 0) continue;
      reach[next] = further;
      queue[tail++] = next;
    }
  }
  return reach;
}
