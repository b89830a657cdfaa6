import type { Grid } from '../../grid/grid.ts';

export const JSON_FORMAT = 'mazewright';
/** Version 2 adds layouts, locks and bridges. A maze that has none of them is written as version 1, which every release opens. */
export const JSON_VERSION = 2;

/** A block maze's cells: by fill code, and then an open cell with a ladder up. */
export const BLOCK_SYMBOLS = '.#:^';
export const LADDER_UP = 3;
/** A dungeon's cells, by tile code. */
export const DUNGEON_SYMBOLS = ' #.,+S';
/** A thin-walled maze's cell is two hex digits of link bits, or one of these by its fill code. */
export const SOLID_PAIRS = ['', '##', '::'];

/** The cells that a row (or ring) begins with and ends before. Rows count on through the storeys. */
export function rowSpan(grid: Grid, row: number): [number, number] {
  const firstOf = (at: number) => grid.cellAt(0, at % grid.height, Math.floor(at / grid.height));
  return [firstOf(row), row + 1 < grid.height * grid.storeys ? firstOf(row + 1) : grid.ground.cellCount];
}
