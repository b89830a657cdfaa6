import { grouped } from '../options/counts.ts';
import { MazeError } from '../options/maze-error.ts';

/** The largest file that is read or written, in bytes (or characters, for a string). */
export const FILE_LIMIT = 256_000_000;

/** Refuses a file past the limit. `what` names it, as in "this SVG". */
export function checkFileSize(size: number, what = 'the file'): void {
  if (size <= FILE_LIMIT) return;
  throw new MazeError('too-large', `${what} is over the limit of ${grouped(FILE_LIMIT / 1e6)} MB`);
}
