import { DIRECTIONS } from '../grid/directions.ts';

/** A queue as long as the maze would cost a page fault every thousand cells. This one stays in the cache. */
const USUAL_LENGTH = 4096;

/** The queue of a breadth-first search, holding its first cells. Searches keep its head and tail themselves. */
export function startQueue(cells: readonly number[], cellCount: number): Int32Array<ArrayBuffer> {
  const queue = new Int32Array(Math.min(cellCount >> 2, USUAL_LENGTH) + cells.length + DIRECTIONS);
  queue.set(cells);
  return queue;
}

/** Drops what has been taken from a queue, and grows it if it is still half full. */
export function movedToFront(queue: Int32Array<ArrayBuffer>, head: number, tail: number): Int32Array<ArrayBuffer> {
  if (2 * (tail - head + DIRECTIONS) <= queue.length) return queue.copyWithin(0, head, tail);
  const longer = new Int32Array(4 * queue.length);
  longer.set(queue.subarray(head, tail));
  return longer;
}

/** A copy of a list with twice the room. */
export function doubled(list: Int32Array): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(2 * list.length);
  longer.set(list);
  return longer;
}
