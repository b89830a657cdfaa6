import { Grid, type GridSize } from '../grid/grid.ts';
import { type Bridge, bothEnds, endOf } from '../grid/woven.ts';
import { type MazeParts, OPEN } from './maze.ts';

export type Cells = Pick<MazeParts, 'grid' | 'linkBits' | 'fill'>;

/** The four squares around one that is not on the edge, in the order of its sides. */
export const squaresAround = (width: number, cell: number): number[] => [
  cell - width,
  cell + 1,
  cell + width,
  cell - 1,
];

/** Whether a square has room for a bridge: it and the four around it are open, and none of those is a bridge. */
export function hasRoomForBridge(
  { width, height }: GridSize,
  fill: Uint8Array,
  cell: number,
  isBridge: (cell: number) => boolean,
): boolean {
  const x = cell % width;
  if (x === 0 || x === width - 1 || cell < width || cell >= width * (height - 1) || fill[cell] !== OPEN) return false;
  return squaresAround(width, cell).every((next) => fill[next] === OPEN && !isBridge(next));
}

/** The same squares with another list of bridges. The ways over and under each are opened, and other links stay. */
export function withBridges(cells: Cells, bridges: readonly Bridge[]): Cells {
  const { width, height } = cells.grid;
  const sorted = bridges.toSorted((a, b) => a.cell - b.cell);
  const grid = new Grid({ shape: 'square', width, height, storeys: 1, bridges: sorted });
  const [linkBits, fill] = [cells.linkBits, cells.fill].map((old) => {
    const copy = new Uint8Array(grid.cellCount);
    copy.set(old.subarray(0, width * height));
    return copy;
  });
  sorted.forEach((bridge, i) => {
    linkBits[bridge.cell] = bothEnds(endOf(bridge));
    linkBits[width * height + i] = bothEnds(1 - endOf(bridge));
    squaresAround(width, bridge.cell).forEach((next, side) => {
      linkBits[next] |= 1 << (side ^ 2);
    });
  });
  return { grid, linkBits, fill };
}
