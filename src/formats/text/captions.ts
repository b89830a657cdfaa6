import type { ParseOptions } from '../options.ts';
import { isBlank, type Line } from './lines.ts';
import { BOX_POSTS, meaningsOf, UNKNOWN } from './symbols.ts';

const DRAWING_SYMBOLS = `#█X10.SEGF:*+o-|${BOX_POSTS}`;
const SEPARATORS = /[\s,;"']/g;
/** Labels such as "Title:", rules under a heading, and a line of dimensions such as "21 15". */
const ALWAYS_CAPTION = /^\s*("?title:|sep=|-{3,}\s*$|[1-9]\d{1,3}[ x]\d{1,4}\s*$|\d[ x][1-9]\d{1,3}\s*$)/i;
const WORD = /\p{L}{2,}/gu;

/**
 * Drops titles, notes and blank lines from above and below a maze. A row with a stray symbol must not pass for a
 * caption, or it would be lost without a word: a caption is mostly foreign symbols, or has words and the wrong length.
 */
export function withoutCaptions(lines: readonly Line[], options: ParseOptions): Line[] {
  const meanings = meaningsOf({ wall: DRAWING_SYMBOLS, floor: '' }, options);
  const foreignIn = (text: string) => {
    let count = 0;
    for (let i = 0; i < text.length; i++) count += +(meanings[text.charCodeAt(i)] === UNKNOWN);
    return count;
  };
  const isCaption = (line: Line, inner: Line | undefined) => {
    if (ALWAYS_CAPTION.test(line.text)) return true;
    const fields = line.text.split(/[,;\t]/).filter((field) => field.trim());
    const cells = fields.filter(
      (field) => /^\s*"?\S(\.0+)?"?\s*$/.test(field) && foreignIn(field.replace(SEPARATORS, '')) === 0,
    );
    if (cells.length > 1 && cells.length * 2 >= fields.length) return false;
    const symbols = line.text.replace(SEPARATORS, '');
    const foreign = foreignIn(symbols);
    if (foreign * 2 > symbols.length || symbols === '') return true;
    if (foreign === 0 || line.text.trimEnd().length === inner?.text.trimEnd().length) return false;
    return /\S\s+\S/.test(line.text) && (line.text.match(WORD) ?? []).some((word) => foreignIn(word) > 0);
  };
  const first = lines.findIndex((line, i) => !isBlank(line) && !isCaption(line, lines[i + 1]));
  const last = lines.findLastIndex((line, i) => !isBlank(line) && !isCaption(line, lines[i - 1]));
  return first < 0 ? [] : lines.slice(first, last + 1);
}
