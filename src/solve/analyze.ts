import { firstDirection, SET_SIZE } from '../grid/directions.ts';
import { checkMaze } from '../maze/guards.ts';
import { type Maze, OPEN } from '../maze/maze.ts';
import { DisjointSets } from './disjoint-sets.ts';
import { flood } from './flood.ts';
import { solve } from './solve.ts';
import { walkerSteps } from './walker.ts';

/** Figures that describe a maze. Those of the solution are `null` when there is none. */
export interface Analysis {
  readonly openCells: number;
  /** Cells joined to the start, itself included. */
  readonly reachableCells: number;
  /** Cells with one link. */
  readonly deadEnds: number;
  /** Cells with three links or more. */
  readonly junctions: number;
  /** Independent loops: the links that could go without cutting any cell off. 0 in a perfect maze. */
  readonly loops: number;
  /** Pieces with no link between them. */
  readonly regions: number;
  /** Steps from the start to the furthest cell that it reaches. */
  readonly furthest: number;
  readonly solutionLength: number | null;
  /** Cells of the solution at which there is a way to go wrong. */
  readonly decisions: number | null;
  /** Steps of a walker that always tries first the branch pointing most nearly at the goal. */
  readonly walkerSteps: number | null;
}

/** Counts a maze's cells, dead ends, junctions and loops, and measures its solution. */
export function analyze(maze: Maze): Analysis {
  checkMaze(maze);
  const { grid, linkBits, fill } = maze;
  const reach = flood(maze, [maze.start]);
  const unreached = new DisjointSets(maze.cellCount);
  const count = { openCells: 0, reachableCells: 0, deadEnds: 0, junctions: 0, regions: 1, furthest: 0 };
  let linkEnds = 0;
  for (let cell = 0; cell < maze.cellCount; cell++) {
    if (fill[cell] !== OPEN) continue;
    const links = SET_SIZE[linkBits[cell]];
    linkEnds += links;
    count.openCells++;
    count.deadEnds += +(links === 1);
    count.junctions += +(links > 2);
    if (reach[cell] > 0) {
      count.reachableCells++;
      count.furthest = Math.max(count.furthest, reach[cell] - 1);
      continue;
    }
    count.regions++;
    for (let rest = linkBits[cell]; rest; rest &= rest - 1) {
      if (unreached.join(cell, grid.step(cell, firstDirection(rest)))) count.regions--;
    }
  }
  const route = solve(maze);
  const isDecision = (cell: number, i: number) => SET_SIZE[linkBits[cell]] > (i === 0 ? 1 : 2);
  return {
    ...count,
    loops: linkEnds / 2 - count.openCells + count.regions,
    solutionLength: route ? route.length : null,
    decisions: route ? route.cells.slice(0, -1).filter(isDecision).length : null,
    walkerSteps: route ? walkerSteps(maze, maze.start, route.cells[route.length]) : null,
  };
}
