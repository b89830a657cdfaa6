import type { Maze } from '../maze/maze.ts';

/** A cell as files and the command line give it: `[x, y]`, with a third number where the maze has storeys. */
export function placeOf(maze: Maze, cell: number): number[] {
  const { x, y, storey } = maze.pointOf(cell);
  return maze.storeys > 1 ? [x, y, storey] : [x, y];
}
