import { MazeError } from '../src/index.ts';

/** The steps that can be taken from a cell, with their costs, worked out from the public interface alone. */
export function stepsFrom(maze, cell, diagonal) {
  const steps = maze.links(cell).map((next) => [next, 1]);
  if (!diagonal) return steps;
  const { x, y } = maze.pointOf(cell);
  const open = (u, v) => u >= 0 && v >= 0 && u < maze.width && v < maze.height && maze.isOpen(maze.cellAt(u, v));
  for (const u of [x - 1, x + 1]) {
    for (const v of [y - 1, y + 1]) {
      if (open(u, v) && open(u, y) && open(x, v)) steps.push([maze.cellAt(u, v), Math.SQRT2]);
    }
  }
  return steps;
}

/** The cost to every reachable cell, by the plainest search: relax until nothing changes. */
export function referenceCosts(maze, from, diagonal = false) {
  const costs = new Map([[from, 0]]);
  const waiting = [from];
  for (const cell of waiting) {
    for (const [next, cost] of stepsFrom(maze, cell, diagonal)) {
      if (costs.get(cell) + cost >= (costs.get(next) ?? Infinity) - 1e-9) continue;
      costs.set(next, costs.get(cell) + cost);
      waiting.push(next);
    }
  }
  return costs;
}

/** The `MazeError` that a call throws. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
  throw new Error('The call was not refused');
}
