import type { BookOptions } from '../../formats/book/options.ts';
import { bookOf } from '../../formats/book/pages.ts';
import { drawingsOf, type Sheet } from '../../formats/drawing/sheet.ts';
import { MazeError } from '../../options/maze-error.ts';
import { paintFigure } from '../preview/paint-figure.ts';

/** Some pages of a book to look at. They count from 1. */
export interface PagesRequest {
  readonly preview: BookOptions;
  readonly first: number;
  readonly last: number;
  /** The width of a page, in pixels. */
  readonly pixels: number;
}

export interface BookPages {
  readonly pageCount: number;
  readonly pages: readonly { readonly number: number; readonly words: string; readonly picture: ImageBitmap }[];
}

function pictureOf(sheet: Sheet, pixels: number): ImageBitmap {
  const zoom = pixels / sheet.width;
  const canvas = new OffscreenCanvas(pixels, Math.round(sheet.height * zoom));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new MazeError('unsupported', 'this browser cannot draw the pages');
  Object.assign(context, { fillStyle: sheet.paper }).fillRect(0, 0, canvas.width, canvas.height);
  for (const { x, y, scale, figures } of drawingsOf(sheet)) {
    context.setTransform(zoom * scale, 0, 0, zoom * scale, zoom * x, zoom * y);
    for (const figure of figures()) paintFigure(context, figure, 0.5 / (zoom * scale));
  }
  return canvas.transferToImageBitmap();
}

export function paintPages({ preview, first, last, pixels }: PagesRequest): BookPages {
  const { pageCount, page } = bookOf(preview);
  const pages = Array.from({ length: Math.max(0, Math.min(last, pageCount) - first + 1) }, (_, i) => {
    const sheet = page(first + i);
    const words = sheet.labels.map(({ line }) => line.text).join(' ');
    return { number: first + i, words, picture: pictureOf(sheet, pixels) };
  });
  return { pageCount, pages };
}
