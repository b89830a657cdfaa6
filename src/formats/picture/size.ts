import { imageMeta } from 'image-meta';
import { grouped } from '../../options/counts.ts';
import { CELL_LIMIT } from '../../options/limits.ts';
import { MazeError, messageOf } from '../../options/maze-error.ts';

/** A drawing smaller than this is enlarged to it, since its units may be whole cells. */
const LEAST_DRAWING = 300;
const ENLARGED_DRAWING = 1500;

export function checkPictureSize(width: number, height: number): void {
  if (width * height <= CELL_LIMIT) return;
  throw new MazeError('too-large', `a picture of ${width} by ${height} is over the limit of ${grouped(CELL_LIMIT)} pixels`);
}

export function refuseDamaged(cause: unknown): never {
  if (cause instanceof MazeError) throw cause;
  throw new MazeError('bad-file', `the picture is damaged: ${messageOf(cause)}`, { cause });
}

/** Refuses a picture past the limit by its header, before it is decoded. Says whether it is a drawing. */
export function checkHeader(bytes: Uint8Array): { drawing: boolean } {
  try {
    const { width, height, type } = imageMeta(bytes);
    checkPictureSize(width, height);
    return { drawing: type === 'svg' };
  } catch (cause) {
    return refuseDamaged(cause);
  }
}

/** The size at which to render a drawing. */
export function renderedSize(width: number, height: number): [number, number] {
  const longest = Math.max(width, height);
  const zoom = longest < LEAST_DRAWING ? Math.ceil(ENLARGED_DRAWING / longest) : 1;
  return [Math.ceil(width * zoom), Math.ceil(height * zoom)];
}
