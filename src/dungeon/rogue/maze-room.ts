import { CORRIDOR, ROCK } from '../../maze/layers.ts';
import { OPEN } from '../../maze/maze.ts';
import { UNNUMBERED } from '../../maze/passages.ts';
import type { RogueDraft } from './draft.ts';

export const MAZE_WIDTH = 25;
export const MAZE_HEIGHT = 7;

/** Nodes are every second square. They are numbered in rows. */
const COLUMNS = (MAZE_WIDTH + 1) / 2;
const NODES = (COLUMNS * (MAZE_HEIGHT + 1)) / 2;
/** Each node's neighbours in Rogue's order: up, down, left, right. */
const NEIGHBORS = Array.from({ length: NODES }, (_, node) => {
  const beside = [node - 1, node + 1].filter((next) => Math.floor(next / COLUMNS) === Math.floor(node / COLUMNS));
  return [node - COLUMNS, node + COLUMNS, ...beside].filter((next) => next >= 0 && next < NODES);
});

const WAITING = 1;
const OPENED = 2;

/** Fills a slot with a maze (Prim's algorithm, with Rogue's draws) and gives it one loop. */
export function carveMazeRoom({ random, tiles, fill, numbers, width, exact }: RogueDraft, corner: number): void {
  const open = (square: number) => {
    tiles[square] = CORRIDOR;
    fill[square] = OPEN;
    if (!exact) numbers[square] = UNNUMBERED;
  };
  const squareOf = (node: number) => corner + 2 * (((node / COLUMNS) | 0) * width + (node % COLUMNS));
  const states = new Uint8Array(NODES);
  const waiting: number[] = [];
  const joined = [0, 0, 0, 0];

  for (let node = 0; ; ) {
    open(squareOf(node));
    states[node] = OPENED;
    let count = 0;
    for (const next of NEIGHBORS[node]) {
      if (states[next] === OPENED) joined[count++] = next;
      else if (states[next] !== WAITING) {
        states[next] = WAITING;
        waiting.push(next);
      }
    }
    if (count > 0) open((squareOf(node) + squareOf(joined[random.below(count)])) / 2);
    if (waiting.length === 0) break;
    const index = random.below(waiting.length);
    node = waiting[index];
    waiting[index] = waiting[waiting.length - 1];
    waiting.pop();
  }

  for (;;) {
    const x = 1 + random.below(MAZE_WIDTH - 2);
    const square = corner + (1 + random.below(MAZE_HEIGHT - 2)) * width + x;
    const across = tiles[square - 1];
    const down = tiles[square - width];
    const straight = across === tiles[square + 1] && down === tiles[square + width];
    // The original also accepts a square with no open neighbour, which nobody can reach.
    if (tiles[square] === ROCK && straight && (exact || across !== ROCK || down !== ROCK)) {
      open(square);
      return;
    }
  }
}
