import type { Point } from '../../grid/lattice.ts';
import { type Maze, OPEN } from '../../maze/maze.ts';
import { WALL_HEIGHT } from '../dimensions.ts';
import { type MeshBuilder, raised } from './mesh-builder.ts';
import { randomAt } from './scatter.ts';

// A roof has only an underside, so that from the air the maze lies open.

/** How far rock rises over the top of the walls, at most. */
const VAULT = 0.34;
const RAFTER = { width: 0.11, depth: 0.07 };

/** Whether a corner of a cell stands clear of every wall. */
function isClear(maze: Maze, { x, y }: Point, storey: number): boolean {
  if (maze.walls === 'thin') return false;
  return [0, 1, 2, 3].every((i) => maze.fill[maze.grid.locate(x + (i & 1) - 0.5, y + (i >> 1) - 0.5, storey)] === OPEN);
}

export const ROOFS = {
  /** Boards, with a rafter across each square. */
  timber(mesh: MeshBuilder, maze: Maze, cell: number) {
    const corners = maze.grid.corners(cell).toReversed();
    mesh.floor(corners, WALL_HEIGHT, 'wood');
    if (maze.shape !== 'square') return;
    const centre = maze.grid.centre(cell);
    const bottom = WALL_HEIGHT - RAFTER.depth;
    // It lies across the way that a corridor runs.
    const eastward = maze.links(cell).filter((next) => maze.grid.centre(next).y === centre.y).length === 2;
    const [east, south] = eastward ? [RAFTER.width / 2, 0.5] : [0.5, RAFTER.width / 2];
    const rim = [-1, 1, 1, -1].map((way, i) => ({ x: centre.x + way * east, y: centre.y + (i < 2 ? -south : south) }));
    mesh.floor(rim.toReversed(), bottom, 'wood');
    for (const i of eastward ? [1, 3] : [0, 2]) mesh.upright(rim[(i + 1) % 4], rim[i], bottom, WALL_HEIGHT, 'wood');
  },

  /** An uneven vault, which rises where the cave is wide. */
  rock(mesh: MeshBuilder, maze: Maze, cell: number) {
    const storey = maze.grid.storeyOf(cell);
    const rim = maze.grid
      .corners(cell)
      .map((at) => raised(at, WALL_HEIGHT + (isClear(maze, at, storey) ? VAULT * (0.3 + 0.7 * randomAt(at)()) : 0)));
    const centre = maze.grid.centre(cell);
    const random = randomAt(centre);
    const level = rim.reduce((sum, corner) => sum + corner[1], 0) / rim.length;
    const peak = raised(
      { x: centre.x + (random() - 0.5) * 0.25, y: centre.y + (random() - 0.5) * 0.25 },
      level + random() * 0.16,
    );
    for (const [i, corner] of rim.entries()) mesh.polygon([corner, rim[(i + 1) % rim.length], peak], 'trim');
  },
};

export type Roof = keyof typeof ROOFS;
