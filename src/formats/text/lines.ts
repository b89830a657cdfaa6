import { grouped } from '../../options/counts.ts';
import { MazeError, type MazeErrorCode } from '../../options/maze-error.ts';

/** A line of a file. Its number counts from 1, as editors do. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** How many columns were taken off its front. */
  readonly indent?: number;
}

const LINE_LIMIT = 2_500_000;

/** Refuses a file because of one line. */
export function refuseLine(line: Line, problem: string, code: MazeErrorCode = 'ambiguous-file'): never {
  throw new MazeError(code, `line ${line.number}: ${problem}`);
}

export function isBlank(line: Line): boolean {
  return !/\S/.test(line.text);
}

/** Splits at any kind of line end. Editors' and web pages' invisible characters are dropped or become spaces. */
export function splitLines(text: string): Line[] {
  const lines = text.split(/\r{0,2}\n|\r/, LINE_LIMIT + 2);
  // The last line's own end does not begin another.
  if (lines.length > LINE_LIMIT + Number(lines.at(-1) === ''))
    throw new MazeError('too-large', `the file has over ${grouped(LINE_LIMIT)} lines`);
  return lines.map((line, i) => ({
    number: i + 1,
    // biome-ignore lint/suspicious/noControlCharactersInRegex: DOS ends its text files with Ctrl-Z
    text: line.replace(/[\ufeff\u200b\x1a]|\ufe0f|\ufe0e/g, '').replaceAll('\u00a0', ' '),
  }));
}

/** Removes the indentation that all lines with something on them share. */
export function unindent(lines: readonly Line[]): Line[] {
  const indent = lines.reduce(
    (least, line) => (isBlank(line) ? least : Math.min(least, line.text.search(/\S/))),
    Infinity,
  );
  return lines.map(({ number, text }) => ({ number, indent, text: text.slice(indent) }));
}

/** The length of the longest line, without its trailing spaces. */
export function widthOf(lines: readonly Line[]): number {
  return lines.reduce((most, line) => Math.max(most, line.text.trimEnd().length), 0);
}
