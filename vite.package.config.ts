import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

const isDependency = (id: string) =>
  Object.keys(manifest.dependencies).some((name) => id === name || id.startsWith(`${name}/`));

/**
 * The package's three entry points and its command. They are built together so that they share one `Maze` class.
 * three.js and Preact are bundled into the chunks of `play`, so that users of the library alone need not install them.
 */
export default defineConfig({
  publicDir: false,
  build: {
    target: 'es2023',
    minify: false,
    lib: {
      formats: ['es'],
      entry: { index: 'src/index.ts', formats: 'src/formats/index.ts', play: 'src/play.ts', cli: 'src/cli/main.ts' },
    },
    rolldownOptions: { external: (id) => id.startsWith('node:') || isDependency(id) },
  },
});
