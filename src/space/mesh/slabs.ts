import { DOWN, UP } from '../../grid/directions.ts';
import type { Point } from '../../grid/lattice.ts';
import { ABSENT, type Maze } from '../../maze/maze.ts';
import { STOREY_HEIGHT, WALL_HEIGHT } from '../dimensions.ts';
import { isLevel } from '../relief.ts';
import { addBridge, addSlope } from './bridges.ts';
import type { MeshBuilder } from './mesh-builder.ts';
import { fillBeyond } from './wall-faces.ts';

/** Half the side of the square hatch in the middle of a cell with a ladder. */
const HATCH = 0.24;
/** The slab's underside, measured from the floor that it carries. */
export const UNDERSIDE = WALL_HEIGHT - STOREY_HEIGHT;
const RUNGS = 8;
const SOUTH = { x: 0, y: 1 };

/** The part of a convex polygon where `inside` is not negative. */
function clip(corners: readonly Point[], inside: (point: Point) => number): Point[] {
  return corners.flatMap((a, i) => {
    const b = corners[(i + 1) % corners.length];
    const [here, there] = [inside(a), inside(b)];
    const share = here / (here - there);
    const crossing = here * there < 0 ? [{ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }] : [];
    return here >= 0 ? [a, ...crossing] : crossing;
  });
}

/** A cell as convex pieces, less the hatch that a link up or down goes through. */
function piecesOf({ grid, linkBits }: Maze, cell: number, direction: number): Point[][] {
  const corners = grid.corners(cell);
  if (!(linkBits[cell] & (1 << direction))) return [corners];
  const centre = grid.centre(cell);
  const band = clip(
    clip(corners, ({ x }) => x - centre.x + HATCH),
    ({ x }) => centre.x + HATCH - x,
  );
  return [-1, 1].flatMap((way) => [
    clip(corners, ({ x }) => way * (x - centre.x) - HATCH),
    clip(band, ({ y }) => way * (y - centre.y) - HATCH),
  ]);
}

/** A ladder on the hatch's north side. Its rails go on above the next floor, as something to hold. */
function addLadder(mesh: MeshBuilder, centre: Point, topmost: boolean): void {
  const y = centre.y - HATCH + 0.02;
  const top = STOREY_HEIGHT + (topmost ? 0.3 : 0);
  for (const side of [-0.15, 0.15]) mesh.box({ x: centre.x + side, y }, SOUTH, [0.03, 0.036], [0, top], 'wood');
  for (let rung = 0.5; rung < RUNGS; rung++) {
    const height = (rung / RUNGS) * STOREY_HEIGHT;
    mesh.box({ x: centre.x, y }, SOUTH, [0.27, 0.02], [height, height + 0.022], 'wood');
  }
}

/** An open cell's floor, which may be a slope or a bridge. */
export function addFloor(mesh: MeshBuilder, maze: Maze, cell: number): void {
  if (maze.grid.isCrossing(cell)) addBridge(mesh, maze, cell);
  else if (!isLevel(maze.grid, cell)) addSlope(mesh, maze, cell);
  else for (const piece of piecesOf(maze, cell, DOWN)) mesh.floor(piece, 0, 'floor');
}

/** An open cell's ceiling under the next storey, with its hatch and ladder. */
export function addCeiling(mesh: MeshBuilder, maze: Maze, cell: number): void {
  for (const piece of piecesOf(maze, cell, UP)) mesh.floor(piece.toReversed(), WALL_HEIGHT, 'wood');
  if (!(maze.linkBits[cell] & (1 << UP))) return;
  const centre = maze.grid.centre(cell);
  const rim = [-1, 1, 1, -1].map((way, i) => ({ x: centre.x + way * HATCH, y: centre.y + (i < 2 ? -HATCH : HATCH) }));
  for (let i = 0; i < 4; i++) mesh.upright(rim[i], rim[(i + 1) % 4], WALL_HEIGHT, STOREY_HEIGHT, 'wood');
  addLadder(mesh, centre, !(maze.linkBits[maze.grid.step(cell, UP)] & (1 << UP)));
}

/** The edge of the slab under each opening of an upper storey's cell. */
export function addSills(mesh: MeshBuilder, maze: Maze, cell: number): void {
  maze.grid.corners(cell).forEach((a, side, corners) => {
    if (fillBeyond(maze, cell, side) !== ABSENT || maze.hasWall(cell, side)) return;
    mesh.upright(corners[(side + 1) % corners.length], a, UNDERSIDE, 0, 'trim');
  });
}
