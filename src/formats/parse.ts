import type { Maze } from '../maze/maze.ts';
import { checkOptions } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import type { Reader } from './descriptor.ts';
import { readJson } from './json/read.ts';
import { formatOfSource, type ReadableFormat } from './list.ts';
import { PARSE_OPTIONS, type ParseOptions } from './options.ts';
import { readPng } from './png/read.ts';
import { withChosenEnds } from './read.ts';
import { sourceOf } from './source.ts';
import { readText } from './text/read.ts';

/** `parse` is synchronous, so it cannot load readers on demand. The type checker keeps this table complete. */
const READERS: Record<ReadableFormat, Reader> = { txt: readText, json: readJson, png: readPng };

/** Reads a maze from block or thin-wall text, CSV, a Moving AI map, a PNG or our JSON, telling which by the content. */
export function parse(file: string | Uint8Array | ArrayBuffer, options: ParseOptions = {}): Maze {
  checkOptions(PARSE_OPTIONS, options);
  if (typeof file !== 'string' && !(file instanceof Uint8Array || file instanceof ArrayBuffer)) {
    throw new MazeError('bad-option', `parse takes a file's text or bytes, not ${quote(file)}`);
  }
  const source = sourceOf(file instanceof ArrayBuffer ? new Uint8Array(file) : file);
  return withChosenEnds(READERS[formatOfSource(source)](source, options), options).maze;
}
