import type { Maze } from '../maze/maze.ts';
import type { Seed } from '../options/declare.ts';
import { MazeError } from '../options/maze-error.ts';
import type { OutputFile } from './descriptor.ts';
import { descriptorOf, FORMAT_OPTIONS, FORMATS, type Format } from './list.ts';
import type { WriteOptions } from './options.ts';

// The command line and the workshop both write through here, which is why they give the same bytes.

export const COUNT_OPTION = {
  count: { kind: 'integer', min: 1, max: 1000, help: 'A PDF booklet, or numbered files' },
} as const;

/** Refuses an option that a format has no use for, and names the formats that do. */
export function checkFormatOptions(format: Format, options: WriteOptions): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || name in FORMAT_OPTIONS[format]) continue;
    const others = FORMATS.filter((other) => name in FORMAT_OPTIONS[other]).join(', ');
    throw new MazeError('conflicting-options', `${name} means nothing in format ${format}; it is for ${others}`);
  }
}

/** Whether a format can hold a maze. */
export function canWrite(format: Format, maze: Maze): boolean {
  const square = maze.shape === 'square';
  const fits = {
    'any maze': true,
    'square cells': square,
    'square or hex cells': square || maze.shape === 'hex',
    'square cells on one storey': square && maze.storeys === 1,
  };
  return fits[descriptorOf(format).write.takes];
}

/** One maze as the file `name`, after any file that it needs beside it. */
export async function filesOf(maze: Maze, format: Format, options: WriteOptions, name: string): Promise<OutputFile[]> {
  const write = await descriptorOf(format).write.load();
  const data = await write(maze, options, name);
  return Array.isArray(data) ? data : [{ name, data }];
}

/** The seeds of a series: 7, 8, 9, or `moss`, `moss-2`, `moss-3`. */
export function seedInSeries(first: Seed, index: number): Seed {
  if (index === 0) return first;
  return typeof first === 'number' && Number.isSafeInteger(first + index) ? first + index : `${first}-${index + 1}`;
}

/** `count` mazes as one booklet, or as numbered files. `mazeAt` is called for each in turn, from 0. */
export async function* seriesFiles(
  mazeAt: (index: number) => Maze,
  count: number,
  { format, options, name }: { format: Format; options: WriteOptions; name: string },
): AsyncGenerator<OutputFile> {
  const writeBooklet = await descriptorOf(format).write.loadBooklet?.();
  if (writeBooklet) {
    const mazes = Array.from({ length: count }, (_, i) => mazeAt(i));
    yield { name, data: await writeBooklet(mazes, options) };
    return;
  }
  for (let i = 0; i < count; i++) {
    const number = String(i + 1).padStart(String(count).length, '0');
    yield* await filesOf(mazeAt(i), format, options, name.replace(/(\.[^.]*)?$/, `-${number}$1`));
  }
}
