import { firstDirection, SET_SIZE } from '../../grid/directions.ts';
import type { MazeOrMap } from '../../maze/game-map.ts';

/**
 * A maze split into its core, which holds every loop, and the dead-end branches that hang from it.
 * The core of a perfect maze is one cell.
 *
 * Each branch is cut into heavy paths, which always follow the child with most cells beyond it. A route crosses
 * few of them, and each lies in one stretch of `line`, so a route is a few stretches to copy.
 */
export interface Branches {
  /** The links that remain when dead ends are pruned again and again. */
  readonly coreLinks: Uint8Array;
  /** For a cell of a branch, the next one toward the core. */
  readonly parent: Int32Array;
  /** The end of a cell's heavy path that is nearest to the core. A core cell is its own. */
  readonly top: Int32Array;
  /** How many heavy paths lie between a cell and the core, its own included: 0 in the core. */
  readonly level: Uint8Array;
  /** Cells in runs. The branches come first, and the rest is free for the core's corridors. */
  readonly line: Int32Array;
  readonly used: number;
  /** Where each cell is in `line`. */
  readonly position: Int32Array;
}

/** Prunes a maze's dead ends and lays them out in heavy paths. */
export function findBranches({ grid, linkBits, cellCount }: MazeOrMap): Branches {
  const coreLinks = linkBits.slice();
  const parent = new Int32Array(cellCount);
  const beyond = new Int32Array(cellCount);
  // 1 + a cell's child with most cells beyond it.
  const heavy = new Int32Array(cellCount);
  const pruned = new Int32Array(cellCount);
  let count = 0;
  for (let first = 0; first < cellCount; first++) {
    for (let cell = first; SET_SIZE[coreLinks[cell]] === 1; ) {
      const direction = firstDirection(coreLinks[cell]);
      const next = grid.step(cell, direction);
      coreLinks[cell] = 0;
      coreLinks[next] &= ~(1 << grid.back(cell, direction));
      parent[cell] = next;
      beyond[next] += beyond[cell] + 1;
      if (heavy[next] === 0 || beyond[cell] > beyond[heavy[next] - 1]) heavy[next] = cell + 1;
      pruned[count++] = cell;
      cell = next;
    }
  }

  let coreEnds = 0;
  const top = new Int32Array(cellCount);
  for (let cell = 0; cell < cellCount; cell++) {
    top[cell] = cell;
    coreEnds += SET_SIZE[coreLinks[cell]];
  }
  const level = new Uint8Array(cellCount);
  const line = new Int32Array(cellCount + coreEnds);
  const position = new Int32Array(cellCount);
  let used = 0;
  // Parents were pruned after their children, so going backwards meets each heavy path at its top.
  for (let i = count - 1; i >= 0; i--) {
    const head = pruned[i];
    if (level[head] > 0) continue;
    for (let cell = head; cell >= 0; cell = heavy[cell] - 1) {
      top[cell] = head;
      level[cell] = level[parent[head]] + 1;
      position[cell] = used;
      line[used++] = cell;
    }
  }
  return { coreLinks, parent, top, level, line, used, position };
}
