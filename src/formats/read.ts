import { withChosenEnds } from './chosen-ends.ts';
import type { Reader } from './descriptor.ts';
import { descriptorOf, formatOfSource } from './list.ts';
import type { ParseOptions } from './options.ts';
import type { Pixels } from './picture/shades.ts';
import { type Reading, type Source, sourceOf } from './source.ts';

/** Runs a reader. The readers of pictures settle the ends themselves, since a chosen end may be off the passages. */
export function readWith(read: Reader, source: Source, options: ParseOptions): Reading {
  const reading = read(source, options);
  return reading.picture ? reading : withChosenEnds(reading, options);
}

/** Reads a file for the command line or the workshop, loading only the code for its format. */
export async function readFile(
  bytes: Uint8Array,
  options: ParseOptions,
  decode: () => Promise<Pixels>,
): Promise<Reading> {
  const source = sourceOf(bytes);
  const { read } = descriptorOf(formatOfSource(source));
  const pixels = read.needs === 'pixels' ? await decode() : undefined;
  return readWith(await read.load(), { ...source, pixels }, options);
}
