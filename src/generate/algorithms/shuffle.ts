import { MinHeap } from '../../solve/min-heap.ts';
import type { Board } from '../board.ts';
import { Growth } from '../growth.ts';

/**
 * Puts the rooms in random order and goes through them again and again, opening each one that has an open neighbour.
 *
 * Rescanning would take more than linear time. So a room's place in the order is a fraction, the time is the
 * passes made plus that fraction, and a room that gains an open neighbour is booked for its next turn.
 */
export function shuffle(board: Board): void {
  const booked = new MinHeap();
  let now = 0;
  const book = (room: number) => {
    const turn = Math.floor(now) + board.random.fraction();
    booked.push(room, turn > now ? turn : turn + 1);
  };
  const first = board.anyCell();
  const tree = new Growth(board, first);
  tree.newFrontier(first, book);
  while (booked.size > 0) {
    now = booked.leastKey;
    const room = booked.pop();
    tree.attach(room);
    tree.newFrontier(room, book);
  }
}
