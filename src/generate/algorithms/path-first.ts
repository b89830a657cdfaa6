import { EAST, firstDirection, NORTH, SET_SIZE, SOUTH, WEST } from '../../grid/directions.ts';
import { BLOCK, OPEN } from '../../maze/maze.ts';
import { between } from '../../random/between.ts';
import type { Board } from '../board.ts';
import type { Ends } from '../ends.ts';
import type { Plan } from '../plan.ts';

const SHORTEST_LEG = 2;
const DEFAULT_DIFFICULTY = 3;
/** By difficulty, the shortest and longest eastward leg as shares of the width. */
const EASTWARD_LEGS = [
  [0.4, 0.7],
  [0.2, 0.45],
  [0.1, 0.3],
  [0.05, 0.17],
  [0, 0],
];
/** By difficulty, the longest northward or southward leg as a share of the height. */
const SIDEWAYS_LEGS = [0.5, 0.48, 0.45, 0.42, 0.4];

/** Opens a block, linked to the open blocks in the given directions. */
function open(board: Board, block: number, neighbors: number): void {
  board.fill[block] = OPEN;
  for (let rest = neighbors; rest; rest &= rest - 1) {
    const side = firstDirection(rest);
    board.carve(board.grid.step(block, side), board.grid.back(block, side));
  }
}

/** The sides of an inner block that have an open block beyond. */
function openSides({ grid, fill }: Board, block: number): number {
  let sides = 0;
  for (let side = 0; side < 4; side++) sides |= +(fill[grid.step(block, side)] === OPEN) << side;
  return sides;
}

/** Whether a block is closed and not part of the side walls or the first and last columns. */
function mayOpen({ grid: { width, cellCount }, fill }: Board, block: number): boolean {
  if (block < width || block >= cellCount - width || fill[block] === OPEN) return false;
  const x = block % width;
  return x > 0 && x < width - 1;
}

/** Lays the solution from the west edge to the east, and returns its blocks. */
function laySolution(board: Board, difficulty: number): number[] {
  const { random, grid } = board;
  const rows = grid.height - 2;
  const leg = (share: number, of: number) => Math.max(SHORTEST_LEG, Math.round(share * of));
  const [shortest, longest] = EASTWARD_LEGS[difficulty - 1].map((share) => leg(share, grid.width));
  let x = 0;
  let y = between(random, 1, rows);
  const path = [grid.cellAt(x, y)];
  open(board, path[0], 0);
  const walk = (side: number, length: number) => {
    for (let i = 0; i < length; i++) {
      const block = board.carve(path[path.length - 1], side);
      open(board, block, 0);
      path.push(block);
    }
  };
  for (;;) {
    const left = grid.width - 1 - x;
    const east = Math.min(
      between(random, shortest, longest),
      Math.max(SHORTEST_LEG, left - (x === 0 ? SHORTEST_LEG : 0)),
    );
    if (left - east < SHORTEST_LEG) {
      walk(EAST, left);
      return path;
    }
    walk(EAST, east);
    x += east;
    const north = random.below(rows - 1) < y - 1 ? y > SHORTEST_LEG : rows - y < SHORTEST_LEG;
    const room = north ? y - 1 : rows - y;
    if (room < SHORTEST_LEG) continue;
    const length = between(random, SHORTEST_LEG, Math.min(room, leg(SIDEWAYS_LEGS[difficulty - 1], rows)));
    walk(north ? NORTH : SOUTH, length);
    y += north ? -length : length;
  }
}

/** Opens blocks that have exactly one open neighbour until none is left, so that no second route can form. */
function growFalsePaths(board: Board, solution: number[]): void {
  const { random, grid } = board;
  const waiting: number[] = [];
  const offerAround = (block: number) => {
    const turn = random.bits();
    for (let i = 0; i < 4; i++) {
      const next = grid.step(block, (i + turn) & 3);
      if (mayOpen(board, next)) waiting.push(next);
    }
  };
  for (const block of random.shuffle(solution.slice())) offerAround(block);
  while (waiting.length > 0) {
    // Mostly the newest, so that a false path runs far enough to be believed.
    const index = random.chance(0.1) ? random.below(waiting.length) : waiting.length - 1;
    const block = waiting[index];
    waiting[index] = waiting[waiting.length - 1];
    waiting.pop();
    const sides = openSides(board, block);
    if (board.fill[block] === OPEN || SET_SIZE[sides] !== 1) continue;
    open(board, block, sides);
    offerAround(block);
  }
}

/** Breaks a dead end through to another passage, where a single block parts them. */
export function breakThroughBlock(board: Board, deadEnd: number): void {
  let choices = 0;
  for (let side = 0; side < 4; side++) {
    const block = board.grid.step(deadEnd, side);
    if (mayOpen(board, block) && SET_SIZE[openSides(board, block)] > 1) choices |= 1 << side;
  }
  if (choices === 0) return;
  const block = board.grid.step(deadEnd, board.anyOf(choices));
  open(board, block, openSides(board, block));
}

/** Lays the solution first, in legs that are shorter at higher difficulty, then fills the rest with false paths. */
export function pathFirst(board: Board, { difficulty = DEFAULT_DIFFICULTY }: Plan): Ends {
  board.fill.fill(BLOCK);
  const solution = laySolution(board, difficulty);
  growFalsePaths(board, solution);
  const start = solution[0];
  const goal = solution[solution.length - 1];
  return {
    start,
    goals: [goal],
    openings: [
      { cell: start, side: WEST },
      { cell: goal, side: EAST },
    ],
  };
}
