import type { Grid } from '../grid/grid.ts';
import type { Point } from '../grid/lattice.ts';

// Where passages cross, one rises onto a bridge and the other dips beneath it. The squares beside the crossing slope.
//
//     DECK      ________            Seen from the side. A height is measured from the floor of the storey,
//     0    ‾‾\ |________| /‾‾       and everywhere else that is where the ground is.
//     DIP     \__________/

/** The top of a bridge. An eye there is still below the tops of the walls. */
export const DECK = 0.4;
export const DECK_THICKNESS = 0.07;
/** The floor beneath a bridge. It is less than half a storey down, so a height still rounds to its storey. */
export const DIP = -0.55;
/** In a bridge's square, whatever has its feet below this height is beneath the bridge. */
export const BETWEEN_LEVELS = 0.15;
/** How high feet can rise beneath a bridge. */
export const HEADROOM = -0.4;
/** Half the side of the post at each corner of a bridge. The ground is level this near to a square's side. */
export const POST = 0.1;

/** The weight of a side that leads to level ground, where a crossing's is 1. It makes slopes longer and gentler. */
const LEVEL_PULL = 0.45;

const levelOf = (grid: Grid, cell: number) => (grid.isCrossing(cell) ? (grid.isBeneath(cell) ? DIP : DECK) : 0);

/** Whether a cell's floor is at height 0 all over. */
export function isLevel(grid: Grid, cell: number): boolean {
  if (grid.bridges.length === 0) return true;
  return !grid.isCrossing(cell) && [0, 1, 2, 3].every((side) => !grid.isCrossing(grid.neighbor(cell, side)));
}

/** The height of the floor at a place in a cell: the levels beyond its sides, weighted by how near each side is. */
export function floorHeight(grid: Grid, cell: number, { x, y }: Point): number {
  if (cell < 0 || isLevel(grid, cell)) return 0;
  if (grid.isCrossing(cell)) return levelOf(grid, cell);
  const centre = grid.centre(cell);
  let [sum, weights] = [0, 0];
  [centre.y - y, x - centre.x, y - centre.y, centre.x - x].forEach((toward, side) => {
    const level = levelOf(grid, grid.neighbor(cell, side));
    const gap = Math.max(1e-4, 0.5 - POST - toward);
    const weight = (level === 0 ? LEVEL_PULL : 1) / (gap * gap);
    sum += level * weight;
    weights += weight;
  });
  return sum / weights;
}

/** A place on a storey, and a height above that storey's floor. */
export interface Footing extends Point {
  readonly storey: number;
  readonly height: number;
}

/** The cell in which something stands, or −1. At a crossing its height decides. */
export function cellUnder(grid: Grid, { x, y, storey, height }: Footing): number {
  const cell = grid.locate(x, y, storey);
  return height < BETWEEN_LEVELS && grid.isCrossing(cell) ? grid.otherLevel(cell) : cell;
}

/** The height that something can rise to where it is. */
export function ceilingOver(grid: Grid, footing: Footing): number {
  return grid.bridges.length > 0 && grid.isBeneath(cellUnder(grid, footing)) ? HEADROOM : Infinity;
}
