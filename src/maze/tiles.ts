import { EAST, SOUTH } from '../grid/directions.ts';
import { Grid } from '../grid/grid.ts';
import { SQUARE_STEPS } from '../grid/square.ts';
import { checkOptions, checkValue, type Tiles, type TilesLike } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { linkOpenCells } from './blocks.ts';
import { blockEnds, type Marks } from './ends.ts';
import { checkOpenCell, requireSquare } from './guards.ts';
import { BLOCK, Maze, OPEN } from './maze.ts';

const TILES = { kind: 'tiles', help: 'Walls as 1 and floors as 0' } as const;

/** Room x,y of a thin-walled maze is tile 2x + 1, 2y + 1, and its walls are the tiles around that. */
export function tilesOfThinWalls(maze: Maze, storey: number): Tiles {
  const { linkBits, fill } = maze;
  const width = 2 * maze.width + 1;
  const height = 2 * maze.height + 1;
  const tiles = new Uint8Array(width * height).fill(BLOCK);
  let cell = storey * maze.grid.cellsPerStorey;
  // Sums end in `| 0`, which spares their overflow checks and gains a tenth.
  for (let y = 1; y < height; y += 2) {
    for (let tile = y * width + 1, end = tile + width - 1; tile < end; tile = (tile + 2) | 0, cell = (cell + 1) | 0) {
      const closed = ~linkBits[cell];
      tiles[tile] = (fill[cell] + 1) >> 1;
      tiles[(tile + 1) | 0] = (closed >> EAST) & 1;
      tiles[(tile + width) | 0] = (closed >> SOUTH) & 1;
    }
  }
  for (const opening of maze.openings) {
    const at = maze.grid.pointOf(opening.cell);
    const step = SQUARE_STEPS[opening.side];
    if (at.storey === storey) tiles[(2 * at.y + 1 + step[1]) * width + 2 * at.x + 1 + step[0]] = OPEN;
  }
  return { width, height, tiles };
}

/**
 * A square maze as tiles, with 1 for wall. Thin walls become tiles of their own, which gives
 * (2·width + 1) × (2·height + 1). A maze of several storeys needs the `storey` to take.
 */
export function toTiles(maze: Maze, options: { storey?: number } = {}): Tiles {
  requireSquare(maze, 'toTiles without a storey option', { flat: options?.storey === undefined });
  checkOptions({ storey: { kind: 'integer', min: 0, max: maze.storeys - 1, help: 'The storey' } }, options);
  const { storey = 0 } = options;
  if (maze.walls === 'thin') return tilesOfThinWalls(maze, storey);
  const size = maze.grid.cellsPerStorey;
  const tiles = maze.fill.slice(storey * size, (storey + 1) * size);
  for (let i = 0; i < size; i++) tiles[i] = (tiles[i] + 1) >> 1;
  return { width: maze.width, height: maze.height, tiles };
}

/**
 * A block maze from tiles, with 1 for wall and 0 for floor. Unless `start` and `goals` give cells, it starts and
 * ends at the gaps in its outer wall, or else at its top-left and bottom-right open cells.
 */
export function fromTiles(source: TilesLike, marks: Marks = {}): Maze {
  checkValue('tiles', TILES, source);
  const { width, height, tiles } = source;
  const { start, goals, ...others } = marks ?? {};
  for (const name in others) {
    throw new MazeError('unknown-option', `unknown option ${quote(name)}; the options are start, goals`);
  }
  if (goals !== undefined && !Array.isArray(goals)) {
    throw new MazeError('bad-option', `goals must be a list of cells, not ${quote(goals)}`);
  }
  const grid = new Grid({ shape: 'square', width, height, storeys: 1 });
  const fill = new Uint8Array(tiles.length);
  for (let i = 0; i < fill.length; i++) {
    const tile = tiles[i];
    if (typeof tile !== 'number' || (tile & 1) !== tile) {
      const at = `${i % width},${Math.floor(i / width)}`;
      throw new MazeError('bad-option', `tiles must be 0 for floor or 1 for wall, not ${quote(tile)} at ${at}`);
    }
    fill[i] = tile;
  }
  const linkBits = linkOpenCells(grid, fill);
  const maze = new Maze({ grid, walls: 'block', fill, linkBits, ...blockEnds(grid, fill, { start, goals }) });
  checkOpenCell(maze, maze.start, 'start');
  for (const goal of maze.goals) checkOpenCell(maze, goal, 'goal');
  return maze;
}
