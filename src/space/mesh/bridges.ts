import type { Point } from '../../grid/lattice.ts';
import { SQUARE_STEPS } from '../../grid/square.ts';
import type { Maze } from '../../maze/maze.ts';
import { WALL_HEIGHT } from '../dimensions.ts';
import { DECK, DECK_THICKNESS, DIP, floorHeight, POST } from '../relief.ts';
import { type MeshBuilder, raised, type Vector } from './mesh-builder.ts';

/** Where a slope has its vertices, from the middle of its square. The close pairs keep its creases inside the posts. */
const SAMPLES = [-0.5, -0.4, -0.396, -0.3, -0.2, -0.07, 0.07, 0.2, 0.3, 0.396, 0.4, 0.5];
/** Shading takes a slope for this share of what it is, so that the steepest is still lit and textured as a floor. */
const SHADED_SLOPE = 0.3;
const STEEPEST_SHADED = 0.7;
/** Half the width of the planks on a slope. */
const GANGWAY = 0.26;
const RAIL = DECK + 0.27;
const BALUSTERS = [-0.24, -0.08, 0.08, 0.24];

/** The floor of a square beside a crossing. */
export function addSlope(mesh: MeshBuilder, { grid }: Maze, cell: number): void {
  const centre = grid.centre(cell);
  const heightAt = (x: number, y: number) => floorHeight(grid, cell, { x, y });
  const vertexAt = (x: number, y: number) => {
    const east = (heightAt(x - 0.05, y) - heightAt(x + 0.05, y)) * 10 * SHADED_SLOPE;
    const south = (heightAt(x, y - 0.05) - heightAt(x, y + 0.05)) * 10 * SHADED_SLOPE;
    const up = Math.max(1, Math.hypot(east, south) / STEEPEST_SHADED);
    const size = Math.hypot(east, up, south);
    const normal: Vector = [east / size, up / size, south / size];
    return mesh.groundVertex(raised({ x, y }, heightAt(x, y)), normal);
  };
  const rows = SAMPLES.map((down) => SAMPLES.map((across) => vertexAt(centre.x + across, centre.y + down)));
  for (let y = 1; y < rows.length; y++) {
    for (let x = 1; x < rows.length; x++) mesh.fan([rows[y][x - 1], rows[y][x], rows[y - 1][x], rows[y - 1][x - 1]]);
  }
}

/** Planks down the slope at one end of a bridge. From the air, they show which way it runs. */
function addGangway(mesh: MeshBuilder, { grid }: Maze, slope: number, at: (out: number, right: number) => Point): void {
  const edge = (out: number) =>
    [-GANGWAY, GANGWAY].map((right) => raised(at(out, right), floorHeight(grid, slope, at(out, 0)) + 0.015));
  const rows = SAMPLES.filter((sample) => sample < 0.1).map((sample) => edge(1 + sample));
  for (let i = 1; i < rows.length; i++) {
    const [[nearLeft, nearRight], [farLeft, farRight]] = [rows[i - 1], rows[i]];
    mesh.polygon([nearLeft, nearRight, farRight, farLeft], 'wood');
  }
}

/** A bridge: its deck, a wall under each end, a railing along each side, its four posts, and the floor beneath. */
export function addBridge(mesh: MeshBuilder, maze: Maze, cell: number): void {
  const centre = maze.grid.centre(cell);
  const corners = maze.grid.corners(cell);
  const underside = DECK - DECK_THICKNESS;
  mesh.floor(corners, DIP, 'floor');
  mesh.box(centre, { x: 0, y: 1 }, [1, 1], [underside, DECK], 'wood');
  SQUARE_STEPS.forEach(([east, south], side) => {
    const facing = { x: east, y: south };
    const at = (out: number, right = 0): Point => ({
      x: centre.x + east * out - south * right,
      y: centre.y + south * out + east * right,
    });
    mesh.box(corners[side], facing, [2 * POST + 0.01, 2 * POST + 0.01], [DIP, WALL_HEIGHT - 0.01], 'trim');
    mesh.box(
      corners[side],
      facing,
      [2 * POST + 0.05, 2 * POST + 0.05],
      [WALL_HEIGHT - 0.07, WALL_HEIGHT + 0.02],
      'top',
    );
    if (maze.hasLink(cell, side)) {
      mesh.box(at(0.5), facing, [1, 0.16], [DIP, underside], 'wall');
      addGangway(mesh, maze, maze.grid.step(cell, side), at);
      return;
    }
    mesh.box(at(0.48), facing, [1, 0.08], [underside - 0.04, DECK + 0.03], 'wood');
    mesh.box(at(0.48), facing, [1, 0.09], [RAIL, RAIL + 0.04], 'top');
    for (const right of BALUSTERS) mesh.box(at(0.48, right), facing, [0.028, 0.028], [DECK, RAIL], 'wood');
  });
}
