import { type Maze, OPEN } from '../maze/maze.ts';
import { solve } from './solve.ts';

/** The values that `classify` gives. */
export const CellClass = { closed: 0, falsePath: 1, solution: 2 } as const;

/** For each cell, a `CellClass`: closed, a false path, or on the route that `solve` gives. */
export function classify(maze: Maze): Uint8Array {
  const route = solve(maze);
  const { fill } = maze;
  const classes = new Uint8Array(fill.length);
  for (let cell = 0; cell < fill.length; cell++) {
    classes[cell] = fill[cell] === OPEN ? CellClass.falsePath : CellClass.closed;
  }
  for (const cell of route?.cells ?? []) classes[cell] = CellClass.solution;
  return classes;
}
