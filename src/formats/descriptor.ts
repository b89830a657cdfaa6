import type { Maze } from '../maze/maze.ts';
import type { Declared } from '../options/declare.ts';
import type { ParseOptions, WriteOptions } from './options.ts';
import type { Reading, Source } from './source.ts';

/** A file to save. Its name has no folder. */
export interface OutputFile {
  readonly name: string;
  readonly data: string | Uint8Array;
}

/** Gives the contents of the file `name`, or a list of files if the format needs several. */
type Writer = (
  maze: Maze,
  options: WriteOptions,
  name: string,
) => OutputFile['data'] | OutputFile[] | Promise<OutputFile['data']>;

export type Reader = (source: Source, options: ParseOptions) => Reading;

interface Writable {
  readonly options: Declared;
  readonly takes: 'any maze' | 'square cells' | 'square or hex cells' | 'square cells on one storey';
  /** A terminal cannot show `bytes`, and standard output cannot hold `several files`. */
  readonly gives: 'text' | 'bytes' | 'several files';
  load(): Promise<Writer>;
  /** For a format that holds many mazes in one file. */
  loadBooklet?(): Promise<(mazes: Maze[], options: WriteOptions) => Promise<Uint8Array>>;
}

interface Readable {
  /** Tells the format from the content. Names are never trusted. */
  matches(source: Source): boolean;
  /** A picture that the browser or the command line must decode first. */
  readonly needs?: 'pixels';
  load(): Promise<Reader>;
}

/** A file format. The command line's flags and help and the workshop's form are made from these. */
export interface Descriptor {
  readonly name: string;
  /** Without dots. The first is the usual one. */
  readonly extensions: readonly string[];
  readonly write?: Writable;
  readonly read?: Readable;
}
