import { midpoint } from '../../grid/geometry.ts';
import type { Point } from '../../grid/lattice.ts';
import { SQUARE_STEPS } from '../../grid/square.ts';
import { ABSENT, BLOCK, type Maze, OPEN } from '../../maze/maze.ts';
import { WALL_HEIGHT } from '../dimensions.ts';
import type { Ink } from './inks.ts';
import { type Eye, projectFacing, projectUpright, type Quad, relativeTo } from './projection.ts';

/** A flat drawing: for each part, back to front, its ink and four corners as `x, height` pairs. */
export type Figure = readonly (readonly [Ink, ...corners: number[]])[];

/** A figure that stands at a place, and always faces the eye. */
export interface Sprite extends Point {
  readonly z: number;
  readonly figure: Figure;
}

/** An upright rectangle that is fixed in the world, such as a door. */
export interface Panel {
  readonly from: Point;
  readonly to: Point;
  readonly bottom: number;
  readonly top: number;
  readonly ink: Ink;
}

/** A square maze of one storey, and what stands in it. */
export interface Scenery {
  readonly maze: Maze;
  /** How many cells the eye sees. */
  readonly range: number;
  /** Whether an open cell shows as a block, as a secret door does. */
  isWalledUp(cell: number): boolean;
  /** What stands in the square at a column and row, which may lie outside the maze. Panels are painted in order. */
  thingsAt(column: number, row: number): { readonly panels: readonly Panel[]; readonly sprites: readonly Sprite[] };
  /** Figures that rise from the top of the walls, and so show from anywhere. */
  readonly skyline: readonly Sprite[];
}

export interface Polygon {
  readonly corners: Quad;
  readonly ink: Ink;
  /** From 0, lost in the distance, to 1. */
  readonly light: number;
}

const SKYLINE_LIGHT = 0.75;
/** Light halves at this distance, which sets near walls apart from far ones. */
const HALF_LIGHT = 5;

function hasWall({ maze, isWalledUp }: Scenery, column: number, row: number, side: number): boolean {
  const cell = maze.grid.cellAt(column, row);
  const next = maze.grid.cellAt(column + SQUARE_STEPS[side][0], row + SQUARE_STEPS[side][1]);
  const beyond = maze.fill[next] ?? ABSENT;
  if (beyond === BLOCK || (beyond === OPEN && isWalledUp(next))) return true;
  if (maze.fill[cell] === OPEN) return maze.hasWall(cell, side);
  return beyond === OPEN && maze.hasWall(next, (side + 2) % 4);
}

function isInView(eye: Eye, column: number, row: number): boolean {
  const { x, y } = relativeTo(eye, { x: column + 0.5, y: row + 0.5 });
  return Math.abs(x) - y * eye.halfWidth < Math.SQRT1_2 * Math.hypot(1, eye.halfWidth) && y > -Math.SQRT1_2;
}

function spritePolygons(eye: Eye, sprite: Sprite, light: number): Polygon[] {
  return sprite.figure.flatMap(([ink, ...outline]) => {
    const corners = projectFacing(eye, sprite, outline);
    return corners ? [{ corners, ink, light }] : [];
  });
}

/** What is drawn for one square: the walls on its far sides, and then what stands in it. */
function squarePolygons(scenery: Scenery, eye: Eye, square: Point, walls: readonly number[]): Polygon[] {
  const lightAt = ({ x, y }: Point) => {
    const distance = Math.hypot(x - eye.x, y - eye.y);
    return Math.max(0, 1 - distance / scenery.range) * (HALF_LIGHT / (HALF_LIGHT + distance)) ** 0.7;
  };
  const corner = (i: number) => ({ x: square.x + (((i + 1) >> 1) & 1), y: square.y + ((i >> 1) & 1) });
  const faces = walls.map(
    (side): Panel => ({
      from: corner(side),
      to: corner(side + 1),
      bottom: 0,
      top: WALL_HEIGHT,
      ink: side & 1 ? 'sideWall' : 'wall',
    }),
  );
  const { panels, sprites } = scenery.thingsAt(square.x, square.y);
  return [
    ...[...faces, ...panels].flatMap(({ from, to, bottom, top, ink }) => {
      const corners = projectUpright(eye, from, to, bottom, top);
      return corners ? [{ corners, ink, light: lightAt(midpoint(from, to)) }] : [];
    }),
    ...sprites
      .toSorted((a, b) => relativeTo(eye, b).y - relativeTo(eye, a).y)
      .flatMap((sprite) => spritePolygons(eye, sprite, Math.sqrt(lightAt(sprite)))),
  ];
}

/**
 * The view from an eye, as four-sided polygons to paint in order over a horizon.
 *
 * It looks out square by square, ahead and to each side, until a wall. A line of sight only ever moves away from the
 * eye's column and row, so the search does too, and a square can be hidden only by squares that were found before it.
 * Painting in the reverse order is therefore right in open rooms as well as in corridors.
 */
export function stepView(scenery: Scenery, eye: Eye): Polygon[] {
  const home = { x: Math.floor(eye.x), y: Math.floor(eye.y) };
  const squares = [home];
  const found = new Set<string>();
  const layers: Polygon[][] = [];
  for (const square of squares) {
    const walls: number[] = [];
    SQUARE_STEPS.forEach(([east, south], side) => {
      if (east * (square.x - home.x) + south * (square.y - home.y) < 0) return;
      if (hasWall(scenery, square.x, square.y, side)) {
        walls.push(side);
        return;
      }
      const next = { x: square.x + east, y: square.y + south };
      const name = `${next.x},${next.y}`;
      if (found.has(name) || Math.hypot(next.x - home.x, next.y - home.y) > scenery.range) return;
      found.add(name);
      if (isInView(eye, next.x, next.y)) squares.push(next);
    });
    layers.push(squarePolygons(scenery, eye, square, walls));
  }
  const skyline = scenery.skyline.toSorted((a, b) => relativeTo(eye, b).y - relativeTo(eye, a).y);
  return [...skyline.flatMap((sprite) => spritePolygons(eye, sprite, SKYLINE_LIGHT)), ...layers.reverse().flat()];
}
