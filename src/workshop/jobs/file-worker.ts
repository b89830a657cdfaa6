import { strToU8, zipSync } from 'fflate';
import type { BookOptions } from '../../formats/book/options.ts';
import { toBook } from '../../formats/book/write.ts';
import type { OutputFile } from '../../formats/descriptor.ts';
import { filesOf, seedInSeries, seriesFiles } from '../../formats/files.ts';
import type { ParseOptions } from '../../formats/options.ts';
import type { Pixels } from '../../formats/picture/shades.ts';
import { readFile } from '../../formats/read.ts';
import { fromPlain, type PlainMaze, toPlain } from '../../maze/plain.ts';
import { MazeError } from '../../options/maze-error.ts';
import { settleSeed } from '../../random/seed.ts';
import { serveJob } from '../../ui/job.ts';
import type { MazeRecipe } from '../model/design.ts';
import type { Output } from '../model/output.ts';
import { type PagesRequest, paintPages } from './book-pages.ts';
import { make } from './make.ts';
import { overlayOf } from './picture-overlay.ts';

export type FileRequest =
  | { read: Blob; picture?: ImageBitmap; options: ParseOptions }
  | { write: Output; maze: PlainMaze }
  | { write: Output; series: MazeRecipe }
  | { book: BookOptions; name: string }
  | PagesRequest;

export interface PlainReading {
  readonly maze: PlainMaze;
  readonly title?: string;
  /** For a picture, what was read, to lay over it. */
  readonly overlay?: ImageBitmap;
}

async function pixelsIn(picture: ImageBitmap | undefined): Promise<Pixels> {
  const context =
    picture && new OffscreenCanvas(picture.width, picture.height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new MazeError('unsupported', 'this browser cannot read the picture');
  context.drawImage(picture, 0, 0);
  return context.getImageData(0, 0, picture.width, picture.height);
}

/** Browsers ask before saving several files at once, so several go as one zip. */
function oneFile(files: OutputFile[], name: string): OutputFile {
  if (files.length === 1) return files[0];
  const entries = files.map((file) => [file.name, typeof file.data === 'string' ? strToU8(file.data) : file.data]);
  return { name: name.replace(/\w+$/, 'zip'), data: zipSync(Object.fromEntries(entries)) };
}

serveJob(async (request: FileRequest, report) => {
  if ('read' in request) {
    report('Reading', 0.3);
    const { read, options, picture } = request;
    const { maze, title, picture: fit } = await readFile(await read.bytes(), options, () => pixelsIn(picture));
    return {
      maze: toPlain(maze),
      title,
      overlay: fit && picture && overlayOf(maze, fit, picture),
    } satisfies PlainReading;
  }
  report('Drawing', 0.1);
  if ('preview' in request) return paintPages(request);
  if ('book' in request) return { name: request.name, data: await toBook(request.book) };
  const { format, options, name, count = 1 } = request.write;
  if ('maze' in request) return oneFile(await filesOf(fromPlain(request.maze), format, options, name), name);
  const first = settleSeed(request.series.options.seed);
  const mazeAt = (index: number) => {
    report(`Maze ${index + 1} of ${count}`, index / count);
    return make(request.series, seedInSeries(first, index));
  };
  const files: OutputFile[] = [];
  for await (const file of seriesFiles(mazeAt, count, request.write)) files.push(file);
  return oneFile(files, name);
});
