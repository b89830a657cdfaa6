// Runs the bot through a hundred floors in one page, and prints the page's memory along the way.
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { row, table } from '../../bench/timing.ts';
import { launchOptions } from '../chromium.ts';

const floors = Number(process.argv[2] ?? 100);
const server = await createServer({ configFile: false, logLevel: 'error', server: { host: '127.0.0.1', hmr: false } });
await server.listen();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 320, height: 200 } });
page.on('pageerror', (error) => {
  throw error;
});
await page.goto(`${server.resolvedUrls?.local[0]}scripts/soak/`);
await page.waitForFunction('window.playFloor');
const inspector = await page.context().newCDPSession(page);

table('Floors', 'Runs lost', 'Frames', 'Heap, MB', 'Buffers, MB', 'DOM nodes', 'Listeners', 'Geometries', 'Textures');
let lost = 0;
for (let played = 1; played <= floors; played++) {
  const stats = await page.evaluate('playFloor()');
  lost += Number(stats.lost);
  if (played % 10 > 0) continue;
  await inspector.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await inspector.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await inspector.send('Memory.getDOMCounters');
  row(
    played,
    lost,
    stats.frames,
    usedSize / 1e6,
    backingStorageSize / 1e6,
    nodes,
    jsEventListeners,
    stats.geometries,
    stats.textures,
  );
}
await browser.close();
await server.close();
