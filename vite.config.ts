import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { inlineFonts } from './scripts/inline-fonts.ts';
import { trimThree } from './scripts/trim-three.ts';

/** The glTF library names Node's modules in code that a browser never runs. */
const withoutNode = { rolldownOptions: { external: [/^node:/] } };

export const worker = { ...withoutNode, plugins: () => [inlineFonts()] };

/** The site: the game and the workshop as static files that run from any host and sub-path. */
export default defineConfig({
  base: './',
  worker,
  build: {
    outDir: 'dist/site',
    target: 'es2023',
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1800,
    license: { fileName: 'licences.md' },
    ...withoutNode,
  },
  plugins: [
    inlineFonts(),
    trimThree(),
    VitePWA({
      // A new release waits until the player accepts it or closes every tab. src/site/updates.ts registers the worker.
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,svg,png}'],
        // The worker answers only for the site's own files, with any query. A host's other pages reach the host.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: 'Mazewright',
        short_name: 'Mazewright',
        description: 'See the maze as you fall into it, then run it from memory while something listens.',
        display: 'fullscreen',
        theme_color: '#14161f',
        background_color: '#14161f',
        icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
      },
    }),
  ],
});
