import { Grid, type GridSize } from '../grid/grid.ts';
import { Dungeon, type DungeonParts } from './dungeon.ts';
import { Maze, type MazeParts } from './maze.ts';

/** A maze as plain data, which `postMessage` and `structuredClone` can carry. It shares the maze's arrays. */
export interface PlainMaze extends Omit<MazeParts, 'grid'> {
  readonly size: GridSize;
  readonly dungeon?: DungeonParts;
}

/** The form of a maze that can be sent to or from a worker. */
export function toPlain(maze: Maze): PlainMaze {
  const { shape, width, height, storeys, walls, linkBits, fill, start, goals, openings, seed } = maze;
  const plain = { size: { shape, width, height, storeys }, walls, linkBits, fill, start, goals, openings, seed };
  if (!(maze instanceof Dungeon)) return plain;
  const { depth, slots, exact, tileCodes, passageNumbers, rooms, passages } = maze;
  return { ...plain, dungeon: { depth, slots, exact, tileCodes, passageNumbers, rooms, passages } };
}

/** The maze that `toPlain` was given. The data is trusted: use `parse` for files. */
export function fromPlain(plain: PlainMaze): Maze {
  const parts = { ...plain, grid: new Grid(plain.size) };
  return plain.dungeon ? new Dungeon(parts, plain.dungeon) : new Maze(parts);
}
