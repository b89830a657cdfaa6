import { firstDirection, SET_SIZE, UP } from '../grid/directions.ts';
import type { Network } from './flood.ts';

/**
 * The measure of difficulty: the steps, those retraced included, of a walker that always tries first the
 * unvisited branch pointing most nearly at the goal. It is −1 when there is no way.
 */
export function walkerSteps({ grid, linkBits }: Network, start: number, goal: number): number {
  const target = grid.centre(goal);
  const targetStorey = grid.storeyOf(goal);

  /** Of several directions, the one whose angle to the line from a cell to the goal is least. */
  const mostDirect = (cell: number, directions: number) => {
    const here = grid.centre(cell);
    let best = -1;
    let bestAim = -Infinity;
    for (let rest = directions; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      const there = grid.centre(grid.step(cell, direction));
      const dx = there.x - here.x;
      const dy = there.y - here.y;
      const aim =
        direction >= UP
          ? (direction === UP ? 1 : -1) * (targetStorey - grid.storeyOf(cell))
          : (dx * (target.x - here.x) + dy * (target.y - here.y)) / Math.sqrt(dx * dx + dy * dy);
      if (aim <= bestAim) continue;
      best = direction;
      bestAim = aim;
    }
    return best;
  };

  // For a visited cell, 1 + the direction back.
  const wayBack = new Uint8Array(grid.cellCount);
  wayBack[start] = 1;
  let steps = 0;
  for (let cell = start; cell !== goal; steps++) {
    let untried = 0;
    for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
      if (wayBack[grid.step(cell, firstDirection(rest))] === 0) untried |= rest & -rest;
    }
    if (untried === 0) {
      if (cell === start) return -1;
      cell = grid.step(cell, wayBack[cell] - 1);
      continue;
    }
    const direction = SET_SIZE[untried] === 1 ? firstDirection(untried) : mostDirect(cell, untried);
    wayBack[grid.step(cell, direction)] = 1 + grid.back(cell, direction);
    cell = grid.step(cell, direction);
  }
  return steps;
}
