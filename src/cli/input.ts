import { createReadStream, statSync } from 'node:fs';
import { checkFileSize } from '../formats/limits.ts';
import { PARSE_OPTIONS } from '../formats/options.ts';
import { readFile } from '../formats/read.ts';
import type { Reading } from '../formats/source.ts';
import { refuseFile } from './file-errors.ts';
import { type Flags, optionsIn } from './flags.ts';
import { endProgress, showProgress } from './progress.ts';

/** A file's bytes, or standard input's for `-`. Reading stops as soon as the limit is known to be passed. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const what = path === '-' ? 'standard input' : JSON.stringify(path);
  const parts: Buffer[] = [];
  let size = 0;
  try {
    if (path !== '-') checkFileSize(statSync(path).size, what);
    for await (const part of path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 1 << 20 })) {
      size += part.length;
      checkFileSize(size, what);
      parts.push(part);
    }
  } catch (error) {
    refuseFile('read', path, error);
  }
  return Buffer.concat(parts);
}

/** The maze in a file, read as the flags say. */
export async function readMaze(path: string, flags: Flags): Promise<Reading & { bytes: Uint8Array }> {
  const options = optionsIn(PARSE_OPTIONS, flags);
  const bytes = await readBytes(path);
  showProgress(bytes.length, 0, 'Reading');
  const reading = await readFile(bytes, options, async () => (await import('./pictures.ts')).decodePicture(bytes));
  endProgress();
  return { ...reading, bytes };
}
