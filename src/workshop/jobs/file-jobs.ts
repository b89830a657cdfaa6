import type { OutputFile } from '../../formats/files.ts';
import { checkFileSize } from '../../formats/limits.ts';
import type { ParseOptions } from '../../formats/options.ts';
import type { Maze } from '../../maze/maze.ts';
import { fromPlain, type PlainMaze } from '../../maze/plain.ts';
import { runJob, type Watch } from '../../ui/job.ts';
import type { FileOrder } from './file-worker.ts';

/** This worker holds every codec, so it is fetched only when a file is first opened or saved. */
async function order<Result>(job: FileOrder, watch: Watch): Promise<Result> {
  const { default: FileWorker } = await import('./file-worker.ts?worker&inline');
  return runJob(new FileWorker(), job, watch);
}

export async function readMazeFile(file: Blob, options: ParseOptions, watch: Watch): Promise<Maze> {
  checkFileSize(file.size);
  return fromPlain(await order<PlainMaze>({ read: file, options }, watch));
}

export function writeMazeFile(job: Extract<FileOrder, { write: unknown }>, watch: Watch): Promise<OutputFile> {
  return order(job, watch);
}

/** Hands a file to the browser to save. */
export function download({ name, data }: OutputFile): void {
  const href = URL.createObjectURL(new Blob([typeof data === 'string' ? data : new Uint8Array(data)]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
