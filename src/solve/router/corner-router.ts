import { sideOffsets } from '../../grid/square.ts';
import type { MazeOrMap } from '../../maze/game-map.ts';
import { OPEN } from '../../maze/maze.ts';
import { diagonalRoute, type Route } from '../route.ts';
import { type Ramp, WaypointGraph } from './waypoint-graph.ts';

const FURTHEST_LOOK = 255;

/** Whether the diagonal step between a side and the next one clockwise is allowed from a cell. */
function canCut({ linkBits, grid }: MazeOrMap, cell: number, side: number): boolean {
  const turn = 1 << ((side + 1) & 3);
  return (linkBits[cell] & (1 << side)) !== 0 && (linkBits[cell] & linkBits[grid.step(cell, side)] & turn) !== 0;
}

/**
 * Routes with diagonals. A shortest route need only bend beside the outer corners of walls, so those cells are the
 * waypoints, and a road joins two that have nothing between them (a subgoal graph).
 */
export class CornerRouter {
  readonly nodes: number;
  private readonly maze: MazeOrMap;
  private readonly moves: readonly number[];
  private readonly corners: number[] = [];
  /** For a corner cell, 1 + its waypoint. */
  private readonly waypointAt: Int32Array;
  /** By cell and side, the steps that can be taken before a wall or a corner cell, up to `FURTHEST_LOOK`. */
  private readonly clear: Uint8Array;
  private readonly ends: number[] = [];
  private readonly graph: WaypointGraph;

  constructor(maze: MazeOrMap) {
    const { width, cellCount, linkBits } = maze;
    this.maze = maze;
    this.moves = sideOffsets(width);
    this.waypointAt = new Int32Array(cellCount);
    for (let cell = 0; cell < cellCount; cell++) {
      for (let side = 0; side < 4 && this.waypointAt[cell] === 0; side++) {
        const both = (1 << side) | (1 << ((side + 1) & 3));
        if ((linkBits[cell] & both) === both && !canCut(maze, cell, side))
          this.waypointAt[cell] = this.corners.push(cell);
      }
    }
    this.clear = new Uint8Array(4 * cellCount);
    this.moves.forEach((move, side) => {
      for (let i = 0; i < cellCount; i++) {
        const cell = move < 0 ? i : cellCount - 1 - i;
        if (!(linkBits[cell] & (1 << side)) || this.waypointAt[cell + move] > 0) continue;
        this.clear[4 * cell + side] = Math.min(FURTHEST_LOOK, this.clear[4 * (cell + move) + side] + 1);
      }
    });
    const costs: number[] = [];
    this.corners.forEach((corner, from) => {
      for (const { waypoint, cost } of this.cornersInReach(corner)) {
        if (waypoint < from) continue;
        this.ends.push(from, waypoint);
        costs.push(cost);
      }
    });
    this.nodes = this.corners.length;
    this.graph = new WaypointGraph({ waypoints: this.corners.length, ends: this.ends, costs });
  }

  /** The corners that a cell reaches by diagonal steps and then straight ones, with no other corner in the way. */
  private cornersInReach(from: number): Ramp[] {
    const { maze, moves, clear, waypointAt } = this;
    const ramps: Ramp[] = [];
    /** Looks along a side, notes a corner found within `limit` clear steps, and returns the narrowed limit. */
    const look = (cell: number, side: number, diagonals: number, limit: number) => {
      let steps = 0;
      while (clear[4 * (cell + steps * moves[side]) + side] === FURTHEST_LOOK && steps < limit) steps += FURTHEST_LOOK;
      steps += clear[4 * (cell + steps * moves[side]) + side];
      const last = cell + steps * moves[side];
      if (steps < limit && maze.linkBits[last] & (1 << side)) {
        ramps.push({ waypoint: waypointAt[last + moves[side]] - 1, cost: diagonals * Math.SQRT2 + steps + 1 });
      }
      return Math.min(limit, steps);
    };
    const limits = moves.map((_, side) => look(from, side, 0, Infinity));
    for (let side = 0; side < 4; side++) {
      const turn = (side + 1) & 3;
      let sideLimit = limits[side];
      let turnLimit = limits[turn];
      for (let cell = from, diagonals = 1; canCut(maze, cell, side); diagonals++) {
        cell += moves[side] + moves[turn];
        if (waypointAt[cell] > 0) {
          ramps.push({ waypoint: waypointAt[cell] - 1, cost: diagonals * Math.SQRT2 });
          break;
        }
        sideLimit = look(cell, side, diagonals, sideLimit);
        turnLimit = look(cell, turn, diagonals, turnLimit);
      }
    }
    return ramps;
  }

  private rampsOf(cell: number): Ramp[] {
    return this.waypointAt[cell] > 0 ? [{ waypoint: this.waypointAt[cell] - 1, cost: 0 }] : this.cornersInReach(cell);
  }

  /** Adds the cells after `from` up to `to`, diagonal steps first or last, and returns how many were diagonal. */
  private walk(from: number, to: number, diagonalsFirst: boolean, cells: number[]): number {
    const { width } = this.maze;
    const dx = (to % width) - (from % width);
    const dy = ((to / width) | 0) - ((from / width) | 0);
    const diagonals = Math.min(Math.abs(dx), Math.abs(dy));
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    const diagonal = Math.sign(dx) + Math.sign(dy) * width;
    const straight = Math.abs(dx) > diagonals ? Math.sign(dx) : Math.sign(dy) * width;
    for (let i = 0, cell = from; i < steps; i++) {
      cell += (diagonalsFirst ? i < diagonals : i >= steps - diagonals) ? diagonal : straight;
      cells.push(cell);
    }
    return diagonals;
  }

  /** The route that ignores the walls, if it happens to meet none. */
  private beeline(from: number, to: number): Route | undefined {
    const { fill, width } = this.maze;
    const cells = [from];
    const diagonals = this.walk(from, to, true, cells);
    const across = Math.sign((to % width) - (from % width));
    for (let i = 1; i < cells.length; i++) {
      if (fill[cells[i]] !== OPEN) return undefined;
      if (i <= diagonals && (fill[cells[i] - across] !== OPEN || fill[cells[i - 1] + across] !== OPEN))
        return undefined;
    }
    return diagonalRoute(cells, diagonals);
  }

  route(from: number, to: number): Route | null {
    const direct = this.beeline(from, to);
    if (direct) return direct;
    const { corners, ends } = this;
    const journey = this.graph.search(this.rampsOf(from), this.rampsOf(to), Infinity);
    if (!journey) return null;
    // Each stretch was found by going diagonally first, from a route's end or from a road's first waypoint.
    const cells = [from];
    let diagonals = this.walk(from, corners[journey.on.waypoint], true, cells);
    for (const leg of journey.legs)
      diagonals += this.walk(corners[ends[leg]], corners[ends[leg ^ 1]], leg % 2 === 0, cells);
    diagonals += this.walk(corners[journey.off.waypoint], to, false, cells);
    return diagonalRoute(cells, diagonals);
  }
}
