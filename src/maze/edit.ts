import { DOWN, EAST, UP } from '../grid/directions.ts';
import { bothEnds } from '../grid/woven.ts';
import { MazeError } from '../options/maze-error.ts';
import { linkOpenCells } from './blocks.ts';
import { hasRoomForBridge, withBridges } from './bridges.ts';
import { mazeOf } from './dungeon.ts';
import { checkMaze, checkOpenCell, requireSquare } from './guards.ts';
import { CORRIDOR, DOOR, FLOOR, ROCK, WALL } from './layers.ts';
import { BLOCK, checkCell, checkSide, type Maze, type MazeParts, OPEN, type Opening } from './maze.ts';
import { settleLayers } from './settle-layers.ts';

// Each edit gives a new maze and leaves the old one as it was. No seed makes an edited maze, so it has none.

function changed<Type extends Maze>(maze: Type, changes: Partial<MazeParts>): Type {
  const parts = { ...maze, ...changes, seed: undefined };
  // The layers that a maze has decide its class, and an edit keeps them all.
  return mazeOf({ ...parts, ...settleLayers(parts) }) as Type;
}

/** Closes one of the two ways through a bridge's square, given a side at its end, and leaves the other as a corridor. */
function closeCrossing<Type extends Maze>(maze: Type, cell: number, end: number): Type {
  const square = Math.min(cell, maze.grid.otherLevel(cell));
  const others = maze.bridges.filter((bridge) => bridge.cell !== square);
  const cells = withBridges(maze, others);
  cells.linkBits[square] = bothEnds(1 - (end & 1));
  for (const side of [end, end ^ 2]) cells.linkBits[cells.grid.step(square, side)] &= ~(1 << (side ^ 2));
  return changed(maze, cells);
}

/**
 * Makes a square a bridge, with a passage across beneath it. A second call puts the other passage on top, and a third
 * leaves only the corridor that runs north and south.
 */
export function toggleBridge<Type extends Maze>(maze: Type, cell: number): Type {
  checkMaze(maze);
  const { grid } = maze;
  if (maze.shape !== 'square' || maze.walls !== 'thin' || maze.storeys > 1) {
    throw new MazeError('unsupported', 'a bridge needs square cells with thin walls, on one storey');
  }
  const square = grid.isBeneath(checkCell(maze, cell)) ? grid.otherLevel(cell) : cell;
  const old = maze.bridges.find((bridge) => bridge.cell === square);
  if (old?.northSouth === false) return closeCrossing(maze, square, EAST);
  if (!hasRoomForBridge(grid, maze.fill, square, (next) => grid.isCrossing(next))) {
    throw new MazeError('bad-cell', 'a bridge needs a cell of the maze on all four sides, and no bridge beside it');
  }
  const others = maze.bridges.filter((bridge) => bridge !== old);
  return changed(maze, withBridges(maze, [...others, { cell: square, northSouth: !old }]));
}

/**
 * Builds or removes the thin wall on one side of a cell. In the outer wall, it closes or makes an opening. At a bridge,
 * it closes the whole of the way over or under.
 */
export function toggleWall<Type extends Maze>(maze: Type, cell: number, side: number): Type {
  checkMaze(maze);
  checkOpenCell(maze, cell, 'cell');
  const { grid } = maze;
  if (maze.walls !== 'thin') throw new MazeError('unsupported', 'toggleWall needs thin walls; use toggleBlock');
  checkSide(maze, cell, side);
  const beyond = grid.neighbor(cell, side);
  const crossing = [cell, beyond].find((one) => grid.isCrossing(one));
  if (crossing !== undefined) return closeCrossing(maze, crossing, side);
  if (maze.fill[beyond] !== OPEN) {
    const others = maze.openings.filter((opening) => opening.cell !== cell || opening.side !== side);
    return changed(maze, { openings: maze.hasWall(cell, side) ? [...others, { cell, side }] : others });
  }
  const linkBits = maze.linkBits.slice();
  linkBits[cell] ^= 1 << side;
  linkBits[beyond] ^= 1 << grid.back(cell, side);
  return changed(maze, { linkBits });
}

function filledTile(maze: Maze, cell: number): number {
  const kind = maze.roomAt(cell)?.kind;
  return kind === 'normal' || kind === 'cave' ? WALL : ROCK;
}

/** A cleared square is floor within a room, a door in its wall, and corridor at its corners and elsewhere. */
function clearedTile(maze: Maze, cell: number): number {
  const room = maze.roomAt(cell);
  if (room?.kind !== 'normal') return CORRIDOR;
  const { x, y } = maze.pointOf(cell);
  const walls = +(x === room.x || x === room.x + room.w - 1) + +(y === room.y || y === room.y + room.h - 1);
  return [FLOOR, DOOR, CORRIDOR][walls];
}

/** Fills an open cell of a block maze, or clears a solid one. A lock that this leaves useless or impossible is removed. */
export function toggleBlock<Type extends Maze>(maze: Type, cell: number): Type {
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
  const tileCodes = maze.tileCodes?.with(cell, filling ? filledTile(maze, cell) : clearedTile(maze, cell));
  return changed(maze, { fill, linkBits, openings, tileCodes });
}

/** An end takes its opening with it: the old one closes, and a new one is made where the cell is on the grid's edge. */
function openingsAfterMove(maze: Maze, left: readonly number[], cell: number): Opening[] {
  const vacated = new Set(left);
  const kept = maze.openings.filter((opening) => opening.cell === cell || !vacated.has(opening.cell));
  if (maze.openings.length === 0 || maze.grid.isCrossing(cell) || kept.some((opening) => opening.cell === cell))
    return kept;
  const side = maze.grid.corners(cell).findIndex((_, outward) => maze.grid.neighbor(cell, outward) < 0);
  return side < 0 ? kept : [...kept, { cell, side }];
}

/** Files name an end by its column and row, which at a crossing mean the bridge. */
function checkEnd(maze: Maze, cell: number, name: string): number {
  if (!maze.grid.isBeneath(checkOpenCell(maze, cell, name))) return cell;
  throw new MazeError('bad-cell', `the ${name} cannot be beneath a bridge`);
}

/** The same walls with the start at another open cell. */
export function moveStart<Type extends Maze>(maze: Type, cell: number): Type {
  checkMaze(maze);
  if (checkEnd(maze, cell, 'start') === maze.start) return maze;
  const left = maze.goals.includes(maze.start) ? [] : [maze.start];
  return changed(maze, { start: cell, openings: openingsAfterMove(maze, left, cell) });
}

/** The same walls with one goal, at another open cell. */
export function moveGoal<Type extends Maze>(maze: Type, cell: number): Type {
  checkMaze(maze);
  if (checkEnd(maze, cell, 'goal') === maze.goals[0] && maze.goals.length === 1) return maze;
  const left = maze.goals.filter((goal) => goal !== maze.start);
  return changed(maze, { goals: [cell], openings: openingsAfterMove(maze, left, cell) });
}
