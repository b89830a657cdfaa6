import { firstDirection, SET_SIZE } from '../../grid/directions.ts';
import type { MazeOrMap } from '../../maze/game-map.ts';
import type { Branches } from './branches.ts';
import type { Roads } from './waypoint-graph.ts';

/** A maze's core as junctions (the waypoints) and the corridors between them (the roads). */
export interface Corridors extends Roads {
  /** For each end of each corridor, its place in the line. The corridor's cells lie between its two. */
  readonly places: Int32Array;
  /** For a junction, 1 + its waypoint. For a cell inside a corridor, −1 − its road. Elsewhere 0. */
  readonly labels: Int32Array;
}

/** Follows the core from junction to junction, and adds each corridor's cells to the branches' line. */
export function traceCorridors(
  { grid, cellCount }: MazeOrMap,
  { coreLinks, line, position, used }: Branches,
): Corridors {
  const untraced = coreLinks.slice();
  const labels = new Int32Array(cellCount);
  const places = new Int32Array(line.length - cellCount);
  const ends = new Int32Array(places.length);
  let waypoints = 0;
  let legs = 0;
  let free = used;

  const addEnd = (junction: number) => {
    labels[junction] ||= ++waypoints;
    ends[legs] = labels[junction] - 1;
    places[legs++] = position[junction] = free;
    line[free++] = junction;
  };
  const traceFrom = (junction: number) => {
    addEnd(junction);
    for (let cell = junction; ; ) {
      const direction = firstDirection(untraced[cell]);
      const next = grid.step(cell, direction);
      untraced[cell] &= ~(1 << direction);
      untraced[next] &= ~(1 << grid.back(cell, direction));
      if (next === junction || SET_SIZE[coreLinks[next]] !== 2) return addEnd(next);
      labels[next] = -1 - (legs >> 1);
      position[next] = free;
      line[free++] = next;
      cell = next;
    }
  };

  for (let cell = 0; cell < cellCount; cell++) {
    while (SET_SIZE[coreLinks[cell]] > 2 && untraced[cell] !== 0) traceFrom(cell);
  }
  // What is left are plain rings, which get a junction anywhere, and the single cores of trees.
  for (let cell = 0; cell < cellCount; cell++) if (untraced[cell] !== 0) traceFrom(cell);
  const costs = new Int32Array(legs / 2).map((_, road) => places[2 * road + 1] - places[2 * road]);
  return { waypoints, ends: ends.subarray(0, legs), costs, places, labels };
}
