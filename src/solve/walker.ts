import { firstDirection } from '../grid/directions.ts';
import type { Network } from './flood.ts';

/**
 * The measure of difficulty: the steps, those retraced included, of a walker that always tries first the
 * unvisited branch pointing most nearly at the goal. It is −1 when there is no way.
 */
export function walkerSteps({ grid, linkBits }: Network, start: number, goal: number): number {
  const target = grid.centre(goal);
  const targetStorey = grid.storeyOf(goal);

  /** The cosine of the angle between a step and the line to the goal, times that line's length. */
  const aim = (cell: number, next: number) => {
    const climb = grid.storeyOf(next) - grid.storeyOf(cell);
    if (climb !== 0) return climb * (targetStorey - grid.storeyOf(cell));
    const here = grid.centre(cell);
    const there = grid.centre(next);
    const dx = there.x - here.x;
    const dy = there.y - here.y;
    return (dx * (target.x - here.x) + dy * (target.y - here.y)) / Math.sqrt(dx * dx + dy * dy);
  };

  // For a visited cell, 1 + the direction back.
  const wayBack = new Uint8Array(grid.cellCount);
  wayBack[start] = 1;
  let steps = 0;
  for (let cell = start; cell !== goal; steps++) {
    let best = -1;
    for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      const next = grid.step(cell, direction);
      if (wayBack[next] === 0 && (best < 0 || aim(cell, next) > aim(cell, grid.step(cell, best)))) best = direction;
    }
    if (best >= 0) wayBack[grid.step(cell, best)] = 1 + grid.back(cell, best);
    else if (cell === start) return -1;
    cell = grid.step(cell, best >= 0 ? best : wayBack[cell] - 1);
  }
  return steps;
}
