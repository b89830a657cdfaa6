import { defineConfig, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { inlineFonts } from './scripts/inline-fonts.ts';
import { worker } from './vite.config.ts';

const external = (id: string) =>
  id.startsWith('node:') || Object.keys(manifest.dependencies).some((name) => id === name || id.startsWith(`${name}/`));

/** Constants stay constants, or are written in place, so that engines can fold them. That gains up to a twentieth. */
const optimization = { inlineConst: true };
const output = { topLevelVar: false };

/** What every command needs, and the layers up to the generators, go in one file: Node pays for each that it loads. */
const CORE = /src.(options|grid|random|maze|solve|generate|dungeon).|src.cli.(run|output)\.ts/;
const codeSplitting = { groups: [{ name: 'core', test: CORE }] };

/**
 * The three entry points, built together so that they share one `Maze` class. three.js and Preact are bundled into
 * the chunks of `play`, so that users of the library alone need not install them. pdf-lib is bundled because its
 * package is 26 MB, of which one is used.
 */
const library: UserConfig['build'] = {
  lib: { formats: ['es'], entry: { index: 'src/index.ts', formats: 'src/formats/index.ts', play: 'src/play.ts' } },
  license: { fileName: 'licences-play.md' },
  rolldownOptions: { external, optimization, output },
};

/** The command, built apart so that a short job loads only a few files. */
const command: UserConfig['build'] = {
  ssr: true,
  emptyOutDir: false,
  license: { fileName: 'licences-cli.md' },
  rolldownOptions: {
    input: { cli: 'src/cli/main.ts' },
    external,
    preserveEntrySignatures: false,
    optimization,
    output: { ...output, chunkFileNames: 'cli-[name]-[hash].js', codeSplitting },
  },
};

export default defineConfig(({ mode }) => ({
  publicDir: false,
  worker,
  plugins: [inlineFonts()],
  ssr: { noExternal: true },
  build: { target: 'es2023', minify: false, ...(mode === 'command' ? command : library) },
}));
