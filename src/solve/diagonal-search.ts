import type { Maze } from '../maze/maze.ts';
import { MinHeap } from './min-heap.ts';
import { diagonalRoute, octile, type Route } from './route.ts';

const SETTLED = 0x80;
const SOURCE = 8;
/** Leaning this little on the estimate breaks ties toward the target, and cannot change which cost is least. */
const TIE_BREAK = 1 + 1e-12;

/**
 * A* on a block map, from the goals back to `from`. Moves 0 to 3 cross a side. Move 4 + s cuts between
 * side s and the next, and is allowed only when both of those are open.
 */
export function searchDiagonally(maze: Maze, from: number, goals: readonly number[]): Route | null {
  const { width, linkBits } = maze;
  const moves = [-width, 1, width, -1, 1 - width, width + 1, width - 1, -width - 1];
  const target = maze.pointOf(from);
  // Costs start at 1, so that 0 means unseen and the array needs no filling.
  const cost = new Float64Array(maze.cellCount);
  const cameBy = new Uint8Array(maze.cellCount);
  const waiting = new MinHeap();
  const offer = (cell: number, total: number, move: number) => {
    if (cost[cell] !== 0 && (cost[cell] <= total || cameBy[cell] & SETTLED)) return;
    cost[cell] = total;
    cameBy[cell] = move;
    waiting.push(cell, total + TIE_BREAK * octile((cell % width) - target.x, ((cell / width) | 0) - target.y));
  };

  for (const goal of goals) offer(goal, 1, SOURCE);
  while (waiting.size > 0 && !(cameBy[from] & SETTLED)) {
    const cell = waiting.pop();
    if (cameBy[cell] & SETTLED) continue;
    cameBy[cell] |= SETTLED;
    for (let side = 0; side < 4; side++) {
      if (!(linkBits[cell] & (1 << side))) continue;
      const next = cell + moves[side];
      offer(next, cost[cell] + 1, side);
      if (linkBits[cell] & linkBits[next] & (1 << ((side + 1) & 3))) {
        offer(cell + moves[4 + side], cost[cell] + Math.SQRT2, 4 + side);
      }
    }
  }
  if (cost[from] === 0) return null;

  const cells = [from];
  let diagonals = 0;
  for (let cell = from; cameBy[cell] !== (SOURCE | SETTLED); ) {
    const move = cameBy[cell] & ~SETTLED;
    diagonals += move >> 2;
    cell -= moves[move];
    cells.push(cell);
  }
  return diagonalRoute(cells, diagonals);
}
