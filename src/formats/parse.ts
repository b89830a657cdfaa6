import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { hasPngSignature } from 'fast-png';
import { moveStart } from '../maze/edit.ts';
import { checkOpenCell } from '../maze/guards.ts';
import type { Maze } from '../maze/maze.ts';
import { checkOptions } from '../options/declare.ts';
import { MazeError, quote } from '../options/maze-error.ts';
import { fromJson } from './json/read.ts';
import { checkFileSize } from './limits.ts';
import { PARSE_OPTIONS, type ParseOptions, refuseOptions } from './options.ts';
import { readPicture } from './png/read.ts';
import { readText } from './text/read.ts';

const JSON_START = /^\s*[{[]\s*["{[}]|"format":\s*"mazewright"/;

function read(source: string | Uint8Array, options: ParseOptions): Maze {
  checkFileSize(source.length);
  if (typeof source !== 'string' && hasPngSignature(source)) return readPicture(source, options);
  const text = typeof source === 'string' ? source : legacyHookDecode(source);
  if (!JSON_START.test(text.slice(0, 1000))) return readText(text, options);
  refuseOptions(options, ['invert', 'wall', 'floor', 'pad', 'pixels'], 'JSON');
  return fromJson(text.trim());
}

/** Reads a maze from block or thin-wall text, CSV, a Moving AI map, a PNG or our JSON, telling which by the content. */
export function parse(source: string | Uint8Array | ArrayBuffer, options: ParseOptions = {}): Maze {
  checkOptions(PARSE_OPTIONS, options);
  if (typeof source !== 'string' && !(source instanceof Uint8Array || source instanceof ArrayBuffer)) {
    throw new MazeError('bad-option', `parse takes a file's text or bytes, not ${quote(source)}`);
  }
  const maze = read(source instanceof ArrayBuffer ? new Uint8Array(source) : source, options);
  const started = options.start ? moveStart(maze, maze.cellAt(...options.start)) : maze;
  checkOpenCell(started, started.start, 'start');
  for (const goal of started.goals) checkOpenCell(started, goal, 'goal');
  return started;
}
