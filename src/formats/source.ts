import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Point } from '../grid/lattice.ts';
import type { Maze } from '../maze/maze.ts';
import { checkFileSize } from './limits.ts';
import type { Pixels } from './picture/shades.ts';

/** A file to read. */
export interface Source {
  /** Empty if the file was given as a string. */
  readonly bytes: Uint8Array;
  /** The first characters, which are enough to tell the format. */
  readonly start: string;
  /** A picture's pixels, where they have been decoded. */
  readonly pixels?: Pixels;
  text(): string;
}

/** Where a maze lies in the picture that it was read from. */
export interface PictureFit {
  /** Whether a square grid fits. If not, each cell of the maze is a pixel. */
  readonly gridded: boolean;
  /** About how many pixels wide a passage is. */
  readonly passage: number;
  /** Without a grid, the cells of a way between the ends that keeps to the middle of the passages. */
  readonly way?: number[];
  /** The middle of a cell. Halves give its sides and corners. */
  pointOf(x: number, y: number): Point;
}

/** What a reader finds in a file. */
export interface Reading {
  readonly maze: Maze;
  readonly title?: string;
  readonly picture?: PictureFit;
}

const START_LENGTH = 2000;

export function sourceOf(file: string | Uint8Array): Source {
  checkFileSize(file.length);
  if (typeof file === 'string')
    return { bytes: new Uint8Array(), start: file.slice(0, START_LENGTH), text: () => file };
  return { bytes: file, start: legacyHookDecode(file.subarray(0, START_LENGTH)), text: () => legacyHookDecode(file) };
}
