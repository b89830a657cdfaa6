import type { Grid } from '../grid/grid.ts';
import type { MazeOrMap } from '../maze/game-map.ts';
import { OPEN } from '../maze/maze.ts';

//    7  0  4      On flat squares, moves 0 to 3 cross a side, and move 4 + s cuts
//    3  @  1      between side s and the next. A set of moves is a byte, as a set of links is.
//    6  2  5

export const CORNER_RULES = ['never', 'one', 'both'] as const;
/** How many of the two squares beside a diagonal step may be walls. */
export type CornerRule = (typeof CORNER_RULES)[number];

export const MOVE_COLUMNS = new Int8Array([0, 1, 0, -1, 1, 1, -1, -1]);
export const MOVE_ROWS = new Int8Array([-1, 0, 1, 0, -1, 1, 1, -1]);

/** Whether a grid is one storey of squares with no bridges, so that a cell's number gives its place. */
export function isFlat({ shape, storeys, bridges }: Grid): boolean {
  return shape === 'square' && storeys === 1 && bridges.length === 0;
}

/** What each move adds to a cell's number: `grid.offsets`, with the diagonals on flat squares. */
export function moveOffsets(grid: Grid): Int32Array {
  return isFlat(grid)
    ? Int32Array.from(MOVE_ROWS, (rows, move) => rows * grid.width + MOVE_COLUMNS[move])
    : grid.offsets;
}

/** The diagonal moves from a cell that cut no corner. */
export function openDiagonals(linkBits: Uint8Array, width: number, cell: number): number {
  const links = linkBits[cell];
  const above = links & 1 ? linkBits[cell - width] & links : 0;
  const below = links & 4 ? linkBits[cell + width] & links : 0;
  return ((above & 2) << 3) | ((below & 2) << 4) | ((below & 8) << 3) | ((above & 8) << 4);
}

/** The diagonal moves from a cell under any rule. */
export function diagonalMoves({ linkBits, fill, width, height }: MazeOrMap, cell: number, rule: CornerRule): number {
  if (rule === 'never') return openDiagonals(linkBits, width, cell);
  let moves = 0;
  for (let move = 4; move < 8; move++) {
    const x = (cell % width) + MOVE_COLUMNS[move];
    const y = Math.floor(cell / width) + MOVE_ROWS[move];
    if (x < 0 || y < 0 || x >= width || y >= height || fill[y * width + x] !== OPEN) continue;
    if (rule === 'both' || linkBits[cell] & ((1 << (move & 3)) | (1 << ((move + 1) & 3)))) moves |= 1 << move;
  }
  return moves;
}

/** Whether any four open cells make a square. In a maze of single corridors none do. */
export function hasOpenGround({ linkBits, width, cellCount }: MazeOrMap): boolean {
  for (let cell = width; cell < cellCount; cell++) {
    if (linkBits[cell] & (linkBits[cell] >> 1) & (linkBits[cell - width] >> 1) & 1) return true;
  }
  return false;
}
