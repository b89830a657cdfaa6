import type { Maze } from '../../maze/maze.ts';
import { MazeError } from '../../options/maze-error.ts';
import { checkWriting, PDF_OPTIONS, type WithRoute } from '../options.ts';
import type { Page } from './document.ts';

function bookletPages(mazes: readonly Maze[], options: WithRoute<typeof PDF_OPTIONS>): Page[] {
  if (mazes.length === 0) throw new MazeError('too-small', 'a booklet needs at least one maze');
  if (options?.solution) {
    throw new MazeError('conflicting-options', 'a booklet has its solutions at the back, so it cannot take solution');
  }
  const page = (name: string, solution: boolean) => (maze: Maze, i: number) => {
    const route = checkWriting(maze, PDF_OPTIONS, { ...options, solution });
    const heading = [options.title, `${name} ${i + 1}`].filter(Boolean).join(' · ');
    return { maze, route, heading, heat: solution && options.heat === true };
  };
  return [...mazes.map(page('Maze', false)), ...mazes.map(page('Solution', true))];
}

function isList(mazes: Maze | readonly Maze[]): mazes is readonly Maze[] {
  return Array.isArray(mazes);
}

/** A maze on one page, or a list of mazes as a booklet with the solutions at the back. Seeds are printed. */
export async function toPdf(
  mazes: Maze | readonly Maze[],
  options: WithRoute<typeof PDF_OPTIONS> = {},
): Promise<Uint8Array> {
  const single = (maze: Maze): Page => {
    const route = checkWriting(maze, PDF_OPTIONS, options);
    return { maze, route, heading: options.title ?? '', heat: options.heat === true };
  };
  const pages = isList(mazes) ? bookletPages(mazes, options) : [single(mazes)];
  const { writeDocument } = await import('./document.ts');
  return writeDocument(pages, options.paper ?? PDF_OPTIONS.paper.default, options.title);
}
