import type { Maze } from '../../maze/maze.ts';
import { grouped } from '../../options/counts.ts';
import { MazeError } from '../../options/maze-error.ts';
import { checkWriting, GLB_OPTIONS, type WithRoute } from '../options.ts';

/** A room takes about a kilobyte of mesh, so more than this would pass the file limit. */
const GLB_CELL_LIMIT = 300_000;

/** A maze of any shape as a binary glTF model, in metres, with its doors, keys, lights and collision shapes. */
export async function toGlb(maze: Maze, options: WithRoute<typeof GLB_OPTIONS> = {}): Promise<Uint8Array> {
  checkWriting(maze, GLB_OPTIONS, options);
  if (maze.cellCount > GLB_CELL_LIMIT) {
    const counts = `${grouped(GLB_CELL_LIMIT)} cells, and this maze has ${grouped(maze.cellCount)}`;
    throw new MazeError('too-large', `a glTF model takes at most ${counts}`);
  }
  const { writeModel } = await import('./model.ts');
  return writeModel(maze, options.title, options.metres ?? GLB_OPTIONS.metres.default);
}
