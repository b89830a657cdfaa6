import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Maze } from '../maze/maze.ts';
import { checkFileSize } from './limits.ts';

/** A file to read. */
export interface Source {
  /** Empty if the file was given as a string. */
  readonly bytes: Uint8Array;
  /** The first thousand or so characters, which are enough to tell the format. */
  readonly start: string;
  text(): string;
}

/** What a reader finds in a file. */
export interface Reading {
  readonly maze: Maze;
  readonly title?: string;
}

const START_LENGTH = 2000;

export function sourceOf(file: string | Uint8Array): Source {
  checkFileSize(file.length);
  if (typeof file === 'string')
    return { bytes: new Uint8Array(), start: file.slice(0, START_LENGTH), text: () => file };
  return { bytes: file, start: legacyHookDecode(file.subarray(0, START_LENGTH)), text: () => legacyHookDecode(file) };
}
