import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { FONT_FILES } from '../src/formats/fonts/font-files.ts';

/** Puts the fonts in the code, so that writers stay synchronous in browsers, and their licence beside it. */
export function inlineFonts(): Plugin {
  return {
    name: 'inline-fonts',
    load(id) {
      if (!id.endsWith('/fonts/font-files.ts')) return undefined;
      if (this.environment.mode === 'build') {
        const source = readFileSync('node_modules/@fontsource/noto-sans/LICENSE');
        this.emitFile({ type: 'asset', fileName: 'licence-noto-sans.txt', source });
      }
      return `export const FONT_FILES = ${JSON.stringify(FONT_FILES)};`;
    },
  };
}
