import { DIRECTIONS, firstDirection } from '../grid/directions.ts';
import type { MazeParts } from '../maze/maze.ts';

/** Cells and the links between them: a maze, or a maze's grid with other links. */
export type Network = Pick<MazeParts, 'grid' | 'linkBits'>;

/** A queue as long as the maze would cost a page fault every thousand cells. This one stays in the cache. */
const QUEUE_LENGTH = 4096;

/** Drops what has been taken from a queue, and grows it if it is still half full. */
function movedToFront(queue: Int32Array<ArrayBuffer>, head: number, tail: number): Int32Array<ArrayBuffer> {
  if (2 * (tail - head + DIRECTIONS) <= queue.length) return queue.copyWithin(0, head, tail);
  const longer = new Int32Array(4 * queue.length);
  longer.set(queue.subarray(head, tail));
  return longer;
}

/**
 * A breadth-first search. For each cell it gives the number of cells on a shortest route from the nearest source,
 * so 1 at a source and 0 where the flood did not come. It may stop once it has come to `until`.
 */
export function flood({ grid, linkBits }: Network, sources: readonly number[], until = -1): Int32Array {
  const { kinds, offsets, cellCount } = grid;
  const reach = new Int32Array(cellCount);
  let queue = new Int32Array(Math.min(cellCount, QUEUE_LENGTH) + sources.length + DIRECTIONS);
  let tail = 0;
  for (const source of sources) {
    reach[source] = 1;
    queue[tail++] = source;
  }
  for (let head = 0; head < tail; head++) {
    if (tail + DIRECTIONS > queue.length) {
      queue = movedToFront(queue, head, tail);
      tail -= head;
      head = 0;
    }
    const cell = queue[head];
    if (cell === until) break;
    const further = reach[cell] + 1;
    const at = kinds[cell] * DIRECTIONS;
    for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
      const next = cell + offsets[at + firstDirection(rest)];
      if (reach[next] !== 0) continue;
      reach[next] = further;
      queue[tail++] = next;
    }
  }
  return reach;
}

/** A shortest route from a flooded cell down to its source, both included. */
export function descend({ grid, linkBits }: Network, reach: Int32Array, from: number): number[] {
  const cells = new Array<number>(reach[from]);
  let cell = from;
  cells[0] = from;
  for (let i = 1; i < cells.length; i++) {
    const nearer = reach[cell] - 1;
    let rest = linkBits[cell];
    while (reach[grid.step(cell, firstDirection(rest))] !== nearer) rest &= rest - 1;
    cell = grid.step(cell, firstDirection(rest));
    cells[i] = cell;
  }
  return cells;
}
