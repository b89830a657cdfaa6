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
export interface FontRun {
  readonly file: Uint8Array;
  readonly text: string;
  readonly glyphs: readonly Glyph[];
}

export interface Line {
  readonly text: string;
  readonly width: number;
  readonly runs: readonly FontRun[];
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

const LINE_SPACING = 1.25;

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

/** Breaks text into lines of at most `ems`: between words, and within a word that is longer than a line. */
function wrap(face: Typeface, text: string, ems: number): Line[] {
  const lines: string[] = [];
  let width = Infinity;
  for (const word of text.split(/(?<= )/)) {
    const whole = face(word.trimEnd()).width <= ems;
    for (const piece of whole ? [word] : (word.match(/\P{M}\p{M}*/gu) ?? [])) {
      if (width + face(piece.trimEnd()).width > ems) {
        lines.push('');
        width = 0;
      }
      lines[lines.length - 1] += piece;
      width += face(piece).width;
    }
  }
  return lines.map((line) => face(line.trimEnd()));
}

/** Where a block of centred text may go, and the size at which it starts. */
interface TextBox {
  readonly middle: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly size: number;
}

/** Centred lines, wrapped evenly and made smaller until they fit. `height` is the room that they take. */
export function paragraph(
  face: Typeface,
  text: string,
  box: TextBox,
  colour: string,
): { labels: Label[]; height: number } {
  const words = printable(text);
  if (!words) return { labels: [], height: 0 };
  const { width } = face(words);
  let size = Math.min(box.size, Math.sqrt((box.width * box.height) / (LINE_SPACING * width)));
  let lines = wrap(face, words, box.width / size);
  while (lines.length * LINE_SPACING * size > box.height) {
    size *= 0.92;
    lines = wrap(face, words, box.width / size);
  }
  const even = lines.length > 1 ? wrap(face, words, Math.min(box.width / size, width / lines.length + 3)) : lines;
  if (even.length === lines.length && even.every(({ text: part }) => ` ${words} `.includes(` ${part} `))) lines = even;
  const labels = lines.map((line, i) => ({
    line,
    x: box.middle - (line.width * size) / 2,
    y: box.top + (i * LINE_SPACING + 0.95) * size,
    size,
    colour,
  }));
  return { labels, height: lines.length * LINE_SPACING * size };
}

/** The outlines of a label's letters, to be filled. */
export function traceLabel({ line, x, y, size }: Omit<Label, 'colour'>, pen: CurvePen): void {
  const placed = placedPen(pen, x, y, size);
  for (const { glyphs } of line.runs) for (const glyph of glyphs) glyph.trace(placed);
}
