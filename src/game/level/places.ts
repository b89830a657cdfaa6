import { endsOfSide, midpoint } from '../../grid/geometry.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Point } from '../../grid/lattice.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import { floorHeight } from '../../space/relief.ts';
import type { Area, Edge, Place } from './level.ts';

/** The z of the floor at a place in a cell. */
export function floorAt(grid: Grid, cell: number, place: Point): number {
  return grid.storeyOf(cell) * STOREY_HEIGHT + floorHeight(grid, cell, place);
}

export function placeOf(grid: Grid, cell: number): Place {
  const { x, y } = grid.centre(cell);
  return { cell, x, y, z: floorAt(grid, cell, { x, y }) };
}

export function edgeOf(grid: Grid, cell: number, side: number): Edge {
  const { from, to } = endsOfSide(grid.corners(cell), side);
  return { cell, side, from, to, z: floorAt(grid, cell, midpoint(from, to)) };
}

/** The middle of a cell's side. Cells are convex, so it can be walked to from anywhere in the cell. */
export function doorwayOf(grid: Grid, cell: number, side: number): Point {
  const { from, to } = endsOfSide(grid.corners(cell), side);
  return midpoint(from, to);
}

export function isWithin({ x, y, w, h }: Area, place: Point): boolean {
  return place.x >= x && place.x < x + w && place.y >= y && place.y < y + h;
}
