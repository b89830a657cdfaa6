import { DOWN, UP } from '../grid/directions.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { linkOpenCells } from './blocks.ts';
import { CORRIDOR, Dungeon, ROCK } from './dungeon.ts';
import { checkMaze, checkOpenCell, requireSquare } from './guards.ts';
import { BLOCK, checkCell, Maze, type MazeParts, OPEN, type Opening } from './maze.ts';

// Each edit gives a new maze and leaves the old one as it was. No seed makes an edited maze, so it has none.

function changed(maze: Maze, changes: Partial<MazeParts>): Maze {
  const parts = { ...maze, ...changes, seed: undefined };
  return maze instanceof Dungeon ? new Dungeon(parts, maze) : new Maze(parts);
}

/** Builds or removes the thin wall on one side of a cell. In the outer wall, it closes or makes an opening. */
export function toggleWall(maze: Maze, cell: number, side: number): Maze {
  checkMaze(maze);
  checkOpenCell(maze, cell, 'cell');
  const { grid } = maze;
  if (maze.walls !== 'thin') throw new MazeError('unsupported', 'toggleWall needs thin walls; use toggleBlock');
  if (!(Number.isInteger(side) && side >= 0 && side < grid.sideCount(cell))) {
    throw new MazeError('bad-cell', `side must be from 0 to ${grid.sideCount(cell) - 1}, not ${quote(side)}`);
  }
  const beyond = grid.neighbor(cell, side);
  if (maze.fill[beyond] !== OPEN) {
    const others = maze.openings.filter((opening) => opening.cell !== cell || opening.side !== side);
    return changed(maze, { openings: maze.hasWall(cell, side) ? [...others, { cell, side }] : others });
  }
  const linkBits = maze.linkBits.slice();
  linkBits[cell] ^= 1 << side;
  linkBits[beyond] ^= 1 << grid.back(cell, side);
  return changed(maze, { linkBits });
}

/** Fills an open cell of a block maze, or clears a solid one. In a dungeon it becomes rock or corridor. */
export function toggleBlock(maze: Maze, cell: number): Maze {
  requireSquare(maze, 'toggleBlock', { blocks: true });
  const filling = maze.fill[checkCell(maze, cell)] === OPEN;
  if (cell === maze.start || maze.goals.includes(cell)) {
    throw new MazeError('bad-cell', `the ${cell === maze.start ? 'start' : 'goal'} cannot be walled in; move it first`);
  }
  const { grid } = maze;
  const fill = maze.fill.slice();
  fill[cell] = filling ? BLOCK : OPEN;
  const linkBits = linkOpenCells(grid, fill);
  for (let below = 0, above = grid.cellsPerStorey; above < grid.cellCount; below++, above++) {
    if (!(maze.linkBits[below] & (1 << UP)) || below === cell || above === cell) continue;
    linkBits[below] |= 1 << UP;
    linkBits[above] |= 1 << DOWN;
  }
  const openings = maze.openings.filter((gap) => gap.cell !== cell && grid.neighbor(gap.cell, gap.side) !== cell);
  const edited = changed(maze, { fill, linkBits, openings });
  if (!(edited instanceof Dungeon)) return edited;
  const tileCodes = edited.tileCodes.with(cell, filling ? ROCK : CORRIDOR);
  return new Dungeon(edited, { ...edited, tileCodes, passageNumbers: edited.passageNumbers.with(cell, 0) });
}

/** An end takes its opening with it: the old one closes, and a new one is made where the cell is on the grid's edge. */
function openingsAfterMove(maze: Maze, left: readonly number[], cell: number): Opening[] {
  const vacated = new Set(left);
  const kept = maze.openings.filter((opening) => opening.cell === cell || !vacated.has(opening.cell));
  if (maze.openings.length === 0 || kept.some((opening) => opening.cell === cell)) return kept;
  const side = maze.grid.corners(cell).findIndex((_, outward) => maze.grid.neighbor(cell, outward) < 0);
  return side < 0 ? kept : [...kept, { cell, side }];
}

/** The same walls with the start at another open cell. */
export function moveStart(maze: Maze, cell: number): Maze {
  checkMaze(maze);
  if (checkOpenCell(maze, cell, 'start') === maze.start) return maze;
  const left = maze.goals.includes(maze.start) ? [] : [maze.start];
  return changed(maze, { start: cell, openings: openingsAfterMove(maze, left, cell) });
}

/** The same walls with one goal, at another open cell. */
export function moveGoal(maze: Maze, cell: number): Maze {
  checkMaze(maze);
  if (checkOpenCell(maze, cell, 'goal') === maze.goals[0] && maze.goals.length === 1) return maze;
  const left = maze.goals.filter((goal) => goal !== maze.start);
  return changed(maze, { goals: [cell], openings: openingsAfterMove(maze, left, cell) });
}
