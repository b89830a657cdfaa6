import type { MazeOrMap } from '../../maze/game-map.ts';
import { BlankLists, type Route, straightRoute } from '../route.ts';
import { type Branches, findBranches } from './branches.ts';
import { type Corridors, traceCorridors } from './corridors.ts';
import { type Ramp, WaypointGraph } from './waypoint-graph.ts';

/** `place` is where the ramp meets its junction in the line. */
interface CorridorRamp extends Ramp {
  readonly place: number;
}

/** Routes without diagonals: up the branches, across the core by its junctions, and down again. */
export class CorridorRouter {
  readonly nodes: number;
  private readonly branches: Branches;
  private readonly corridors: Corridors;
  private readonly graph: WaypointGraph;
  private readonly lists: BlankLists;

  constructor(maze: MazeOrMap) {
    this.branches = findBranches(maze);
    this.corridors = traceCorridors(maze, this.branches);
    this.nodes = this.corridors.waypoints;
    this.graph = new WaypointGraph(this.corridors);
    this.lists = new BlankLists(maze.cellCount);
  }

  route(from: number, to: number): Route | null {
    const { top, level, parent, position } = this.branches;
    // Stretches of the line, as pairs of a first and a last place. `down` is gathered from the end backwards.
    const up: number[] = [];
    const down: number[] = [];
    let a = from;
    let b = to;
    while (top[a] !== top[b] && level[a] + level[b] > 0) {
      if (level[a] >= level[b]) {
        up.push(position[a], position[top[a]]);
        a = parent[top[a]];
      } else {
        down.push(position[b], position[top[b]]);
        b = parent[top[b]];
      }
    }
    if (level[a] > 0) return this.join(up.concat(position[a], position[b]), -1, [], down);
    const across = a === b ? [] : this.crossCore(a, b);
    return across && this.join(up, a, across, down);
  }

  private rampsOf(cell: number): CorridorRamp[] {
    const { labels, places, ends } = this.corridors;
    const place = this.branches.position[cell];
    if (labels[cell] >= 0) return labels[cell] > 0 ? [{ waypoint: labels[cell] - 1, cost: 0, place }] : [];
    const leg = 2 * (-1 - labels[cell]);
    return [leg, leg + 1].map((end) => ({
      waypoint: ends[end],
      cost: Math.abs(places[end] - place),
      place: places[end],
    }));
  }

  /** The stretches from one core cell to another, without the first cell, or `null` when there is no way. */
  private crossCore(a: number, b: number): number[] | null {
    const { labels, places } = this.corridors;
    const { position } = this.branches;
    const stretches: number[] = [];
    const addAfter = (from: number, to: number) => {
      if (from !== to) stretches.push(from + Math.sign(to - from), to);
    };
    const direct = labels[a] < 0 && labels[a] === labels[b] ? Math.abs(position[a] - position[b]) : Infinity;
    const journey = this.graph.search(this.rampsOf(a), this.rampsOf(b), direct);
    if (journey) {
      addAfter(position[a], journey.on.place);
      for (const leg of journey.legs) addAfter(places[leg], places[leg ^ 1]);
      addAfter(journey.off.place, position[b]);
    } else if (direct < Infinity) {
      addAfter(position[a], position[b]);
    } else {
      return null;
    }
    return stretches;
  }

  /** Copies out the stretches, with the core cell (or −1 for none) after those that lead up to it. */
  private join(up: number[], core: number, across: number[], down: number[]): Route {
    const { line } = this.branches;
    const after = across.concat(down.reverse());
    const count = cellsIn(up) + +(core >= 0) + cellsIn(after);
    const cells = this.lists.take(count);
    let filled = copyStretches(line, up, cells, 0);
    if (core >= 0) cells[filled++] = core;
    copyStretches(line, after, cells, filled);
    return straightRoute(cells);
  }
}

function cellsIn(stretches: number[]): number {
  let count = 0;
  for (let i = 0; i < stretches.length; i += 2) count += Math.abs(stretches[i + 1] - stretches[i]) + 1;
  return count;
}

function copyStretches(line: Int32Array, stretches: number[], cells: number[], start: number): number {
  let filled = start;
  for (let i = 0; i < stretches.length; i += 2) {
    const step = stretches[i + 1] < stretches[i] ? -1 : 1;
    for (let place = stretches[i], end = stretches[i + 1] + step; place !== end; place = (place + step) | 0) {
      cells[filled] = line[place];
      filled = (filled + 1) | 0;
    }
  }
  return filled;
}
