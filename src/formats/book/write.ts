import type { BookOptions } from './options.ts';

/** The inside of a puzzle book as a PDF, ready for a printer: a title page, mazes that rise in difficulty, and answers. */
export async function toBook(options: BookOptions = {}): Promise<Uint8Array> {
  const [{ bookOf }, { writeDocument }] = await Promise.all([import('./pages.ts'), import('../pdf/document.ts')]);
  const book = bookOf(options);
  const pages = Array(book.pageCount)
    .keys()
    .map((index) => book.page(index + 1));
  return writeDocument(pages, { title: book.title, author: options.author });
}
