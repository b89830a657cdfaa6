import { DOWN, UP } from '../grid/directions.ts';
import { Grid } from '../grid/grid.ts';
import { linkOpenCells } from '../maze/blocks.ts';
import { ABSENT, BLOCK, Maze, OPEN } from '../maze/maze.ts';
import { tilesOfThinWalls } from '../maze/tiles.ts';

const LADDERS = (1 << UP) | (1 << DOWN);

/** The block that a room of a thin-walled maze becomes. */
export function blockOfRoom(rooms: Grid, blocks: Grid, room: number): number {
  const { x, y, storey } = rooms.pointOf(room);
  return blocks.cellAt(2 * x + 1, 2 * y + 1, storey);
}

/** Under a mask, only the blocks around a room are wall. The rest are no part of the maze. */
function clearMaskedBlocks(thin: Maze, grid: Grid, fill: Uint8Array): void {
  for (let block = 0; block < fill.length; block++) if (fill[block] === BLOCK) fill[block] = ABSENT;
  for (let room = 0; room < thin.cellCount; room++) {
    if (thin.fill[room] !== OPEN) continue;
    const middle = blockOfRoom(thin.grid, grid, room);
    for (let row = middle - grid.width; row <= middle + grid.width; row += grid.width) {
      for (let block = row - 1; block <= row + 1; block++) if (fill[block] === ABSENT) fill[block] = BLOCK;
    }
  }
}

/** The same maze with blocks for walls. An end with an opening moves out into the gap of the outer wall. */
export function withBlockWalls(thin: Maze): Maze {
  const { storeys } = thin;
  const grid = new Grid({ shape: 'square', width: 2 * thin.width + 1, height: 2 * thin.height + 1, storeys });
  const fill = new Uint8Array(grid.cellCount);
  for (let storey = 0; storey < storeys; storey++) {
    fill.set(tilesOfThinWalls(thin, storey).tiles, storey * grid.cellsPerStorey);
  }
  if (thin.fill.includes(ABSENT)) clearMaskedBlocks(thin, grid, fill);
  const linkBits = linkOpenCells(grid, fill);
  for (let room = 0; storeys > 1 && room < thin.cellCount; room++) {
    const ladders = thin.linkBits[room] & LADDERS;
    if (ladders) linkBits[blockOfRoom(thin.grid, grid, room)] |= ladders;
  }
  const openings = thin.openings.map(({ cell, side }) => ({
    cell: grid.step(blockOfRoom(thin.grid, grid, cell), side),
    side,
  }));
  const [entrance, exit] = [thin.openings[0], thin.openings.at(-1)];
  const start = entrance?.cell === thin.start ? openings[0].cell : blockOfRoom(thin.grid, grid, thin.start);
  const goal =
    exit?.cell === thin.goals[0] ? openings[openings.length - 1].cell : blockOfRoom(thin.grid, grid, thin.goals[0]);
  return new Maze({
    grid,
    walls: 'block',
    fill,
    linkBits,
    start,
    goals: [goal],
    openings,
    seed: thin.seed,
  });
}
