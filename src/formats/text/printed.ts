import { isBlank, type Line } from './lines.ts';

// A maze that a program printed, or that was copied from its source, comes wrapped in that program's notation.

/** The first characters are enough to tell the notation. */
const startOf = (text: string) => text.slice(0, 2000);

/** Without the backticks of Markdown round it. */
function withoutFence(text: string): string {
  return /^\s*```/m.test(startOf(text)) ? text.replace(/^[ \t]*```\w*[ \t]*$/gm, '') : text;
}

/** `1.`, `1.0` and `1.00e+00` as `1`. */
function withoutDecimals(text: string): string {
  if (!/(?:^|[\s[])[01]\.0*(?:e\+0+)?(?:,\s*| +)[01]\.0*(?:e\+0+)?[\s,\]]/.test(startOf(text))) return text;
  return text.replace(/(?<![\w.])([01])\.0*(?:e\+0+)?(?![\w.])/g, '$1');
}

/** A list of lists, as in `maze = [[1, 0], [0, 0]]` or NumPy's `[[1 0] [0 0]]`, as a table. */
function withoutBrackets(text: string): string {
  if (!/^[^[{]{0,200}[[{]\s*(?:(?:[[{]\s*)?["']?\S["']?\s*,|\[\S \S|\[\s*[^\s,]{1,12},)/.test(text)) return text;
  return text
    .replace(/^[^[{]*[=(]/, '')
    .replace(/\](?:,\s*dtype=[^)]{1,30})?\)/, ']')
    .replace(/[[{][^[\]{}]*[\]}]/g, (row) => row.replace(/\s+/g, ' '))
    .replace(/[\]}] *(?:, *)?(?=[[{])/g, '\n')
    .replace(/[\]}] *[,;]?|[[{]/g, '')
    .replace(/^[ \t]+/gm, '');
}

/** A list of strings, as in `["#S#", "#E#"]`, as rows. */
function withoutQuotes(text: string): string {
  if (!/^[^[{]{0,200}[[{]\s*(["'])[^"'\n]{2,}\1\s*,\s*\1/u.test(text) || !/[\]}][;)]?$/.test(text.trimEnd()))
    return text;
  const list = text.slice(text.search(/[[{]/));
  return Array.from(list.matchAll(/["']([^"'\n]*)["']/g), ([, row]) => row).join('\n');
}

/** The maze alone, as a table or as rows of symbols. */
export function withoutNotation(text: string): string {
  return withoutBrackets(withoutQuotes(withoutDecimals(withoutFence(text))));
}

/** Whether labels count up from 0, 1 or A. Under four could be cells and an end, unless the table has an empty corner. */
function countsUp(labels: readonly string[], hasCorner: boolean): boolean {
  const bare = labels.map((label) => label.trim().replace(/^"(.*)"$/, '$1'));
  const series = [(i: number) => `${i}`, (i: number) => `${i + 1}`, (i: number) => String.fromCharCode(65 + i)];
  return bare.length >= (hasCorner ? 3 : 4) && series.some((labelAt) => bare.every((label, i) => label === labelAt(i)));
}

/** A table without the numbers that a data frame writes above its columns and before its rows. */
export function withoutLabels(lines: readonly Line[]): readonly Line[] {
  const top = lines.find((line) => !isBlank(line));
  const delimiter = top?.text.match(/[,;\t]/)?.[0];
  if (!top || !delimiter) return lines;
  const heads = top.text.split(delimiter);
  const hasCorner = /^\s*("")?$/.test(heads[0]);
  const hasHeader = countsUp(heads.slice(+hasCorner), hasCorner) || (hasCorner && /^"?V1\b/.test(heads[1]));
  const rows = hasHeader ? lines.filter((line) => line !== top) : lines;
  const firsts = rows.filter((line) => !isBlank(line)).map(({ text }) => text.split(delimiter, 1)[0]);
  if (!countsUp(firsts, hasHeader && hasCorner)) return rows;
  return rows.map(({ number, text }) => ({ number, text: text.slice(text.indexOf(delimiter) + 1) }));
}
