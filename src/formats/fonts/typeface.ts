import { fromBase64 } from '@exodus/bytes/base64.js';
import { create, type Font } from 'fontkit';
import { MazeError } from '../../options/maze-error.ts';
import type { FontRun, Glyph, Line, Typeface, Typefaces } from '../drawing/lettering.ts';
import { FONT_FILES } from './font-files.ts';

interface FontFile {
  readonly bytes: Uint8Array;
  readonly font: Font;
}

/** Parsing a built-in font again would cost several milliseconds a picture. */
const parsed = new Map<string, FontFile>();

/** A font is parsed as it is used, so damage can show at any step. The parser's own messages would mean nothing to a user. */
export function refuseFont(cause: unknown): never {
  throw new MazeError('bad-file', 'font must be a whole TTF, OTF, WOFF or WOFF2 file that holds one font', { cause });
}

function guarded<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    return refuseFont(cause);
  }
}

function open(bytes: Uint8Array): FontFile {
  const font = create(bytes);
  if ('fonts' in font || !(font.unitsPerEm > 0)) throw new Error('it is a collection, or has no size');
  return { bytes, font };
}

function builtIn(base64: string): FontFile {
  const file = parsed.get(base64) ?? open(fromBase64(base64));
  parsed.set(base64, file);
  return file;
}

function runOf({ bytes, font }: FontFile, text: string, left: number): { run: FontRun; right: number } {
  const unit = 1 / font.unitsPerEm;
  const { glyphs, positions } = font.layout(text);
  let right = left;
  const placed = glyphs.map((glyph, i): Glyph => {
    const x = right + positions[i].xOffset * unit;
    const y = -positions[i].yOffset * unit;
    right += positions[i].xAdvance * unit;
    const { commands } = glyph.path;
    return {
      x,
      y,
      trace(pen) {
        for (const { command, args } of commands) {
          const [a, b, c, d, e, f] = args.map((value, axis) => (axis & 1 ? y - value * unit : x + value * unit));
          pen[command](a, b, c, d, e, f);
        }
      },
    };
  });
  return { run: { file: bytes, text, glyphs: placed }, right };
}

/** Sets each letter in the first font that has it. Built-in fonts are parsed only when a letter is looked for in them. */
function typefaceOf(own: FontFile | undefined, fallbacks: readonly string[]): Typeface {
  const fileWith = (letter: string) => {
    const has = ({ font }: FontFile) =>
      [...letter].every((symbol) => font.hasGlyphForCodePoint(symbol.codePointAt(0) ?? 0));
    return own && has(own) ? own : fallbacks.values().map(builtIn).find(has);
  };
  const set = (text: string): Line => {
    const stretches: { file: FontFile | undefined; text: string }[] = [];
    for (const [letter] of text.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
      const [file, last] = [fileWith(letter), stretches.at(-1)];
      if (file && last?.file === file) last.text += letter;
      else stretches.push({ file, text: letter });
    }
    const runs: FontRun[] = [];
    let width = 0;
    for (const { file, text: part } of stretches) {
      const found = file && runOf(file, part, width);
      if (found) runs.push(found.run);
      width = found?.right ?? width + 1;
    }
    return { text, width, runs, missing: stretches.find(({ file }) => !file)?.text };
  };
  // A book sets the same few words on every page.
  const lines = new Map<string, Line>();
  return (text) => {
    const line = lines.get(text) ?? guarded(() => set(text));
    lines.set(text, line);
    return line;
  };
}

/** The built-in fonts, after a font of the user's own if there is one. */
export function typefacesOf(font?: Uint8Array): Typefaces {
  const own = font && guarded(() => open(font));
  return {
    heading: typefaceOf(own, FONT_FILES.bold),
    plain: typefaceOf(own, [...FONT_FILES.regular, ...FONT_FILES.bold]),
  };
}
