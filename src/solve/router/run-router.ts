import type { MazeOrMap } from '../../maze/game-map.ts';
import { BlankLists, type Route } from '../route.ts';
import { type Arrival, RunGraph } from './run-graph.ts';
import { pruneRuns, type RunRoads, Runs, type RunTrees, traceRoads } from './runs.ts';

/** Counts of walls wrap round, so they tell only of cells that are fewer rows apart than this. */
const MOST_ROWS = 2 ** 15;

function countWallsInRow(walls: Uint16Array, fill: Uint8Array, first: number, width: number): void {
  for (let cell = first, end = first + width; cell < end; cell++) walls[cell] = (walls[cell - width] + fill[cell]) | 0;
}

/** For each cell, how many walls its column has down to there. */
function countWalls({ fill, width }: MazeOrMap): Uint16Array {
  const walls = new Uint16Array(fill.length);
  for (let first = width; first < fill.length; first += width) countWallsInRow(walls, fill, first, width);
  return walls;
}

/** Routes without diagonals over open ground: up the dead ends of its runs, across their core, and down again. */
export class RunRouter {
  readonly nodes: number;
  private readonly map: MazeOrMap;
  private readonly runs: Runs;
  private readonly trees: RunTrees;
  private readonly roads: RunRoads;
  private readonly graph: RunGraph;
  private readonly wallsAbove: Uint16Array;
  private readonly lists: BlankLists;

  // The latest route: the runs after its first, from the front of `way`, and its turns.
  private readonly way: Int32Array;
  private wayEnd = 0;
  private readonly turns: Int32Array;
  private turnCount = 0;

  constructor(map: MazeOrMap) {
    this.map = map;
    this.runs = new Runs(map);
    this.trees = pruneRuns(this.runs);
    this.roads = traceRoads(this.runs, this.trees);
    this.nodes = this.roads.junctions;
    this.graph = new RunGraph(this.runs, this.roads);
    this.wallsAbove = countWalls(map);
    this.lists = new BlankLists(map.cellCount);
    this.way = new Int32Array(this.runs.count + 1);
    this.turns = new Int32Array(2 * this.runs.count + 2);
  }

  waypoints(from: number, to: number): Route | null {
    const length = this.findTurns(from, to);
    if (length < 0) return null;
    const { turns, turnCount } = this;
    const cells = new Array<number>(turnCount);
    for (let i = 0; i < turnCount; i++) cells[i] = turns[i];
    return { cells, length };
  }

  route(from: number, to: number): Route | null {
    const length = this.findTurns(from, to);
    if (length < 0) return null;
    const { turns, turnCount } = this;
    const { width } = this.map;
    const cells = this.lists.take(length + 1);
    cells[0] = from;
    for (let i = 1, filled = 1, cell = from; i < turnCount; i++) {
      const turn = turns[i];
      const step = (turn > cell ? 1 : -1) * (Math.abs(turn - cell) < width ? 1 : width);
      while (cell !== turn) {
        cell = (cell + step) | 0;
        cells[filled] = cell;
        filled = (filled + 1) | 0;
      }
    }
    return { cells, length };
  }

  /** Fills `turns` with a shortest route's, and returns its length, or −1. */
  private findTurns(from: number, to: number): number {
    const { runs, wallsAbove, turns } = this;
    const { width } = this.map;
    const fromY = (from / width) | 0;
    const fromX = from - fromY * width;
    const toY = (to / width) | 0;
    const toX = to - toY * width;
    const first = runs.at(fromX, fromY);
    const last = runs.at(toX, toY);
    // Along the row and then the column, or the other way about, needs no search.
    const corner =
      toX >= runs.left[first] && toX <= runs.right[first] && wallsAbove[from + toX - fromX] === wallsAbove[to]
        ? from + toX - fromX
        : fromX >= runs.left[last] && fromX <= runs.right[last] && wallsAbove[to + fromX - toX] === wallsAbove[from]
          ? to + fromX - toX
          : -1;
    turns[0] = from;
    if (corner < 0 || Math.abs(toY - fromY) >= MOST_ROWS) {
      const start = { node: first, x: fromX, y: fromY, cost: 0 };
      const end = { node: last, x: toX, y: toY, cost: 0 };
      return this.findWay(start, end) ? this.followWay(start, end) : -1;
    }
    this.turnCount = 1;
    if (corner !== from) turns[this.turnCount++] = corner;
    if (corner !== to) turns[this.turnCount++] = to;
    return Math.abs(toX - fromX) + Math.abs(toY - fromY);
  }

  /** Fills `way` with the runs of a shortest route, and says whether there is one. */
  private findWay(from: Arrival, to: Arrival): boolean {
    const { way } = this;
    const { parent, depth } = this.trees;
    // The way down to the last run is gathered at the back of `way`.
    let front = 0;
    let back = way.length;
    let a = from.node;
    let b = to.node;
    for (let steps = depth[a] - depth[b]; steps > 0; steps--) way[front++] = a = parent[a];
    for (let steps = depth[b] - depth[a]; steps > 0; steps--, b = parent[b]) way[--back] = b;
    for (let steps = depth[a]; steps > 0 && a !== b; steps--, b = parent[b]) {
      way[front++] = a = parent[a];
      way[--back] = b;
    }
    this.wayEnd = front;
    if (a !== b) {
      const start = this.walk(way, -1, front - 1, from, a);
      // With the core's run before it, the way down can be walked backwards from the route's end.
      way[back - 1] = b;
      if (!this.crossCore(start, this.walk(way, way.length - 1, back - 1, to, b), to)) return false;
    }
    for (; back < way.length; back++) way[this.wayEnd++] = way[back];
    return true;
  }

  /** Goes on through the runs of a list, after the place `from` and as far as `to`. The result is named `node`. */
  private walk(list: Int32Array, from: number, to: number, start: Arrival, node: number): Arrival {
    const { left, right, row } = this.runs;
    let { x, y, cost } = start;
    for (let place = from, step = to < from ? -1 : 1; place !== to; ) {
      place = (place + step) | 0;
      const run = list[place];
      const pulled = Math.min(right[run], Math.max(left[run], x));
      cost = (cost + Math.abs(pulled - x) + Math.abs(row[run] - y)) | 0;
      x = pulled;
      y = row[run];
    }
    return { node, x, y, cost };
  }

  /** The arrivals at the junctions on either side of a run of the core. */
  private arrivalsFrom(start: Arrival): Arrival[] {
    const { labels, position, places, ends, line } = this.roads;
    const run = start.node;
    if (labels[run] >= 0) return labels[run] > 0 ? [this.walk(line, 0, 0, start, labels[run] - 1)] : [];
    const leg = 2 * (-1 - labels[run]);
    return [
      this.walk(line, position[run], places[leg], start, ends[leg]),
      this.walk(line, position[run], places[leg + 1], start, ends[leg + 1]),
    ];
  }

  /** The length of the route that keeps to one road of the core, where both ends join the same. */
  private lengthAlongRoad(start: Arrival, end: Arrival): number | undefined {
    const { labels, position, line } = this.roads;
    if (labels[start.node] >= 0 || labels[start.node] !== labels[end.node]) return undefined;
    const [first, last] = [position[start.node], position[end.node]];
    const { x, y, cost } = this.walk(line, first, last + Math.sign(first - last), start, -1);
    return cost + Math.abs(x - end.x) + Math.abs(y - end.y) + end.cost;
  }

  private addRuns(from: number, to: number): void {
    const { way } = this;
    const { line } = this.roads;
    let end = this.wayEnd;
    for (let place = from, step = to < from ? -1 : 1; place !== to; end = (end + 1) | 0) {
      place = (place + step) | 0;
      way[end] = line[place];
    }
    this.wayEnd = end;
  }

  /** Adds the runs from one run of the core to another, and says whether they are joined. */
  private crossCore(start: Arrival, end: Arrival, target: Arrival): boolean {
    const { labels, position, places } = this.roads;
    const [a, b] = [start.node, end.node];
    const direct = this.lengthAlongRoad(start, end);
    const journey = this.graph.search(this.arrivalsFrom(start), this.arrivalsFrom(end), target, direct);
    if (!journey) {
      if (direct !== undefined) this.addRuns(position[a], position[b]);
      return direct !== undefined;
    }
    const { on, legs, off } = journey;
    if (labels[a] < 0) this.addRuns(position[a], places[2 * (-1 - labels[a]) + on]);
    for (let i = legs.length - 1; i >= 0; i--) this.addRuns(places[legs[i]], places[legs[i] ^ 1]);
    if (labels[b] < 0) this.addRuns(places[2 * (-1 - labels[b]) + off], position[b]);
    return true;
  }

  /** Fills `turns` by keeping to a column until the next run of `way` forces a step aside. Returns the length. */
  private followWay(from: Arrival, to: Arrival): number {
    const { way, wayEnd, turns } = this;
    const { left, right, row } = this.runs;
    const { width } = this.map;
    let count = 1;
    let length = 0;
    let { x, y, node: run } = from;
    for (let i = 0; i < wayEnd; i++) {
      const next = way[i];
      if (x < left[next] || x > right[next]) {
        const pulled = x < left[next] ? left[next] : right[next];
        const base = Math.imul(row[run], width);
        if (i > 0) turns[count++] = base + x;
        turns[count++] = base + pulled;
        length += Math.abs(pulled - x) + Math.abs(row[run] - y);
        x = pulled;
        y = row[run];
      }
      run = next;
    }
    if (x !== to.x) turns[count++] = to.y * width + x;
    turns[count++] = to.y * width + to.x;
    this.turnCount = count;
    return length + Math.abs(to.x - x) + Math.abs(to.y - y);
  }
}
