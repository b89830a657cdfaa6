import { MazeError, quote } from '../options/maze-error.ts';
import { checkCell, Maze, OPEN } from './maze.ts';

/** Refuses anything but a maze, for callers without types. */
export function checkMaze(maze: unknown, other = ''): asserts maze is Maze {
  if (maze instanceof Maze) return;
  throw new MazeError(
    'bad-option',
    `expected a maze from generate, dungeon, parse or fromTiles${other}, not ${quote(maze)}`,
  );
}

/** Returns a cell that can be stood in, and refuses any other value. */
export function checkOpenCell(maze: Pick<Maze, 'cellCount' | 'fill' | 'grid'>, cell: number, name: string): number {
  if (maze.fill[checkCell(maze, cell, name)] === OPEN) return cell;
  const { x, y, storey } = maze.grid.pointOf(cell);
  throw new MazeError('bad-cell', `${name} is the solid cell at ${x},${y}${maze.grid.storeys > 1 ? `,${storey}` : ''}`);
}

/** The one guard of features that exist for square cells alone. None takes bridges, and some also need one storey, or block walls. */
export function requireSquare(maze: Maze, feature: string, needs: { flat?: boolean; blocks?: boolean } = {}): void {
  checkMaze(maze);
  const refuse = (needed: string, found: string) => {
    throw new MazeError('unsupported', `${feature} needs ${needed}, and this maze has ${found}`);
  };
  if (maze.shape !== 'square') refuse('square cells', `${maze.shape} cells`);
  if (maze.bridges.length > 0) refuse('passages that never cross', 'bridges');
  if (needs.flat && maze.storeys > 1) refuse('one storey', `${maze.storeys} storeys`);
  if (needs.blocks && maze.walls !== 'block') refuse('block walls', 'thin walls');
}
