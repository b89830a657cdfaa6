import { firstDirection } from '../grid/directions.ts';
import { Grid, type Shape } from '../grid/grid.ts';
import { ABSENT, OPEN } from '../maze/maze.ts';
import type { Tiles, TilesLike } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { DisjointSets } from '../solve/disjoint-sets.ts';
import type { Board } from './board.ts';

/** A shape to fill or to draw: tiles with 0 inside it and 1 outside. */
export type Mask = Tiles & Pick<TilesLike, 'proportional'>;

/** About how many cells a shape gets when no size is given. A picture is drawn in blocks of four, so it needs more. */
const USUAL_CELLS = { mask: 1300, picture: 2400 };

/** The columns and rows at which a shape fills a grid, given either or neither. */
export function sizeForMask(
  mask: TilesLike,
  use: 'mask' | 'picture',
  shape: Shape,
  width?: number,
  height?: number,
): [number, number] {
  const { extent } = new Grid({ shape, width: 20, height: 20, storeys: 1 });
  const columnsARow = (mask.width * extent.y) / (mask.height * extent.x);
  // A long shape, such as a name, keeps the rows of one twice as wide as high.
  const usualRows = Math.sqrt(USUAL_CELLS[use] * Math.max(1 / columnsARow, 0.5));
  const rows = height ?? Math.max(2, Math.round(width ? width / columnsARow : usualRows));
  return [width ?? Math.max(2, Math.round(rows * columnsARow)), rows];
}

/**
 * The fill of a storey: open where a cell's centre falls on a 0. Plain tiles are stretched over the grid, and a
 * proportional mask is centred in it, at least `margin` from its edge.
 */
export function sampleMask(grid: Grid, mask: TilesLike, name: string, margin = 0): Uint8Array {
  const { width, height, tiles } = mask;
  const { extent } = grid;
  const room = (size: number) => Math.max(size / 2, size - 2 * margin);
  const scale = Math.min(room(extent.x) / width, room(extent.y) / height);
  const [across, down] = mask.proportional ? [width * scale, height * scale] : [extent.x, extent.y];
  const fill = new Uint8Array(grid.cellsPerStorey).map((_, cell) => {
    const { x, y } = grid.centre(cell);
    const column = Math.floor(((x - (extent.x - across) / 2) * width) / across);
    const row = Math.floor(((y - (extent.y - down) / 2) * height) / down);
    const tile = column < 0 || column >= width || row < 0 || row >= height ? 1 : tiles[row * width + column];
    if (tile === 0 || tile === 1) return tile ? ABSENT : OPEN;
    throw new MazeError('bad-option', `${name} tiles must be 0 for a cell or 1 for none, not ${quote(tile)}`);
  });
  if (fill.includes(OPEN)) return fill;
  throw new MazeError('too-small', `${name} leaves no cell at this size: it needs a 0 where the maze should be`);
}

/**
 * Joins separate pieces by short bridges: all pieces spread outward at once, and bridge where they meet.
 * Of equally short bridges it takes the highest, or with `low` the lowest, which joins letters along their feet.
 */
export function bridgePieces({ grid, fill, touching }: Board, low = false): void {
  const size = grid.cellsPerStorey;
  const pieces = new DisjointSets(size);
  const queue = new Int32Array(size);
  // For a reached cell, 1 + the cell that it was reached from.
  const from = new Int32Array(size);
  let tail = 0;
  for (let cell = 0; cell < size; cell++) {
    if (fill[cell] !== OPEN) continue;
    from[cell] = cell + 1;
    queue[tail++] = cell;
    for (let rest = touching[cell]; rest; rest &= rest - 1) {
      const next = grid.step(cell, firstDirection(rest));
      if (fill[next] === OPEN) pieces.join(cell, next);
    }
  }
  if (low) queue.subarray(0, tail).reverse();
  const bridgeBack = (end: number) => {
    for (let cell = end; fill[cell] !== OPEN; cell = from[cell] - 1) fill[cell] = OPEN;
  };
  for (let head = 0; head < tail; head++) {
    const cell = queue[head];
    for (let rest = touching[cell]; rest; rest &= rest - 1) {
      const next = grid.step(cell, firstDirection(rest));
      if (!pieces.join(cell, next)) continue;
      if (from[next] === 0) {
        from[next] = cell + 1;
        queue[tail++] = next;
      } else {
        bridgeBack(cell);
        bridgeBack(next);
      }
    }
  }
}

/** Takes the masked cells out of every storey, leaving one connected piece. */
export function applyMask(board: Board, mask: TilesLike): void {
  const { grid, fill, touching } = board;
  fill.set(sampleMask(grid, mask, 'mask'));
  bridgePieces(board, mask.proportional);
  for (let cell = 0; cell < grid.cellCount; cell++) {
    if (fill[cell % grid.cellsPerStorey] === OPEN) continue;
    fill[cell] = ABSENT;
    board.openCount--;
    for (let rest = touching[cell]; rest; rest &= rest - 1) {
      const side = firstDirection(rest);
      touching[grid.step(cell, side)] &= ~(1 << grid.back(cell, side));
    }
    touching[cell] = 0;
  }
}
