import { strToU8, zipSync } from 'fflate';
import type { OutputFile } from '../../formats/descriptor.ts';
import { filesOf, seedInSeries, seriesFiles } from '../../formats/files.ts';
import type { ParseOptions } from '../../formats/options.ts';
import { readFile } from '../../formats/read.ts';
import type { Reading } from '../../formats/source.ts';
import { fromPlain, type PlainMaze, toPlain } from '../../maze/plain.ts';
import { settleSeed } from '../../random/seed.ts';
import { serveJob } from '../../ui/job.ts';
import type { Recipe } from '../model/design.ts';
import type { Output } from '../model/output.ts';
import { make } from './make.ts';

export type FileRequest =
  { read: Blob; options: ParseOptions } | { write: Output; maze: PlainMaze } | { write: Output; series: Recipe };

export type PlainReading = Omit<Reading, 'maze'> & { readonly maze: PlainMaze };

/** Browsers ask before saving several files at once, so several go as one zip. */
function oneFile(files: OutputFile[], name: string): OutputFile {
  if (files.length === 1) return files[0];
  const entries = files.map((file) => [file.name, typeof file.data === 'string' ? strToU8(file.data) : file.data]);
  return { name: name.replace(/\w+$/, 'zip'), data: zipSync(Object.fromEntries(entries)) };
}

serveJob(async (request: FileRequest, report) => {
  if ('read' in request) {
    report('Reading', 0.3);
    const reading = await readFile(await request.read.bytes(), request.options);
    return { ...reading, maze: toPlain(reading.maze) } satisfies PlainReading;
  }
  const { format, options, name, count = 1 } = request.write;
  report('Drawing', 0.1);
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
