import { EAST, NORTH, SOUTH, WEST } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import { OPEN } from './maze.ts';

/** The links of a block maze: open cells that share a side. Ladders are not included. */
export function linkOpenCells(
  grid: Grid,
  fill: Uint8Array,
  linkBits: Uint8Array = new Uint8Array(fill.length),
): Uint8Array {
  const { width, height } = grid;
  for (let row = 0; row < height * grid.storeys; row++) {
    const first = row * width;
    const last = first + width - 1;
    const north = row % height > 0 ? 1 << NORTH : 0;
    const south = row % height < height - 1 ? 1 << SOUTH : 0;
    const above = north ? width : 0;
    const below = south ? width : 0;
    // Masks of all ones for open and zero for solid: walls are too irregular for branches to be predicted.
    let west = 0;
    let here = openMask(fill[first]);
    for (let cell = first; cell <= last; cell++) {
      const east = cell < last ? openMask(fill[cell + 1]) : 0;
      const upright = (openMask(fill[cell - above]) & north) | (openMask(fill[cell + below]) & south);
      linkBits[cell] = here & (upright | (east & (1 << EAST)) | (west & (1 << WEST)));
      west = here;
      here = east;
    }
  }
  return linkBits;
}

function openMask(filled: number): number {
  return (filled - OPEN - 1) >> 31;
}
