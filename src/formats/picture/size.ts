import { imageMeta } from 'image-meta';
import { grouped } from '../../options/counts.ts';
import { CELL_LIMIT } from '../../options/limits.ts';
import { MazeError, messageOf } from '../../options/maze-error.ts';

/** A drawing smaller than this is enlarged to it, since its units may be whole cells. */
const LEAST_DRAWING = 100;
const ENLARGED_DRAWING = 1000;

export function checkPictureSize(width: number, height: number): void {
  if (width * height <= CELL_LIMIT) return;
  throw new MazeError(
    'too-large',
    `a picture of ${width} by ${height} is over the limit of ${grouped(CELL_LIMIT)} pixels`,
  );
}

export function refuseDamaged(cause: unknown): never {
  if (cause instanceof MazeError) throw cause;
  throw new MazeError('bad-file', `the picture is damaged: ${messageOf(cause)}`, { cause });
}

/** An SVG with its size stated in pixels, so that every renderer agrees on it. */
function sizedDrawing(text: string, width: number, height: number): string {
  const longest = Math.max(width, height);
  const zoom = longest < LEAST_DRAWING ? Math.ceil(ENLARGED_DRAWING / longest) : 1;
  return text.replace(/<svg\s[^>]*/, (root) => {
    const viewBox = /\sviewBox\s*=/.test(root) ? '' : ` viewBox="0 0 ${width} ${height}"`;
    const others = root.slice('<svg'.length).replace(/\s(width|height)\s*=\s*("[^"]*"|'[^']*')/g, '');
    return `<svg width="${Math.ceil(width * zoom)}" height="${Math.ceil(height * zoom)}"${viewBox}${others}`;
  });
}

/** A picture's file as a decoder is to get it. One past the limit is refused by its header, before it is decoded. */
export function readyToDecode(bytes: Uint8Array): Uint8Array {
  try {
    const { width, height, type } = imageMeta(bytes);
    checkPictureSize(width, height);
    if (!(width > 0 && height > 0)) throw new Error('it has no size');
    return type === 'svg'
      ? new TextEncoder().encode(sizedDrawing(new TextDecoder().decode(bytes), width, height))
      : bytes;
  } catch (cause) {
    return refuseDamaged(cause);
  }
}
