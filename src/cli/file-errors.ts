import { getSystemErrorMap } from 'node:util';
import { MazeError } from '../options/maze-error.ts';

/** Turns a system error into a `MazeError`, as in `cannot read "a.txt": no such file or directory`. */
export function refuseFile(doing: 'read' | 'write', path: string, cause: unknown): never {
  if (!(cause instanceof Error && 'errno' in cause)) throw cause;
  const reason = getSystemErrorMap().get(Number(cause.errno))?.[1] ?? cause.message;
  throw new MazeError('bad-file', `cannot ${doing} ${JSON.stringify(path)}: ${reason}`, { cause });
}
