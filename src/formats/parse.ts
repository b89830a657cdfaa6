import type { Maze } from '../maze/maze.ts';
import { checkOptions } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { readMaz, readNum } from './contest/read.ts';
import type { Reader } from './descriptor.ts';
import { readJson } from './json/read.ts';
import { formatOfSource, type ReadableFormat } from './list.ts';
import { PARSE_OPTIONS, type ParseOptions } from './options.ts';
import { readPixels } from './picture/read.ts';
import { isPixels, type Pixels } from './picture/shades.ts';
import { readPng } from './png/read.ts';
import { readWith } from './read.ts';
import { sourceOf } from './source.ts';
import { readText } from './text/read.ts';
import { readTmj, readTmx } from './tiled/read.ts';

/** `parse` is synchronous, so it cannot load readers on demand. The type checker keeps this table complete. */
const READERS: Record<ReadableFormat, Reader> = {
  txt: readText,
  num: readNum,
  maz: readMaz,
  json: readJson,
  tmj: readTmj,
  tmx: readTmx,
  png: readPng,
  svg: readPixels,
  jpg: readPixels,
  gif: readPixels,
  bmp: readPixels,
  webp: readPixels,
};

/**
 * Reads a maze from text, CSV, a contest file, a Moving AI map, a PNG, a Tiled map or our JSON, telling which by the content, or
 * from the decoded pixels of any picture.
 */
export function parse(file: string | Uint8Array | ArrayBuffer | Pixels, options: ParseOptions = {}): Maze {
  checkOptions(PARSE_OPTIONS, options);
  if (isPixels(file)) return readPixels({ pixels: file }, options).maze;
  if (typeof file !== 'string' && !(file instanceof Uint8Array || file instanceof ArrayBuffer)) {
    throw new MazeError(
      'bad-option',
      `parse takes a file's text or bytes, or { width, height, data }, not ${quote(file)}`,
    );
  }
  const source = sourceOf(file instanceof ArrayBuffer ? new Uint8Array(file) : file);
  return readWith(READERS[formatOfSource(source)], source, options).maze;
}
