import { doubled } from '../cell-queue.ts';
import { CostQueue } from '../cost-queue.ts';
import { DisjointSets } from '../disjoint-sets.ts';
import { placeLandmarks } from './landmarks.ts';
import type { RunRoads, Runs } from './runs.ts';

// Along any chain of runs, the shortest way keeps its column until the next run forces it aside. So a whole road acts
// on a column as one funnel: it pulls the column within `low` and `high`, and then shifts it and adds a cost, by amounts
// that are the same for all. The search goes from junction to junction, with a column.

/** A way to a node, which in the graph is a junction and elsewhere a run: its place there, and its cost. */
export interface Arrival {
  readonly node: number;
  readonly x: number;
  readonly y: number;
  readonly cost: number;
}

/** A way through the graph, with the indexes of the arrivals that it starts from and ends at. */
export interface Journey {
  readonly on: number;
  /** From the last to the first. */
  readonly legs: number[];
  readonly off: number;
}

const LANDMARKS = 16;
/** A query uses the few landmarks that say most about its own ends. */
const CHOSEN = 4;
const FAR = 2 ** 29;

// The fields of a slot, which is one leg out of a junction.
const [TARGET, LOW, HIGH, SHIFT, TOLL, LEG, SLOT] = [0, 1, 2, 3, 4, 5, 6];
// The fields of a visit. A junction may have several, where neither is reached as cheaply by walking from the other.
const [JUNCTION, X, COST, ESTIMATE, BEFORE, BY, SIBLING, BEATEN, VISIT] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** The junctions of a map's runs, prepared for many searches. */
export class RunGraph {
  private readonly firstSlot: Int32Array;
  private readonly slots: Int32Array;
  private readonly regions: DisjointSets;
  /**
   * Four numbers for each junction and landmark. The distance at column x is at least `max(a − x, b + x)` by the first
   * two, and at most that by the other two.
   */
  private readonly bounds: Int32Array;

  // Scratch space of the latest search. Visit 0 stands for none.
  private visits = new Int32Array(64 * VISIT);
  private visitsEnd = VISIT;
  private readonly lastVisit: Int32Array;
  private readonly queue = new CostQueue();
  /** For each chosen landmark: its place in a junction's bounds, and the least and most distance of the target. */
  private readonly chosen = new Int32Array(3 * LANDMARKS);
  private chosenEnd = 0;
  private readonly scores = new Int32Array(LANDMARKS);
  private readonly rows: Int32Array;
  private targetX = 0;
  private targetY = 0;

  constructor({ left, right, row }: Runs, { junctions, ends, places, line }: RunRoads) {
    this.firstSlot = new Int32Array(junctions + 1);
    this.slots = new Int32Array(SLOT * ends.length);
    this.regions = new DisjointSets(junctions);
    this.rows = new Int32Array(junctions);
    this.lastVisit = new Int32Array(junctions);
    this.bounds = new Int32Array(4 * LANDMARKS * junctions);
    const columns = new Int32Array(junctions);
    for (const junction of ends) this.firstSlot[junction] += SLOT;
    for (let junction = 0; junction < junctions; junction++) this.firstSlot[junction + 1] += this.firstSlot[junction];
    ends.forEach((junction, leg) => {
      const [first, last] = [places[leg], places[leg ^ 1]];
      const step = Math.sign(last - first);
      let [low, high, shift, toll] = [left[line[first]], right[line[first]], 0, 0];
      for (let place = first + step; place !== last + step; place += step) {
        const [least, most] = [left[line[place]] - shift, right[line[place]] - shift];
        const aside = Math.max(0, least - high) + Math.min(0, most - low);
        [low, high] = [Math.min(high, Math.max(low, least)), Math.max(low, Math.min(high, most))];
        shift += aside;
        toll += Math.abs(aside) + Math.abs(row[line[place]] - row[line[place - step]]);
      }
      this.firstSlot[junction] -= SLOT;
      this.slots.set([ends[leg ^ 1], low, high, shift, toll, leg], this.firstSlot[junction]);
      this.regions.join(junction, ends[leg ^ 1]);
      this.rows[junction] = row[line[first]];
      columns[junction] = left[line[first]];
    });
    const costs = new Int32Array(junctions);
    placeLandmarks(junctions, this.regions, LANDMARKS, (sources, landmark) => {
      const starts = sources.map((junction) => ({
        node: junction,
        x: columns[junction],
        y: this.rows[junction],
        cost: 0,
      }));
      this.chosenEnd = 0;
      this.explore(starts, [], FAR);
      for (let junction = 0; junction < junctions; junction++) costs[junction] = this.noteBounds(junction, landmark);
      return costs;
    });
  }

  /** Notes what a search from a landmark found at a junction, and returns the least cost there. */
  private noteBounds(junction: number, landmark: number): number {
    const { visits, bounds } = this;
    const at = 4 * (junction * LANDMARKS + Math.max(0, landmark));
    let least = FAR;
    bounds[at] = bounds[at + 1] = FAR;
    for (let visit = this.lastVisit[junction]; visit !== 0; visit = visits[visit + SIBLING]) {
      const [x, cost] = [visits[visit + X], visits[visit + COST]];
      bounds[at] = Math.min(bounds[at], cost + x);
      bounds[at + 1] = Math.min(bounds[at + 1], cost - x);
      if (cost >= least) continue;
      least = cost;
      bounds[at + 2] = cost + x;
      bounds[at + 3] = cost - x;
    }
    return least;
  }

  /** A bound on a landmark's distance from a route's end: the lower where `at` is its place, and the upper at two more. */
  private boundAt(arrivals: readonly Arrival[], at: number): number {
    let least = FAR;
    for (const { node: junction, x, cost } of arrivals) {
      const first = 4 * LANDMARKS * junction + at;
      least = Math.min(least, cost + Math.max(this.bounds[first] - x, this.bounds[first + 1] + x));
    }
    return least;
  }

  private chooseLandmarks(on: readonly Arrival[], off: readonly Arrival[]): void {
    const { chosen, scores } = this;
    let count = 0;
    for (let at = 0; at < 4 * LANDMARKS; at += 4) {
      const least = this.boundAt(off, at);
      const score = Math.abs(this.boundAt(on, at) - least);
      let place = count;
      for (; place > 0 && scores[place - 1] < score; place--) {
        scores[place] = scores[place - 1];
        chosen[3 * place] = chosen[3 * place - 3];
      }
      scores[place] = score;
      chosen[3 * place] = at;
      count = Math.min(count + 1, CHOSEN);
    }
    this.chosenEnd = 3 * count;
    for (let i = 0; i < this.chosenEnd; i += 3) {
      chosen[i + 1] = this.boundAt(off, chosen[i]);
      chosen[i + 2] = this.boundAt(off, chosen[i] + 2);
    }
  }

  private estimate(junction: number, x: number): number {
    const { bounds, chosen, chosenEnd } = this;
    if (chosenEnd === 0) return 0;
    let estimate = Math.abs(x - this.targetX) + Math.abs(this.rows[junction] - this.targetY);
    for (let i = 0; i < chosenEnd; i += 3) {
      const at = 4 * LANDMARKS * junction + chosen[i];
      const beyond = Math.max(bounds[at] - x, bounds[at + 1] + x) - chosen[i + 2];
      const short = chosen[i + 1] - Math.max(bounds[at + 2] - x, bounds[at + 3] + x);
      estimate = Math.max(estimate, beyond, short);
    }
    return estimate;
  }

  /** Adds a visit, unless an earlier one is as good. */
  private offer(junction: number, x: number, cost: number, before: number, by: number): void {
    if (this.visitsEnd === this.visits.length) this.visits = doubled(this.visits);
    const { visits, lastVisit } = this;
    for (let other = lastVisit[junction]; other !== 0; other = visits[other + SIBLING]) {
      const gap = Math.abs(visits[other + X] - x);
      if (visits[other + COST] + gap <= cost) return;
      if (cost + gap <= visits[other + COST]) visits[other + BEATEN] = 1;
    }
    const visit = this.visitsEnd;
    // A way on can promise no less than the way so far did, and the queue relies on that.
    const estimate = Math.max(cost + this.estimate(junction, x), visits[before + ESTIMATE]);
    this.visitsEnd += VISIT;
    visits[visit + JUNCTION] = junction;
    visits[visit + X] = x;
    visits[visit + COST] = cost;
    visits[visit + ESTIMATE] = estimate;
    visits[visit + BEFORE] = before;
    visits[visit + BY] = by;
    visits[visit + SIBLING] = lastVisit[junction];
    visits[visit + BEATEN] = 0;
    lastVisit[junction] = visit;
    this.queue.push(visit, estimate);
  }

  /** A*. Gives the visit to leave by for under `limit`, plus the index of its arrival, or 0. */
  private explore(on: readonly Arrival[], off: readonly Arrival[], limit: number): number {
    const { queue, slots, firstSlot, lastVisit } = this;
    for (let visit = VISIT; visit < this.visitsEnd; visit += VISIT) lastVisit[this.visits[visit + JUNCTION]] = 0;
    this.visitsEnd = VISIT;
    let least = FAR;
    for (const { node: junction, x, cost } of on) least = Math.min(least, cost + this.estimate(junction, x));
    queue.reset(least, 1);
    for (let i = 0; i < on.length; i++) this.offer(on[i].node, on[i].x, on[i].cost, 0, i);
    let best = limit;
    let last = 0;
    for (let visit = queue.pop(); visit >= 0 && this.visits[visit + ESTIMATE] < best; visit = queue.pop()) {
      const { visits } = this;
      if (visits[visit + BEATEN]) continue;
      const junction = visits[visit + JUNCTION];
      const x = visits[visit + X];
      const cost = visits[visit + COST];
      for (let i = 0; i < off.length; i++) {
        if (off[i].node !== junction || cost + Math.abs(x - off[i].x) + off[i].cost >= best) continue;
        best = cost + Math.abs(x - off[i].x) + off[i].cost;
        last = visit + i;
      }
      const back = visits[visit + BEFORE] === 0 ? -1 : visits[visit + BY] ^ 1;
      for (let slot = firstSlot[junction], end = firstSlot[junction + 1]; slot < end; slot += SLOT) {
        if (slots[slot + LEG] === back) continue;
        const pulled = Math.min(slots[slot + HIGH], Math.max(slots[slot + LOW], x));
        const total = cost + Math.abs(pulled - x) + slots[slot + TOLL];
        this.offer(slots[slot + TARGET], pulled + slots[slot + SHIFT], total, visit, slots[slot + LEG]);
      }
    }
    return last;
  }

  /** The shortest journey between the arrivals from a route's two ends, if it costs less than `limit`. */
  search(on: readonly Arrival[], off: readonly Arrival[], { x, y }: Arrival, limit = FAR): Journey | undefined {
    if (on.length === 0 || off.length === 0) return undefined;
    if (this.regions.find(on[0].node) !== this.regions.find(off[0].node)) return undefined;
    this.targetX = x;
    this.targetY = y;
    this.chooseLandmarks(on, off);
    const last = this.explore(on, off, limit);
    if (last === 0) return undefined;
    const { visits } = this;
    const legs: number[] = [];
    let visit = last - (last % VISIT);
    for (; visits[visit + BEFORE] !== 0; visit = visits[visit + BEFORE]) legs.push(visits[visit + BY]);
    return { on: visits[visit + BY], legs, off: last % VISIT };
  }
}
