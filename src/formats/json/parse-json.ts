import { MazeError } from '../../options/maze-error.ts';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new MazeError('bad-file', `the file is not valid JSON (${String(cause).replace(/[\s\p{Cc}]+/gu, ' ')})`, {
      cause,
    });
  }
}
