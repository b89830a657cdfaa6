import { defineConfig } from 'vite';

/** The site: the game and the workshop as static files that run from any host and sub-path. */
export default defineConfig({
  base: './',
  build: { outDir: 'dist/site', target: 'es2023' },
});
