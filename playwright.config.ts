import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.ts';

// SITE names a server that is running already, such as Vite's. Otherwise the built site is served.
const site = process.env.SITE;
const port = Number(process.env.PORT ?? 4719);

export default defineConfig({
  testDir: 'test/browser',
  timeout: 150_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: site ?? `http://127.0.0.1:${port}/`,
    viewport: { width: 480, height: 320 },
    serviceWorkers: 'block',
    // Compositing the page through software WebGL would cost several times as much as drawing the game.
    launchOptions: { ...launchOptions, args: [...launchOptions.args, '--disable-gpu-compositing'] },
  },
  webServer: site ? undefined : { command: `node dist/cli.js play --no-open --port ${port}`, port },
});
