import { strToU8, zipSync } from 'fflate';
import { filesOf, type OutputFile, seedInSeries, seriesFiles } from '../../formats/files.ts';
import type { ParseOptions } from '../../formats/options.ts';
import { parse } from '../../formats/parse.ts';
import { fromPlain, type PlainMaze, toPlain } from '../../maze/plain.ts';
import { settleSeed } from '../../random/seed.ts';
import { serveJob } from '../../ui/job.ts';
import type { Recipe } from '../model/design.ts';
import type { Output } from '../model/output.ts';
import { make } from './make.ts';

export type FileOrder =
  { read: Blob; options: ParseOptions } | { write: Output; maze: PlainMaze } | { write: Output; series: Recipe };

/** Browsers ask before saving several files at once, so several go as one zip. */
function oneFile(files: OutputFile[], name: string): OutputFile {
  if (files.length === 1) return files[0];
  const entries = files.map((file) => [file.name, typeof file.data === 'string' ? strToU8(file.data) : file.data]);
  return { name: name.replace(/\w+$/, 'zip'), data: zipSync(Object.fromEntries(entries)) };
}

serveJob(async (order: FileOrder, report) => {
  if ('read' in order) {
    report('Reading', 0.3);
    return toPlain(parse(await order.read.arrayBuffer(), order.options));
  }
  const { format, options, name, count = 1 } = order.write;
  report('Drawing', 0.1);
  if ('maze' in order) return oneFile(await filesOf(fromPlain(order.maze), format, options, name), name);
  const first = settleSeed(order.series.options.seed);
  const mazeAt = (index: number) => {
    report(`Maze ${index + 1} of ${count}`, index / count);
    return make(order.series, seedInSeries(first, index));
  };
  const files: OutputFile[] = [];
  for await (const file of seriesFiles(mazeAt, count, order.write)) files.push(file);
  return oneFile(files, name);
});
