import { basename, extname } from 'node:path';
import { BOOK_OPTIONS } from '../../formats/book/options.ts';
import { toBook } from '../../formats/book/write.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import { settleSeed } from '../../random/seed.ts';
import { type Flags, optionsIn } from '../flags.ts';
import { BOOK_OUTPUT_FLAG } from '../options.ts';
import { deliver, reportSeed } from '../output.ts';

export async function makeBook(flags: Flags): Promise<void> {
  const options = optionsIn(BOOK_OPTIONS, flags);
  const { output = '-' } = optionsIn(BOOK_OUTPUT_FLAG, flags);
  const path = output === '-' ? undefined : output;
  if (path === undefined && process.stdout.isTTY) {
    throw new MazeError('conflicting-options', 'a terminal cannot show a book; add -o book.pdf');
  }
  if (!['', '.pdf'].includes(extname(output).toLowerCase())) {
    throw new MazeError('bad-option', `a book is a PDF, so ${quote(output)} must end in .pdf`);
  }
  const seed = settleSeed(options.seed);
  await deliver({ path }, { name: basename(output), data: await toBook({ ...options, seed }) });
  reportSeed(flags, seed);
}
