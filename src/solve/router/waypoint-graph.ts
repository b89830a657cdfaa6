import { DisjointSets } from '../disjoint-sets.ts';
import { MinHeap } from '../min-heap.ts';
import { placeLandmarks } from './landmarks.ts';

/** Two-way roads between waypoints. Road i joins `ends[2 * i]` and `ends[2 * i + 1]`. */
export interface Roads {
  readonly waypoints: number;
  readonly ends: ArrayLike<number>;
  readonly costs: ArrayLike<number>;
}

/** A way between a route's end and a waypoint near it. */
export interface Ramp {
  readonly waypoint: number;
  readonly cost: number;
}

/** A way through the graph. Leg `l` runs from `ends[l]` to `ends[l ^ 1]`, along road `l >> 1`. */
export interface Journey<R extends Ramp> {
  readonly on: R;
  readonly legs: number[];
  readonly off: R;
}

const LANDMARKS = 8;
/** Leaning this little on the estimate breaks ties toward the target, and cannot change which cost is least. */
const TIE_BREAK = 1 + 1e-11;
const ROUNDING = 1e-9;

/** A graph prepared for many searches. Distances to a few far-apart landmarks give A* a close estimate. */
export class WaypointGraph {
  private readonly ends: ArrayLike<number>;
  /** Waypoint w's legs are slots `firstSlot[w]` up to `firstSlot[w + 1]`. */
  private readonly firstSlot: Int32Array;
  private readonly slotLeg: Int32Array;
  private readonly slotTarget: Int32Array;
  private readonly slotCost: Float64Array;
  private readonly regions: DisjointSets;
  private readonly landmarkCosts: Float64Array;

  // Scratch space of the latest search. An entry counts only where `seenIn` holds that search's number.
  private searches = 0;
  private readonly seenIn: Float64Array;
  private readonly cost: Float64Array;
  private readonly estimate: Float64Array;
  private readonly cameBy: Int32Array;
  private readonly offCost: Float64Array;
  private readonly targetCosts = new Float64Array(LANDMARKS);
  private readonly waiting = new MinHeap();

  constructor({ waypoints, ends, costs }: Roads) {
    this.ends = ends;
    this.firstSlot = new Int32Array(waypoints + 1);
    this.slotLeg = new Int32Array(ends.length);
    this.slotTarget = new Int32Array(ends.length);
    this.slotCost = new Float64Array(ends.length);
    this.regions = new DisjointSets(waypoints);
    for (let leg = 0; leg < ends.length; leg++) this.firstSlot[ends[leg]]++;
    for (let w = 0; w < waypoints; w++) this.firstSlot[w + 1] += this.firstSlot[w];
    for (let leg = 0; leg < ends.length; leg++) {
      const slot = --this.firstSlot[ends[leg]];
      this.slotLeg[slot] = leg;
      this.slotTarget[slot] = ends[leg ^ 1];
      this.slotCost[slot] = costs[leg >> 1];
      this.regions.join(ends[leg], ends[leg ^ 1]);
    }
    this.seenIn = new Float64Array(waypoints);
    this.cost = new Float64Array(waypoints);
    this.estimate = new Float64Array(waypoints);
    this.cameBy = new Int32Array(waypoints);
    this.offCost = new Float64Array(waypoints).fill(Infinity);
    this.landmarkCosts = new Float64Array(waypoints * LANDMARKS);
    placeLandmarks(waypoints, this.regions, LANDMARKS, (sources, landmark) => {
      const ramps = sources.map((waypoint) => ({ waypoint, cost: 0 }));
      this.explore(ramps, 0, Infinity);
      for (let w = 0; landmark >= 0 && w < waypoints; w++) this.landmarkCosts[w * LANDMARKS + landmark] = this.cost[w];
      return this.cost;
    });
  }

  private offer(waypoint: number, cost: number, leg: number, landmarks: number): void {
    if (this.seenIn[waypoint] !== this.searches) {
      let estimate = 0;
      for (let l = 0; l < landmarks; l++) {
        estimate = Math.max(estimate, Math.abs(this.landmarkCosts[waypoint * LANDMARKS + l] - this.targetCosts[l]));
      }
      this.seenIn[waypoint] = this.searches;
      this.estimate[waypoint] = estimate * TIE_BREAK;
    } else if (cost > this.cost[waypoint] - ROUNDING) {
      return;
    }
    this.cost[waypoint] = cost;
    this.cameBy[waypoint] = leg;
    this.waiting.push(waypoint, cost + this.estimate[waypoint]);
  }

  /** A*, which with no landmarks is Dijkstra's search. Gives the waypoint to leave by for under `limit`, or −1. */
  private explore(sources: readonly Ramp[], landmarks: number, limit: number): number {
    const { waiting, firstSlot, slotTarget, slotCost, slotLeg, cost, estimate, offCost } = this;
    this.searches++;
    waiting.size = 0;
    for (const source of sources) this.offer(source.waypoint, source.cost, -1, landmarks);
    let best = limit;
    let last = -1;
    while (waiting.size > 0 && waiting.leastKey < best - ROUNDING) {
      const key = waiting.leastKey;
      const waypoint = waiting.pop();
      const soFar = cost[waypoint];
      if (key > soFar + estimate[waypoint]) continue;
      if (soFar + offCost[waypoint] < best) {
        best = soFar + offCost[waypoint];
        last = waypoint;
      }
      for (let slot = firstSlot[waypoint]; slot < firstSlot[waypoint + 1]; slot++) {
        this.offer(slotTarget[slot], soFar + slotCost[slot], slotLeg[slot], landmarks);
      }
    }
    return last;
  }

  /** The cheapest journey from one of the `on` ramps to one of the `off` ramps, if it costs less than `limit`. */
  search<R extends Ramp>(on: readonly R[], off: readonly R[], limit: number): Journey<R> | undefined {
    if (on.length === 0 || off.length === 0) return undefined;
    if (this.regions.find(on[0].waypoint) !== this.regions.find(off[0].waypoint)) return undefined;
    this.targetCosts.fill(Infinity);
    for (const { waypoint, cost } of off) {
      this.offCost[waypoint] = Math.min(this.offCost[waypoint], cost);
      for (let l = 0; l < LANDMARKS; l++) {
        this.targetCosts[l] = Math.min(this.targetCosts[l], this.landmarkCosts[waypoint * LANDMARKS + l] + cost);
      }
    }
    const last = this.explore(on, LANDMARKS, limit);
    for (const { waypoint } of off) this.offCost[waypoint] = Infinity;
    if (last < 0) return undefined;

    const legs: number[] = [];
    let first = last;
    for (; this.cameBy[first] >= 0; first = this.ends[this.cameBy[first]]) legs.push(this.cameBy[first]);
    return { on: cheapestAt(on, first), legs: legs.reverse(), off: cheapestAt(off, last) };
  }
}

function cheapestAt<R extends Ramp>(ramps: readonly R[], waypoint: number): R {
  return ramps.filter((ramp) => ramp.waypoint === waypoint).reduce((a, b) => (b.cost < a.cost ? b : a));
}
