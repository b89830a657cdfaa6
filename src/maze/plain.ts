import { checkGridSize, Grid, type GridSize, SHAPES } from '../grid/grid.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { mazeOf } from './dungeon.ts';
import { checkMaze } from './guards.ts';
import type { Maze, MazeParts } from './maze.ts';

/** A maze as plain data, which `postMessage` and `structuredClone` can carry. It shares the maze's arrays. */
export interface PlainMaze extends Omit<MazeParts, 'grid'> {
  readonly size: GridSize;
}

/** The form of a maze that can be sent to or from a worker. */
export function toPlain(maze: Maze): PlainMaze {
  checkMaze(maze);
  const { shape, width, height, storeys, walls, linkBits, fill, start, goals, openings, seed } = maze;
  const size = { shape, width, height, storeys, ...(maze.bridges.length > 0 && { bridges: maze.bridges }) };
  const plain = { size, walls, linkBits, fill, start, goals, openings, seed };
  const { tileCodes, rooms, caveNumbers, passages, passageNumbers, locks, origin } = maze;
  return tileCodes ? { ...plain, tileCodes, rooms, caveNumbers, passages, passageNumbers, locks, origin } : plain;
}

/** The first field that is missing or of the wrong kind or length. */
function faultyField(plain: PlainMaze): string | undefined {
  const { size } = plain;
  const isCount = (count: number) => Number.isInteger(count) && count > 0;
  if (!SHAPES.includes(size?.shape) || ![size.width, size.height, size.storeys].every(isCount)) return 'size';
  const cellCount = checkGridSize(size);
  const isCell = (cell: number) => Number.isInteger(cell) && cell >= 0 && cell < cellCount;
  const coversCells = (array: ArrayLike<number> | undefined) =>
    array?.length === cellCount && ArrayBuffer.isView(array);
  const sound = {
    bridges: !size.bridges || (Array.isArray(size.bridges) && size.bridges.every((bridge) => isCell(bridge?.cell))),
    walls: plain.walls === 'thin' || plain.walls === 'block',
    linkBits: coversCells(plain.linkBits),
    fill: coversCells(plain.fill),
    start: isCell(plain.start),
    goals: Array.isArray(plain.goals) && plain.goals.length > 0 && plain.goals.every(isCell),
    openings: Array.isArray(plain.openings) && plain.openings.every((opening) => isCell(opening?.cell)),
    tileCodes: plain.tileCodes === undefined || coversCells(plain.tileCodes),
    passageNumbers: plain.tileCodes === undefined || coversCells(plain.passageNumbers),
  };
  return Object.entries(sound).find(([, holds]) => !holds)?.[0];
}

/** The maze that `toPlain` was given. The fields are checked but not each cell, so use `parse` for files. */
export function fromPlain(plain: PlainMaze): Maze {
  const expected = 'fromPlain takes what toPlain gave';
  if (typeof plain !== 'object' || !plain) throw new MazeError('bad-option', `${expected}, not ${quote(plain)}`);
  const field = faultyField(plain);
  if (field) {
    throw new MazeError(
      'bad-option',
      `${expected}, and ${field} is missing or damaged; for JSON, use toJson and parse`,
    );
  }
  return mazeOf({ ...plain, grid: new Grid(plain.size) });
}
