import { chromium, type Page } from '@playwright/test';
import { createServer } from 'vite';
import { launchOptions } from '../chromium.ts';

/** Serves the source on loopback, and runs some work with a page in which `window.Studio` is ready. */
export async function inStudio<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  const server = await createServer({
    configFile: false,
    logLevel: 'error',
    cacheDir: 'node_modules/.vite-studio',
    optimizeDeps: { noDiscovery: true, include: ['three'] },
    server: { host: '127.0.0.1', port: 5182, hmr: false, watch: null },
  });
  await server.listen();
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.on('pageerror', (error) => console.error(error));
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await page.goto(`${server.resolvedUrls?.local[0]}scripts/studio/`);
    return await work(page);
  } finally {
    await browser.close();
    await server.close();
  }
}
