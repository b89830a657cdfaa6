import { type Maze, OPEN } from '../../maze/maze.ts';
import { cellsNear, groundOf, originOf, type Plot, plotHolds } from './chunks.ts';
import { type MeshArrays, MeshBuilder } from './mesh-builder.ts';
import { addFloor } from './slabs.ts';
import type { Face } from './wall-faces.ts';

/** What a walker can bump into in a plot, in few triangles: its walls, and a floor that on level ground is one square. */
export function collisionMesh(maze: Maze, plot: Plot, faces: readonly Face[]): MeshArrays {
  const { grid } = maze;
  const mesh = new MeshBuilder(originOf(plot));
  for (const { from, to, height } of faces) mesh.upright(from, to, 0, height, 'wall');
  if (plot.storey === 0 && maze.bridges.length === 0) {
    mesh.floor(groundOf(grid, plot), 0, 'floor');
  } else {
    for (const cell of cellsNear(grid, plot)) {
      if (maze.fill[cell] === OPEN && plotHolds(plot, grid.centre(cell))) addFloor(mesh, maze, cell);
    }
  }
  return mesh.finish();
}
