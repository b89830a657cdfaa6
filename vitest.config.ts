import { defineConfig } from 'vitest/config';

/** These import JSX, shaders or workers, which only Vite can load. */
const PAGES = 'test/{play,render,ui,workshop}/**/*.test.ts';

export default defineConfig({
  test: {
    setupFiles: ['test/seeded-properties.ts'],
    testTimeout: 120_000,
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'pages', include: [PAGES] } },
      {
        extends: true,
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: [PAGES],
          // Node loads these itself. Vite's loader makes each use of an import a getter, which triples the hot loops' time.
          experimental: { viteModuleRunner: false, nodeLoader: false },
        },
      },
    ],
  },
});
