import { MazeError, quote } from '../../options/maze-error.ts';
import { type CurvePen, placedPen } from './pens.ts';

// Text that has been set, with nothing of the fonts that set it, so that a drawing without words loads none.
// Lengths are in ems from the left end of the baseline, and y runs down.

export interface Glyph {
  readonly x: number;
  readonly y: number;
  trace(pen: CurvePen): void;
}

/** A stretch of a line in one font. */
export interface Run {
  readonly file: Uint8Array;
  readonly text: string;
  readonly glyphs: readonly Glyph[];
}

export interface Line {
  readonly text: string;
  readonly width: number;
  readonly runs: readonly Run[];
  /** The first letter that no font has. */
  readonly missing?: string;
}

export type Typeface = (text: string) => Line;
export type Typefaces = Readonly<Record<'heading' | 'plain', Typeface>>;

/** A line on a page. `x` and `y` are the left end of its baseline. */
export interface Label {
  readonly line: Line;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly colour: string;
}

/** Refuses a line that would print an empty box. `option` names where its text came from. */
export function checkLetters(line: Line, option = 'title'): Line {
  if (line.missing === undefined) return line;
  const code = line.missing.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  const problem = `${option} has the letter ${quote(line.missing)} (U+${code}), which the font lacks`;
  throw new MazeError('unsupported', `${problem}; give a TTF, OTF or WOFF file that has it as the font option`);
}

/** Text on one line, with accents composed, and without what no font draws. */
export function printable(text: string): string {
  return text
    .normalize()
    .replace(/[\u00ad\u200b\u200e\u200f\ufeff]|\p{Variation_Selector}/gu, '')
    .replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ')
    .trim();
}

/** The outlines of a label's letters, to be filled. */
export function traceLabel({ line, x, y, size }: Omit<Label, 'colour'>, pen: CurvePen): void {
  const placed = placedPen(pen, x, y, size);
  for (const { glyphs } of line.runs) for (const glyph of glyphs) glyph.trace(placed);
}
