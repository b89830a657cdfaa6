import type { Maze } from '../../maze/maze.ts';
import { MazeError, quote } from '../../options/maze-error.ts';

/** Reads a maze in JSON that is served beside the page, as `mazewright play FILE` serves one. */
export async function fetchMaze(file: string, signal: AbortSignal): Promise<Maze> {
  const [response, { fromJson }] = await Promise.all([
    fetch(file, { signal, cache: 'no-store' }),
    import('../../formats/json/read.ts'),
  ]);
  if (!response.ok) throw new MazeError('bad-link', `there is no maze file ${quote(file)} beside this page`);
  return fromJson(await response.text());
}
