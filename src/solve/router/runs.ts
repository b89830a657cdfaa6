import type { MazeOrMap } from '../../maze/game-map.ts';
import { OPEN } from '../../maze/maze.ts';
import { doubled } from '../cell-queue.ts';

//    a a a a a a a        A run is an unbroken stretch of open cells in one row. Runs that touch make a graph with a
//    b b # # c c c        loop for each island of wall, and no other: here a-b-d-c. However ragged or wide the ground,
//    d d d d d # #        all else is dead ends, such as e.
//    # e e # # # #

/** Adds one row's stretches to `bounds`, and returns its new end. As a function of its own, it is optimised at once. */
function scanRow(fill: Uint8Array, first: number, width: number, bounds: Int32Array, from: number): number {
  let used = from;
  for (let x = 0; x < width; x++) {
    if (fill[first + x] !== OPEN) continue;
    bounds[used++] = x;
    while (x < width && fill[first + x] === OPEN) x++;
    bounds[used++] = x - 1;
  }
  return used;
}

/** Each row's stretches of open cells, as pairs of a first and a last column, and where each row's begin. */
function scanRows({ fill, width, height }: MazeOrMap) {
  let bounds = new Int32Array(1024 + width);
  let used = 0;
  const firstOfRow = new Int32Array(height + 1);
  for (let y = 0; y < height; y++) {
    while (used + width + 2 > bounds.length) bounds = doubled(bounds);
    used = scanRow(fill, y * width, width, bounds, used);
    firstOfRow[y + 1] = used / 2;
  }
  return { bounds, firstOfRow };
}

/**
 * A map as its runs, numbered in reading order. In a stack of equal runs, all but the top and the bottom count as one,
 * which has the row of its first. So a tall room takes no longer to cross than a low one.
 */
export class Runs {
  count = 0;
  /** Each run's first and last column, and its row. */
  readonly left: Int32Array;
  readonly right: Int32Array;
  readonly row: Int32Array;
  /** Pairs of runs that touch. */
  readonly touching: Int32Array;
  private readonly bounds: Int32Array;
  private readonly firstOfRow: Int32Array;
  private readonly runOfStretch: Int32Array;

  constructor(map: MazeOrMap) {
    const { bounds, firstOfRow } = scanRows(map);
    const stretches = firstOfRow[map.height];
    const [left, right, row, runOf, twinsAbove] = Array.from({ length: 5 }, () => new Int32Array(stretches));
    // Two rows have fewer touching pairs than stretches.
    const touching = new Int32Array(4 * stretches);
    let ends = 0;
    for (let y = 0; y < map.height; y++) {
      const [first, end, belowEnd] = [firstOfRow[y], firstOfRow[y + 1], firstOfRow[Math.min(map.height, y + 2)]];
      for (let at = first, above = firstOfRow[Math.max(0, y - 1)], below = end; at < end; at++) {
        const west = bounds[2 * at];
        const east = bounds[2 * at + 1];
        while (above < first && bounds[2 * above + 1] < west) above++;
        while (below < belowEnd && bounds[2 * below] < west) below++;
        const hasTwinBelow = below < belowEnd && bounds[2 * below] === west && bounds[2 * below + 1] === east;
        if (hasTwinBelow) twinsAbove[below] = twinsAbove[at] + 1;
        if (hasTwinBelow && twinsAbove[at] > 1) {
          runOf[at] = runOf[above];
          continue;
        }
        const run = this.count++;
        runOf[at] = run;
        left[run] = west;
        right[run] = east;
        row[run] = y;
        for (let other = above; other < first && bounds[2 * other] <= east; other++) {
          touching[ends++] = runOf[other];
          touching[ends++] = run;
        }
      }
    }
    this.left = left;
    this.right = right;
    this.row = row;
    this.touching = touching.subarray(0, ends);
    this.bounds = bounds;
    this.firstOfRow = firstOfRow;
    this.runOfStretch = runOf;
  }

  /** The run that holds an open cell. */
  at(x: number, y: number): number {
    const { bounds, firstOfRow } = this;
    let low = firstOfRow[y];
    for (let high = firstOfRow[y + 1] - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (bounds[2 * middle] <= x) low = middle;
      else high = middle - 1;
    }
    return this.runOfStretch[low];
  }
}

/** Runs split into the core, which holds every loop, and the dead ends that hang from it. */
export interface RunTrees {
  /** For a run of a dead end, the next one toward the core. */
  readonly parent: Int32Array;
  /** How many runs lie between a run and the core: 0 in the core. */
  readonly depth: Int32Array;
  /** How many runs of the core each run of the core touches, and 0 for the rest. */
  readonly degree: Int32Array;
  /** The exclusive or of those runs. Given one of two, it yields the other. */
  readonly others: Int32Array;
}

export function pruneRuns({ count, touching }: Runs): RunTrees {
  const [degree, others, pruned, depth] = Array.from({ length: 4 }, () => new Int32Array(count));
  for (let end = 0; end < touching.length; end++) {
    degree[touching[end]]++;
    others[touching[end]] ^= touching[end ^ 1];
  }
  let prunedCount = 0;
  for (let first = 0; first < count; first++) {
    for (let run = first; degree[run] === 1; run = others[run]) {
      degree[run] = 0;
      degree[others[run]]--;
      others[others[run]] ^= run;
      pruned[prunedCount++] = run;
    }
  }
  for (let i = prunedCount - 1; i >= 0; i--) {
    const run = pruned[i];
    depth[run] = depth[others[run]] + 1;
  }
  return { parent: others, depth, degree, others };
}

/** The core as junctions, and the roads of runs between them. Road i has the legs `2 * i` and `2 * i + 1`, one each way. */
export interface RunRoads {
  readonly junctions: number;
  /** The junction that each leg starts from, and its place in `line`. */
  readonly ends: readonly number[];
  readonly places: readonly number[];
  /** Each road's runs in order, with its junctions. */
  readonly line: Int32Array;
  /** For a junction, 1 + its number. For a run inside a road, −1 − the road. Elsewhere 0. */
  readonly labels: Int32Array;
  /** The place in `line` of a run inside a road. */
  readonly position: Int32Array;
}

export function traceRoads({ count, touching }: Runs, { degree, others }: RunTrees): RunRoads {
  const [labels, position] = [new Int32Array(count), new Int32Array(count)];
  const line = new Int32Array(touching.length);
  const [ends, places]: number[][] = [[], []];
  let [junctions, used] = [0, 0];
  const addEnd = (run: number) => {
    labels[run] ||= ++junctions;
    ends.push(labels[run] - 1);
    places.push(used);
    line[used++] = run;
  };
  const trace = (junction: number, first: number) => {
    const road = ends.length / 2;
    addEnd(junction);
    let [before, run] = [junction, first];
    while (degree[run] === 2 && run !== junction) {
      labels[run] = -1 - road;
      position[run] = used;
      line[used++] = run;
      const next = others[run] ^ before;
      before = run;
      run = next;
    }
    addEnd(run);
  };
  for (let end = 0; end < touching.length; end++) {
    const [run, next] = [touching[end], touching[end ^ 1]];
    if (degree[run] > 2 && (degree[next] > 2 ? run < next : degree[next] === 2 && labels[next] === 0)) trace(run, next);
  }
  // What is left are plain rings, which get a junction at their top.
  for (let end = 0; end < touching.length; end += 2) {
    const [run, next] = [touching[end], touching[end + 1]];
    if (degree[run] === 2 && degree[next] === 2 && labels[run] === 0) trace(run, next);
  }
  return { junctions, ends, places, line, labels, position };
}
