import type { Maze } from '../../maze/maze.ts';
import { grouped } from '../../options/counts.ts';
import { MazeError } from '../../options/maze-error.ts';
import { checkWriting, TITLE_OPTION, type WithRoute } from '../options.ts';

/** A room takes about a kilobyte of mesh, so more than this would pass the file limit. */
const GLB_CELL_LIMIT = 300_000;

/** A maze of any shape as a binary glTF model, one unit a cell, with empty nodes at the start and goals. */
export async function toGlb(maze: Maze, options: WithRoute<typeof TITLE_OPTION> = {}): Promise<Uint8Array> {
  checkWriting(maze, TITLE_OPTION, options);
  if (maze.cellCount > GLB_CELL_LIMIT) {
    const counts = `${grouped(GLB_CELL_LIMIT)} cells, and this maze has ${grouped(maze.cellCount)}`;
    throw new MazeError('too-large', `a glTF model takes at most ${counts}`);
  }
  const { writeModel } = await import('./model.ts');
  return writeModel(maze, options.title);
}
