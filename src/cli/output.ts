import { basename, dirname, extname, join } from 'node:path';
import type { OutputFile } from '../formats/descriptor.ts';
import { COUNT_OPTION, canWrite, checkFormatOptions, filesOf, seedInSeries, seriesFiles } from '../formats/files.ts';
import { descriptorOf, FORMAT_OPTIONS, FORMATS, type Format, WRITE_OPTIONS } from '../formats/list.ts';
import type { WriteOptions } from '../formats/options.ts';
import type { Maze } from '../maze/maze.ts';
import { grouped } from '../options/counts.ts';
import type { Seed } from '../options/declare.ts';
import { conflict, MazeError, quote } from '../options/maze-error.ts';
import { suggestion } from '../options/suggest.ts';
import { type Flags, optionsIn } from './flags.ts';
import { COUNT_FLAG, OUTPUT_FLAGS } from './options.ts';
import { endProgress, showProgress } from './progress.ts';

/** Where a command's maze goes, and how. */
export interface OutputTarget {
  /** Nothing for standard output. */
  readonly path: string | undefined;
  readonly name: string;
  readonly format: Format;
  readonly options: WriteOptions;
  readonly count: number | undefined;
}

function formatOf(path: string): Format {
  const extension = extname(path).slice(1).toLowerCase();
  const format = FORMATS.find((each) => descriptorOf(each).extensions.includes(extension));
  if (format) return format;
  const known = `end it in .${FORMATS.join(', .')}, or give --format`;
  throw new MazeError(
    'bad-option',
    `cannot tell the format of ${quote(path)}${suggestion(extension, FORMATS)}: ${known}`,
  );
}

/** Whether a series goes to standard output as JSON Lines. */
function printsLines({ path, format }: Pick<OutputTarget, 'path' | 'format'>): boolean {
  return path === undefined && format === 'json';
}

/** Checks the output flags. Call it before the work, so that a mistyped flag is reported at once. Those in `shared` have another use too. */
export function outputTargetOf(flags: Flags, shared: readonly string[] = []): OutputTarget {
  const { output, format: named } = optionsIn(OUTPUT_FLAGS, flags);
  const { count } = optionsIn(COUNT_FLAG, flags);
  const path = output === '-' ? undefined : output;
  const format = named ?? (path === undefined ? (count ? 'json' : 'txt') : formatOf(path));
  const idle = shared.filter((name) => !(name in FORMAT_OPTIONS[format])).map((name) => [name, undefined]);
  const options = optionsIn(WRITE_OPTIONS, { ...flags, ...Object.fromEntries(idle) });
  checkFormatOptions(format, options);
  if (count && count > COUNT_OPTION.count.max && !printsLines({ path, format })) {
    const limit = `count must be at most ${grouped(COUNT_OPTION.count.max)} for files, not ${count}`;
    throw new MazeError('bad-option', `${limit}; JSON on standard output has no limit`);
  }
  if (path === undefined) {
    const { name, write } = descriptorOf(format);
    const example = `-o maze.${format}`;
    if (write.gives === 'several files') conflict(`a ${name} is several files, so it needs -o, as in ${example}`);
    if (count && !write.loadBooklet && format !== 'json')
      conflict(`count writes numbered files, so it needs -o, as in ${example}`);
    if (write.gives === 'bytes' && process.stdout.isTTY) conflict(`a terminal cannot show ${format}; add ${example}`);
  }
  return { path, name: basename(path ?? `maze.${format}`), format, options, count };
}

export async function deliver({ path }: Pick<OutputTarget, 'path'>, { name, data }: OutputFile): Promise<void> {
  if (path !== undefined) {
    const { save } = await import('./save.ts');
    return save(join(dirname(path), name), data);
  }
  endProgress();
  process.stdout.write(data);
}

/** Carries a file's title over to the output, unless a flag gives another or the format has none. */
export function withTitle(target: OutputTarget, title: string | undefined): OutputTarget {
  if (!title || !('title' in FORMAT_OPTIONS[target.format])) return target;
  return { ...target, options: { title: title.slice(0, 1000), ...target.options } };
}

/** Writes one maze. */
export async function writeMaze(maze: Maze, target: OutputTarget): Promise<void> {
  const { format, options, name } = target;
  if (!canWrite(format, maze)) {
    const others = FORMATS.filter((other) => canWrite(other, maze)).join(', .');
    const problem = `format ${format} cannot show ${maze.shape === 'square' ? 'storeys' : `${maze.shape} cells`}`;
    throw new MazeError('unsupported', `${problem}; use one of .${others}, as in -o maze.svg`);
  }
  showProgress(maze.cellCount, 0.4, 'Drawing');
  for (const file of await filesOf(maze, format, options, name)) {
    showProgress(maze.cellCount, 0.9, 'Saving');
    await deliver(target, file);
  }
  endProgress();
}

/** Makes and writes one maze of about so many `cells`, or a series of them from the first seed on. */
export async function writeMade(
  make: (seed: Seed) => Maze,
  seed: Seed,
  cells: number,
  target: OutputTarget,
): Promise<void> {
  const { count } = target;
  if (!count) {
    showProgress(cells, 0, 'Carving');
    return writeMaze(make(seed), target);
  }
  if (printsLines(target)) {
    const { printJsonLines } = await import('./json-lines.ts');
    return printJsonLines(make, seed, count, target.options.title);
  }
  // Each file has a cost of its own, about that of a thousand cells.
  const work = (cells + 1000) * count;
  const mazeAt = (index: number) => {
    showProgress(work, index / count, `Maze ${index + 1} of ${count}`);
    return make(seedInSeries(seed, index));
  };
  for await (const file of seriesFiles(mazeAt, count, target)) await deliver(target, file);
  endProgress();
}

/** Tells the user a seed that was chosen for them. */
export function reportSeed(flags: Flags, seed: Seed): void {
  if (flags.seed === undefined) process.stderr.write(`seed: ${seed}\n`);
}
