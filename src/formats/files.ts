import type { Maze } from '../maze/maze.ts';
import type { Seed } from '../options/declare.ts';
import { MazeError } from '../options/maze-error.ts';
import { FORMAT_OPTIONS, FORMATS, type Format, type WriteOptions } from './options.ts';

// The command line and the workshop both write through here, which is why they give the same bytes.

/** A file to save. Its name has no folder. */
export interface OutputFile {
  readonly name: string;
  readonly data: string | Uint8Array;
}

export const COUNT_OPTION = {
  count: { kind: 'integer', min: 1, max: 1000, help: 'A PDF booklet, or numbered files' },
} as const;

/** Each writer is loaded when it is first used, which keeps short commands short. */
const WRITERS: Record<
  Exclude<Format, 'tmj'>,
  () => Promise<(maze: Maze, options: WriteOptions) => OutputFile['data'] | Promise<Uint8Array>>
> = {
  txt: async () => (await import('./text/write.ts')).toText,
  json: async () => (await import('./json/write.ts')).toJson,
  svg: async () => (await import('./svg.ts')).toSvg,
  png: async () => (await import('./png/write.ts')).toPng,
  pdf: async () => (await import('./pdf/write.ts')).toPdf,
  glb: async () => (await import('./glb/write.ts')).toGlb,
};

/** `maze.svg` with `-2` is `maze-2.svg`. */
function withSuffix(name: string, suffix: string, extension?: string): string {
  return name.replace(/(\.[^.]*)?$/, (old) => suffix + (extension ?? old));
}

/** Refuses an option that a format has no use for, and names the formats that do. */
export function checkFormatOptions(format: Format, options: WriteOptions): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || name in FORMAT_OPTIONS[format]) continue;
    const others = FORMATS.filter((other) => name in FORMAT_OPTIONS[other]).join(', ');
    throw new MazeError('conflicting-options', `${name} means nothing in format ${format}; it is for ${others}`);
  }
}

/** One maze as the file `name`, after any file that it needs beside it. */
export async function filesOf(maze: Maze, format: Format, options: WriteOptions, name: string): Promise<OutputFile[]> {
  if (format !== 'tmj') return [{ name, data: await (await WRITERS[format]())(maze, options) }];
  const { toTiled } = await import('./tiled.ts');
  const { map, image, imageName } = toTiled(maze, { ...options, imageName: withSuffix(name, '-tiles', '.png') });
  return [
    { name: imageName, data: image },
    { name, data: map },
  ];
}

/** The seeds of a series: 7, 8, 9, or `moss`, `moss-2`, `moss-3`. */
export function seedInSeries(first: Seed, index: number): Seed {
  if (index === 0) return first;
  return typeof first === 'number' && Number.isSafeInteger(first + index) ? first + index : `${first}-${index + 1}`;
}

/** `count` mazes as one PDF booklet, or as numbered files. `mazeAt` is called for each in turn, from 0. */
export async function* seriesFiles(
  mazeAt: (index: number) => Maze,
  count: number,
  { format, options, name }: { format: Format; options: WriteOptions; name: string },
): AsyncGenerator<OutputFile> {
  if (format === 'pdf') {
    const { toPdf } = await import('./pdf/write.ts');
    yield {
      name,
      data: await toPdf(
        Array.from({ length: count }, (_, i) => mazeAt(i)),
        options,
      ),
    };
    return;
  }
  for (let i = 0; i < count; i++) {
    const number = String(i + 1).padStart(String(count).length, '0');
    yield* await filesOf(mazeAt(i), format, options, withSuffix(name, `-${number}`));
  }
}
