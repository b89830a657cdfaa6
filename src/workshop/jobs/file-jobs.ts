import type { OutputFile } from '../../formats/descriptor.ts';
import { runJob, type Watch } from '../../ui/job.ts';
import type { BookPages, PagesRequest } from './book-pages.ts';
import type { FileRequest, PlainReading } from './file-worker.ts';

/** This worker holds every codec, so it is fetched only when a file is first opened or saved. */
async function request<Result>(job: FileRequest, watch: Watch): Promise<Result> {
  const { default: FileWorker } = await import('./file-worker.ts?worker&inline');
  return runJob(new FileWorker(), job, watch);
}

export function readMazeFile(job: Extract<FileRequest, { read: unknown }>, watch: Watch): Promise<PlainReading> {
  return request(job, watch);
}

export function writeMazeFile(
  job: Extract<FileRequest, { write: unknown } | { book: unknown }>,
  watch: Watch,
): Promise<OutputFile> {
  return request(job, watch);
}

export function paintBookPages(job: PagesRequest, watch: Watch): Promise<BookPages> {
  return request(job, watch);
}

/** Hands a file to the browser to save. */
export function download({ name, data }: OutputFile): void {
  const href = URL.createObjectURL(new Blob([typeof data === 'string' ? data : new Uint8Array(data)]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
