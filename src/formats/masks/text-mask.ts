import type { Mask } from '../../generate/mask.ts';
import { checkOptions, type OptionsOf } from '../../options/declare.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import { checkLetters, printable, traceLabel } from '../drawing/lettering.ts';
import { typefacesOf } from '../fonts/typeface.ts';
import { FONT_OPTION } from '../options.ts';
import { drawnMask } from './drawn-mask.ts';

const TILES_AN_EM = 120;
/** In tiles. Heavier strokes hold more corridors. */
const BOLDER = 3;
/** In ems. Letters stay a cell or two apart, so that they can be read. */
const SPACING = 0.03;
const MOST_LETTERS = 40;

/** A name or a few words in heavy letters, as a `mask` or `picture` for `generate`. */
export function textMask(text: string, options: OptionsOf<typeof FONT_OPTION> = {}): Mask {
  checkOptions(FONT_OPTION, options);
  const words = typeof text === 'string' ? printable(text) : '';
  if (!words || [...words].length > MOST_LETTERS) {
    throw new MazeError('bad-option', `text must have from 1 to ${MOST_LETTERS} letters, not ${quote(text)}`);
  }
  const line = checkLetters(typefacesOf(options.font).heading(words), 'text');
  const letters = line.runs.flatMap((run) => run.glyphs.map((glyph) => ({ ...run, glyphs: [glyph] })));
  return drawnMask(
    (pen) => {
      for (const [i, run] of letters.entries()) {
        traceLabel({ line: { ...line, runs: [run] }, x: i * SPACING, y: 0, size: 1 }, pen);
      }
    },
    TILES_AN_EM,
    BOLDER,
  );
}
