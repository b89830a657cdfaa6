import { resolve } from 'node:path';
import { defineConfig } from 'vite';

const here = (path: string) => resolve(import.meta.dirname, path);

/** Serves the examples from this repository's source. A project that has installed the package needs no aliases. */
export default defineConfig({
  root: here('.'),
  resolve: { alias: { 'mazewright/play': here('../src/play.ts'), mazewright: here('../src/index.ts') } },
});
