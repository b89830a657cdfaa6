import { firstDirection } from '../grid/directions.ts';
import { ABSENT, OPEN } from '../maze/maze.ts';
import type { TilesLike } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { DisjointSets } from '../solve/disjoint-sets.ts';
import type { Board } from './board.ts';

/** Marks the ground storey's cells whose centres fall on a 1 of the mask, stretched over the grid. */
function sample({ grid, fill }: Board, { width, height, tiles }: TilesLike): void {
  const { extent } = grid;
  for (let cell = 0; cell < grid.cellsPerStorey; cell++) {
    const { x, y } = grid.centre(cell);
    const tile = tiles[Math.floor((y * height) / extent.y) * width + Math.floor((x * width) / extent.x)];
    if (tile !== 0 && tile !== 1) {
      throw new MazeError('bad-option', `mask tiles must be 0 for a cell or 1 for none, not ${quote(tile)}`);
    }
    fill[cell] = tile ? ABSENT : OPEN;
  }
}

/** Joins separate pieces by short bridges: all pieces spread outward at once, and bridge where they meet. */
function bridgePieces({ grid, fill, touching }: Board): void {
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
  sample(board, mask);
  if (!fill.subarray(0, grid.cellsPerStorey).includes(OPEN)) {
    throw new MazeError('too-small', 'mask leaves no cell at this size: it needs a 0 where the maze should be');
  }
  bridgePieces(board);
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
