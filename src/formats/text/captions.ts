import type { ParseOptions } from '../options.ts';
import { isBlank, type Line, refuseLine, widthOf } from './lines.ts';
import { SEPARATORS, type WalledRows } from './outer-wall.ts';
import { hasOpenSides } from './read-blocks.ts';
import { BOX_POSTS, meaningsOf, UNKNOWN } from './symbols.ts';

const DRAWING_SYMBOLS = `#█X10.SEGF:*+o-|${BOX_POSTS}`;
/** Labels such as "Title:", and a line of dimensions such as "21 15". */
const ALWAYS_CAPTION = /^\s*("?title:|sep=|[1-9]\d{1,3}[ x]\d{1,4}\s*$|\d[ x][1-9]\d{1,3}\s*$)/i;
/** A size, a place or a number in a series, such as `9 13`, `10` or `#1`. */
const NUMBERS = /^\s*(#\s*)?\d{1,5}((\s*[x,;]\s*|\s+)\d{1,5}){0,3}[\s,;.]*$/;
const WORD = /\p{L}{2,}/gu;

/**
 * Drops titles, notes and blank lines from above and below a maze. A row with a stray symbol must not pass for a
 * caption, or it would be lost without a word: a caption is mostly foreign symbols, or has words and the wrong length.
 */
export function withoutCaptions(lines: readonly Line[], walled: WalledRows | undefined, options: ParseOptions): Line[] {
  const meanings = meaningsOf({ wall: DRAWING_SYMBOLS, floor: '' }, options);
  const foreignIn = (text: string) => {
    let count = 0;
    for (let i = 0; i < text.length; i++) count += +(meanings[text.charCodeAt(i)] === UNKNOWN);
    return count;
  };
  const width = widthOf(
    walled ? [lines[walled.first]] : lines.filter(({ text }) => foreignIn(text.replace(SEPARATORS, '')) === 0),
  );
  const usesDigits = lines.some(({ text }) => text.trimEnd().length === width && /[01]/.test(text));
  const isCaption = (index: number, inner: Line | undefined) => {
    const line = lines[index];
    const { length } = line.text.trimEnd();
    const outsideWall = walled !== undefined && (index < walled.first || index > walled.last);
    if (walled && !outsideWall) return false;
    if (ALWAYS_CAPTION.test(line.text) || (/^\s*-{3,}\s*$/.test(line.text) && !options.floor?.includes('-')))
      return true;
    if (NUMBERS.test(line.text) && length < width && (outsideWall || !usesDigits || /[2-9#]/.test(line.text)))
      return true;
    const fields = line.text.split(/[,;\t]/).filter((field) => field.trim());
    const cells = fields.filter(
      (field) => /^\s*"?\S(\.0+)?"?\s*$/.test(field) && foreignIn(field.replace(SEPARATORS, '')) === 0,
    );
    if (cells.length > 1 && cells.length * 2 >= fields.length) return false;
    const symbols = line.text.replace(SEPARATORS, '');
    const foreign = foreignIn(symbols);
    const letters = new Set(line.text.match(/\p{L}/gu)).size;
    const couldBeRow = !outsideWall && length === width && letters < 4 && /^\S+$/.test(line.text.trim());
    if ((foreign * 2 > symbols.length && !couldBeRow) || symbols === '') return true;
    if (outsideWall && foreign > 1 && letters > 2) return true;
    if (foreign === 0 || line.text.trimEnd().length === inner?.text.trimEnd().length) return false;
    return /\S\s+\S/.test(line.text) && (line.text.match(WORD) ?? []).some((word) => foreignIn(word) > 0);
  };
  const first = lines.findIndex((line, i) => !isBlank(line) && !isCaption(i, lines[i + 1]));
  const last = lines.findLastIndex((line, i) => !isBlank(line) && !isCaption(i, lines[i - 1]));
  if (first < 0) return [];
  // Lines of spaces that are just as wide as a maze with open sides are rows of its floor.
  const rows = lines.slice(first, last + 1);
  const isFloor = (line: Line | undefined) =>
    line !== undefined && /^ +$/.test(line.text) && line.text.length === width;
  let [from, to] = [first, last];
  while (isFloor(lines[from - 1])) from--;
  while (isFloor(lines[to + 1])) to++;
  return to - from > last - first && hasOpenSides(rows) ? lines.slice(from, to + 1) : rows;
}

/** Numbers beyond a size are likely to be the ends, and programs disagree on whether rows or columns come first. */
export function checkNoEndsInCaptions(all: readonly Line[], rows: readonly Line[], options: ParseOptions): void {
  const outside = all.filter(({ number }) => number < rows[0].number || number > rows[rows.length - 1].number);
  const numbered = outside.filter(({ text }) => NUMBERS.test(text));
  if (numbered.flatMap(({ text }) => text.match(/\d+/g) ?? []).length < 4) return;
  if ((options.start && options.goal) || rows.some(({ text }) => /S/i.test(text))) return;
  const advice = 'give them as options (--start X,Y --goal X,Y), with the column first and counting from 0';
  refuseLine(numbered[numbered.length - 1], `these numbers may be the ends of the maze; ${advice}`);
}
