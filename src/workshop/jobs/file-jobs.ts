import type { OutputFile } from '../../formats/descriptor.ts';
import { checkFileSize } from '../../formats/limits.ts';
import type { ParseOptions } from '../../formats/options.ts';
import type { Reading } from '../../formats/source.ts';
import { fromPlain } from '../../maze/plain.ts';
import { runJob, type Watch } from '../../ui/job.ts';
import type { FileRequest, PlainReading } from './file-worker.ts';

/** This worker holds every codec, so it is fetched only when a file is first opened or saved. */
async function request<Result>(job: FileRequest, watch: Watch): Promise<Result> {
  const { default: FileWorker } = await import('./file-worker.ts?worker&inline');
  return runJob(new FileWorker(), job, watch);
}

export async function readMazeFile(file: Blob, options: ParseOptions, watch: Watch): Promise<Reading> {
  checkFileSize(file.size);
  const reading = await request<PlainReading>({ read: file, options }, watch);
  return { ...reading, maze: fromPlain(reading.maze) };
}

export function writeMazeFile(job: Extract<FileRequest, { write: unknown }>, watch: Watch): Promise<OutputFile> {
  return request(job, watch);
}

/** Hands a file to the browser to save. */
export function download({ name, data }: OutputFile): void {
  const href = URL.createObjectURL(new Blob([typeof data === 'string' ? data : new Uint8Array(data)]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
