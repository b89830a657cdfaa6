import { DIRECTIONS, lastDirection } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import { movedToFront, startQueue } from './cell-queue.ts';
import type { Network } from './flood.ts';
import { isFlat } from './moves.ts';

// Two breadth-first searches, from the start and from the goals, share one queue. So they take turns, each going one
// step further a turn, until one meets a cell that the other has marked:
//
//    turn    0   2   4   3   1        Every turn adds one cell to the route, so the count of turns
//            S ← · ← a = b → G        gives its length. The arrows are the ways back that marks hold.
//
// A mark is one byte. It is 0 until the cell is reached, and then says by which search, and the direction back.
const WAY_BACK = 0b1111;
/** The way back from an end itself. It is no direction. */
const NO_WAY_BACK = DIRECTIONS;
const FROM_START = 1 << 4;
const FROM_GOAL = 1 << 5;

const searchOf = (mark: number) => mark & ~WAY_BACK;
/** A cell's links, less the one that it was reached by. */
const waysOnward = (links: number, mark: number) => links & ~(1 << (mark & WAY_BACK));
/** The turn in which a cell is taken from the queue. The goals have the odd turns, so it moves on when the search changes. */
const turnOf = (mark: number, turnBefore: number) => (turnBefore + ((turnBefore ^ (mark >> 5)) & 1)) | 0;

/**
 * Blank marks for any maze that fits, and for each larger grid its own. Fresh memory costs a page fault every few
 * thousand cells, a tenth of a search.
 */
const SCRATCH_MARKS = /* @__PURE__ */ new Uint8Array(2 ** 21);
const largeMarks = new WeakMap<Grid, Uint8Array>();

function blankMarks(grid: Grid): Uint8Array {
  if (grid.cellCount <= SCRATCH_MARKS.length) return SCRATCH_MARKS;
  const marks = largeMarks.get(grid) ?? new Uint8Array(grid.cellCount);
  largeMarks.set(grid, marks);
  return marks;
}

/** Blanks the marks again. On flat squares only the rows within some steps of the ends can have any. */
function clearMarks(grid: Grid, marks: Uint8Array, ends: readonly number[], steps: number): void {
  const reach = isFlat(grid) ? steps * grid.width : Infinity;
  if (2 * reach * ends.length >= grid.cellCount) marks.fill(0, 0, grid.cellCount);
  else for (const end of ends) marks.fill(0, Math.max(0, end - reach), end + reach + 1);
}

/** The route through two linked cells, one marked from the start and one from a goal, which met in some turn. */
function retrace(grid: Grid, marks: Uint8Array, startSide: number, goalSide: number, turn: number): number[] {
  const { kinds, offsets } = grid;
  const kindCount = grid.lattice.kinds.length;
  const stepBack = (cell: number) => {
    const kind = kindCount === 1 ? 0 : kinds[cell] * DIRECTIONS;
    return (cell + offsets[kind | (marks[cell] & (DIRECTIONS - 1))]) | 0;
  };
  const cells = new Array<number>(turn + 2);
  // The route is filled outward from its middle. Each step waits for the one before it, so taking both halves in one
  // loop is as quick as taking one.
  for (let i = (turn + 1) >> 1, j = i + 1, towardStart = startSide, towardGoal = goalSide; ; i--, j++) {
    cells[i] = towardStart;
    if (j < cells.length) cells[j] = towardGoal;
    if (i === 0) return cells;
    towardStart = stepBack(towardStart);
    towardGoal = stepBack(towardGoal);
  }
}

/**
 * The cells of a shortest route to the nearest goal, or `null` when there is none. Floors are furnished along its
 * routes, so its choice among equally short ones must not change.
 */
export function searchBothWays(network: Network, from: number, goals: readonly number[]): number[] | null {
  if (goals.includes(from)) return [from];
  const marks = blankMarks(network.grid);
  const cells = meet(network, marks, from, goals);
  clearMarks(network.grid, marks, [from, ...goals], cells ? (cells.length >> 1) + 1 : Infinity);
  return cells;
}

/** Sums end in `| 0`, which spares their overflow checks, and the queue grows outside the inner loops. That gains a fifth. */
function meet({ grid, linkBits }: Network, marks: Uint8Array, from: number, goals: readonly number[]): number[] | null {
  const { kinds, offsets, backs, cellCount } = grid;
  // Squares are all of one kind, and not looking it up gains a tenth.
  const kindCount = grid.lattice.kinds.length;
  marks[from] = FROM_START | NO_WAY_BACK;
  for (const goal of goals) marks[goal] = FROM_GOAL | NO_WAY_BACK;

  let queue = startQueue([from].concat(goals), cellCount);
  let head = 0;
  let tail = 1 + goals.length;
  let turn = 0;
  while (head < tail) {
    const nearlyFull = (queue.length - DIRECTIONS) | 0;
    for (; head < tail && tail <= nearlyFull; head = (head + 1) | 0) {
      const cell = queue[head];
      const mark = marks[cell];
      const search = searchOf(mark);
      turn = turnOf(mark, turn);
      const kind = kindCount === 1 ? 0 : kinds[cell] * DIRECTIONS;
      for (let ways = waysOnward(linkBits[cell], mark); ways !== 0; ) {
        const direction = lastDirection(ways);
        ways ^= 1 << direction;
        const next = (cell + offsets[kind | direction]) | 0;
        const nextMark = marks[next];
        if (nextMark === 0) {
          marks[next] = search | backs[kind | direction];
          queue[tail] = next;
          tail = (tail + 1) | 0;
        } else if ((nextMark & search) === 0) {
          return search === FROM_START
            ? retrace(grid, marks, cell, next, turn)
            : retrace(grid, marks, next, cell, turn);
        }
      }
    }
    queue = movedToFront(queue, head, tail);
    tail -= head;
    head = 0;
  }
  return null;
}
