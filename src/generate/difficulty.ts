import { lastDirection } from '../grid/directions.ts';
import { OPEN } from '../maze/maze.ts';
import { walkerSteps } from '../solve/walker.ts';
import type { Board } from './board.ts';
import { defaultEnds, type Ends, endsAt } from './ends.ts';

const TRIALS = 25;
/** By difficulty, the place of the chosen trial when they are sorted from easiest to hardest. */
const PLACES = [0, 5, 12, 19, 24];

/** The ground cells on a maze's outline, in arrays because a long thin maze has millions. */
interface Outline {
  readonly cells: number[];
  /** For each cell of the ground storey, an outer side. */
  readonly sides: Uint8Array;
}

/** The holes of a mask are not outside. */
function outline({ grid, fill }: Board): Outline {
  const touching = new Uint8Array(grid.cellsPerStorey);
  grid.lattice.fillTouching(touching);
  const cells: number[] = [];
  const sides = new Uint8Array(grid.cellsPerStorey);
  const seen = new Uint8Array(grid.cellsPerStorey);
  const outside: number[] = [];
  const reach = (cell: number, side: number) => {
    if (seen[cell]) return;
    seen[cell] = 1;
    sides[cell] = side;
    (fill[cell] === OPEN ? cells : outside).push(cell);
  };
  for (let cell = 0; cell < grid.cellsPerStorey; cell++) {
    const bare = ~touching[cell] & ((1 << grid.sideCount(cell)) - 1);
    if (bare !== 0 && !grid.isCrossing(cell)) reach(cell, lastDirection(bare));
  }
  for (let cell = outside.pop(); cell !== undefined; cell = outside.pop()) {
    for (let side = 0; side < grid.sideCount(cell); side++) {
      if (touching[cell] & (1 << side)) reach(grid.step(cell, side), grid.back(cell, side));
    }
  }
  return { cells, sides };
}

/** Tries pairs of ends on the outline, at least half the maze's width apart, and keeps one as hard as was asked. */
export function endsByDifficulty(board: Board, difficulty: number): Ends {
  const { grid, random } = board;
  const { cells, sides } = outline(board);
  const xs = new Float64Array(cells.length);
  const ys = new Float64Array(cells.length);
  let [west, east] = [0, 0];
  for (let i = 0; i < cells.length; i++) {
    const { x, y } = grid.centre(cells[i]);
    xs[i] = x;
    ys[i] = y;
    if (x < xs[west]) west = i;
    if (x > xs[east]) east = i;
  }
  const reach = [west, east].flatMap((i) => grid.corners(cells[i]).map(({ x }) => x));
  const half = (Math.max(...reach) - Math.min(...reach)) / 2;
  const far = new Int32Array(cells.length);
  /** Fills `far` with the cells that are far enough from one, and counts them. */
  const findFarFrom = (x: number, y: number) => {
    let count = 0;
    for (let i = 0; i < cells.length; i++) {
      if ((xs[i] - x) * (xs[i] - x) + (ys[i] - y) * (ys[i] - y) >= half * half) far[count++] = cells[i];
    }
    return count;
  };

  const climb = grid.cellCount - grid.cellsPerStorey;
  const trials: { ends: Ends; steps: number }[] = [];
  for (let tries = 0; trials.length < TRIALS && tries < 8 * TRIALS; tries++) {
    const from = random.below(cells.length);
    const count = findFarFrom(xs[from], ys[from]);
    if (count === 0) continue;
    const [start, goal] = [cells[from], far[random.below(count)]];
    const ends = endsAt({ cell: start, side: sides[start] }, { cell: goal + climb, side: sides[goal] });
    trials.push({ ends, steps: walkerSteps(board, start, goal + climb) });
  }
  if (trials.length === 0) return defaultEnds(board);
  trials.sort((a, b) => a.steps - b.steps);
  return trials[Math.round((PLACES[difficulty - 1] * (trials.length - 1)) / (TRIALS - 1))].ends;
}
