// Node runs this file from the source. In every build, scripts/inline-fonts.ts replaces it with its result.

const read = (name: string) =>
  process
    .getBuiltinModule('node:fs')
    .readFileSync(new URL(import.meta.resolve(`@fontsource/noto-sans/files/noto-sans-${name}-normal.woff`)), 'base64');

/** Noto Sans, as WOFF files in base 64. Bold has every script, and regular only what our own captions need. */
export const FONT_FILES = {
  bold: ['latin', 'greek', 'cyrillic', 'latin-ext', 'vietnamese', 'greek-ext', 'cyrillic-ext'].map((script) =>
    read(`${script}-700`),
  ),
  regular: [read('latin-400')],
};
