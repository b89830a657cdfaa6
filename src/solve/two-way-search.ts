import { DIRECTIONS, lastDirection } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import { movedToFront, startQueue } from './cell-queue.ts';
import type { Network } from './flood.ts';

// A cell's mark holds the direction back to the end that it was reached from, and which end that is.
const WAY_BACK = 0b1111;
const NO_WAY_BACK = DIRECTIONS;
const GOAL_BIT = 5;
const FROM_START = 1 << 4;
const FROM_GOAL = 1 << GOAL_BIT;

/** The marks of any maze that fits. Fresh memory costs a page fault every few thousand cells, a tenth of a search. */
const KEPT_MARKS = /* @__PURE__ */ new Uint8Array(2 ** 21);

/** The route across the link where the searches met, after they had changed turns so many times. */
function routeAcross(
  { kinds, offsets, lattice }: Grid,
  marks: Uint8Array,
  early: number,
  late: number,
  turns: number,
): number[] {
  const cells = new Array<number>(turns + 2);
  const kindCount = lattice.kinds.length;
  const back = (cell: number) => {
    const kind = kindCount === 1 ? 0 : kinds[cell] * DIRECTIONS;
    return (cell + offsets[kind | (marks[cell] & (DIRECTIONS - 1))]) | 0;
  };
  // Each step waits for the one before it, so retracing both halves in one loop takes no longer than one.
  for (let i = (turns + 1) >> 1, j = i + 1, a = early, b = late; ; i--, j++) {
    cells[i] = a;
    if (j < cells.length) cells[j] = b;
    if (i === 0) return cells;
    a = back(a);
    b = back(b);
  }
}

/**
 * The cells of a shortest route to the nearest goal, or `null` when there is none. Two breadth-first searches share
 * one queue, so they take a step each in turn until they meet. Floors are furnished along its routes, so its choice
 * among equally short ones must not change.
 *
 * The inner loop calls nothing, and its sums end in `| 0`, which spares their overflow checks. That gains a fifth.
 */
export function searchBothWays({ grid, linkBits }: Network, from: number, goals: readonly number[]): number[] | null {
  if (goals.includes(from)) return [from];
  const { kinds, offsets, backs, cellCount } = grid;
  // Squares are all of one kind, and not looking it up gains a tenth.
  const kindCount = grid.lattice.kinds.length;
  const marks = cellCount <= KEPT_MARKS.length ? KEPT_MARKS.fill(0, 0, cellCount) : new Uint8Array(cellCount);
  marks[from] = FROM_START | NO_WAY_BACK;
  for (const goal of goals) marks[goal] = FROM_GOAL | NO_WAY_BACK;
  let turns = 0;
  let queue = startQueue([from].concat(goals), cellCount);
  for (let head = 0, tail = 1 + goals.length; head < tail; tail -= head, head = 0) {
    for (const full = (queue.length - DIRECTIONS) | 0; head < tail && tail <= full; head = (head + 1) | 0) {
      const cell = queue[head];
      const mark = marks[cell];
      const searching = mark & ~WAY_BACK;
      // The goals' turns are the odd ones.
      turns = (turns + ((turns ^ (mark >> GOAL_BIT)) & 1)) | 0;
      const kind = kindCount === 1 ? 0 : kinds[cell] * DIRECTIONS;
      for (let rest = linkBits[cell] & ~(1 << (mark & WAY_BACK)); rest !== 0; ) {
        const direction = lastDirection(rest);
        rest ^= 1 << direction;
        const at = kind | direction;
        const next = (cell + offsets[at]) | 0;
        const found = marks[next];
        if (found === 0) {
          marks[next] = searching | backs[at];
          queue[tail] = next;
          tail = (tail + 1) | 0;
        } else if ((found & searching) === 0) {
          return searching === FROM_START
            ? routeAcross(grid, marks, cell, next, turns)
            : routeAcross(grid, marks, next, cell, turns);
        }
      }
    }
    queue = movedToFront(queue, head, tail);
  }
  return null;
}
