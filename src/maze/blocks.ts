import { EAST, NORTH, SOUTH, WEST } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import { FLOOR } from './layers.ts';
import { BLOCK, type MazeParts, OPEN } from './maze.ts';

/** The lowest bit of each of a word's four bytes. */
const EACH_BYTE = 0x01010101;

/** Four cells' fills as the bytes of a word, where some lie beyond the ends of the array and count as blocks. */
function fillsAtEnd(fill: Uint8Array, first: number): number {
  let word = 0;
  for (let cell = first + 3; cell >= first; cell--)
    word = (word << 8) | (cell >= 0 && cell < fill.length ? fill[cell] : BLOCK);
  return word;
}

/** A word with a 1 in the byte of each of four cells that is open. Words that start before `end` are whole. */
function openFour(fill: Uint8Array, view: DataView, end: number, first: number): number {
  const fills = first >>> 0 < end ? view.getInt32(first, true) : fillsAtEnd(fill, first);
  return ~(fills | (fills >> 1)) & EACH_BYTE;
}

/**
 * The links of a block maze: open cells that share a side. Ladders are not included.
 * It takes four cells at a time, as the bytes of one word, which is three times as fast as one by one.
 */
export function linkOpenCells(
  grid: Grid,
  fill: Uint8Array,
  linkBits: Uint8Array = new Uint8Array(fill.length),
): Uint8Array {
  const { width, cellCount, cellsPerStorey } = grid;
  const fills = new DataView(fill.buffer, fill.byteOffset, cellCount);
  const links = new DataView(linkBits.buffer, linkBits.byteOffset, cellCount);
  const end = Math.max(0, cellCount - 3) | 0;
  for (let cell = 0, here = 0, after = openFour(fill, fills, end, 0); cell < cellCount; cell = (cell + 4) | 0) {
    const before = here;
    here = after;
    after = openFour(fill, fills, end, (cell + 4) | 0);
    if (here === 0) continue;
    const four =
      ((here & openFour(fill, fills, end, (cell - width) | 0)) << NORTH) |
      ((here & ((here >> 8) | (after << 24))) << EAST) |
      ((here & openFour(fill, fills, end, (cell + width) | 0)) << SOUTH) |
      ((here & ((here << 8) | (before >> 24))) << WEST);
    if (cell < end) links.setInt32(cell, four, true);
    else for (let i = 0; cell + i < cellCount; i++) linkBits[cell + i] = four >> (8 * i);
  }
  // That ran on from each row and each storey into the next, so those links are cut.
  for (let first = width; first < cellCount; first += width) {
    linkBits[first - 1] &= ~(1 << EAST);
    linkBits[first] &= ~(1 << WEST);
  }
  for (let first = cellsPerStorey; first < cellCount; first += cellsPerStorey) {
    for (let cell = first; cell < first + width; cell++) {
      linkBits[cell - width] &= ~(1 << SOUTH);
      linkBits[cell] &= ~(1 << NORTH);
    }
  }
  return linkBits;
}

/** The fill and links that tile kinds make. It too takes four cells at a time. */
export function cellsOfTiles(grid: Grid, tileCodes: Uint8Array): Pick<MazeParts, 'fill' | 'linkBits'> {
  const { length } = tileCodes;
  // One buffer for both arrays: on a small map, allocating costs as much as filling.
  const buffer = new ArrayBuffer(2 * length);
  const fill = new Uint8Array(buffer, 0, length);
  const tiles = new DataView(tileCodes.buffer, tileCodes.byteOffset);
  const fills = new DataView(buffer);
  const whole = length & ~3;
  for (let cell = 0; cell < whole; cell += 4) {
    // The solid codes, 0 and 1, are those with neither of the next two bits.
    const four = tiles.getInt32(cell, true);
    fills.setInt32(cell, ~((four >> 1) | (four >> 2)) & EACH_BYTE, true);
  }
  for (let cell = whole; cell < length; cell++) fill[cell] = tileCodes[cell] < FLOOR ? BLOCK : OPEN;
  return { fill, linkBits: linkOpenCells(grid, fill, new Uint8Array(buffer, length)) };
}
