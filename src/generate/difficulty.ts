import { OPEN, type Opening } from '../maze/maze.ts';
import { walkerSteps } from '../solve/walker.ts';
import type { Board } from './board.ts';
import { defaultEnds, type Ends, endsAt } from './ends.ts';

const TRIALS = 25;
/** By difficulty, the place of the chosen trial when they are sorted from easiest to hardest. */
const PLACES = [0, 5, 12, 19, 24];

/** One outer side for each ground cell on the maze's outline. The holes of a mask are not outside. */
function outline({ grid, fill }: Board): Opening[] {
  const touching = new Uint8Array(grid.cellsPerStorey);
  grid.lattice.fillTouching(touching);
  const found = new Map<number, number>();
  const seen = new Uint8Array(grid.cellsPerStorey);
  const outside: number[] = [];
  const reach = (cell: number, side: number) => {
    if (seen[cell]) return;
    seen[cell] = 1;
    if (fill[cell] === OPEN) found.set(cell, side);
    else outside.push(cell);
  };
  for (let cell = 0; cell < grid.cellsPerStorey; cell++) {
    const bare = ~touching[cell] & ((1 << grid.sideCount(cell)) - 1);
    if (bare !== 0) reach(cell, 31 - Math.clz32(bare));
  }
  for (let cell = outside.pop(); cell !== undefined; cell = outside.pop()) {
    for (let side = 0; side < grid.sideCount(cell); side++) {
      if (touching[cell] & (1 << side)) reach(grid.step(cell, side), grid.back(cell, side));
    }
  }
  return Array.from(found, ([cell, side]) => ({ cell, side }));
}

/** Tries pairs of ends on the outline, at least half the maze's width apart, and keeps one as hard as was asked. */
export function endsByDifficulty(board: Board, difficulty: number): Ends {
  const { grid, random } = board;
  const places = outline(board).map((opening) => ({ opening, ...grid.centre(opening.cell) }));
  const west = places.reduce((a, b) => (b.x < a.x ? b : a));
  const east = places.reduce((a, b) => (b.x > a.x ? b : a));
  const xs = [west, east].flatMap(({ opening }) => grid.corners(opening.cell).map(({ x }) => x));
  const half = (Math.max(...xs) - Math.min(...xs)) / 2;
  const climb = grid.cellCount - grid.cellsPerStorey;
  const trials: { ends: Ends; steps: number }[] = [];
  for (let tries = 0; trials.length < TRIALS && tries < 8 * TRIALS; tries++) {
    const from = random.pick(places);
    const far = places.filter(({ x, y }) => (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y) >= half * half);
    if (far.length === 0) continue;
    const { cell, side } = random.pick(far).opening;
    const ends = endsAt(from.opening, { cell: cell + climb, side });
    trials.push({ ends, steps: walkerSteps(board, ends.start, cell + climb) });
  }
  if (trials.length === 0) return defaultEnds(board);
  trials.sort((a, b) => a.steps - b.steps);
  return trials[Math.round((PLACES[difficulty - 1] * (trials.length - 1)) / (TRIALS - 1))].ends;
}
