import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import levels from '../fixtures/level-digests.json' with { type: 'json' };
import catalogue from '../fixtures/seed-catalogue.json' with { type: 'json' };
import { digestOf } from '../seed-digest.ts';
import { button, openGame, reachPhase, test, withoutWebGl } from './support/game-page.ts';

/** A plain static host of the built package, which puts the site under /site/. `pages` are served besides. */
async function staticHost(pages = {}) {
  const server = createServer((request, response) => {
    const [path] = request.url.split('?');
    if (!Object.hasOwn(pages, path)) return sirv('dist', { dev: true })(request, response);
    response
      .writeHead(200, { 'Content-Type': path.endsWith('.js') ? 'text/javascript' : 'text/html' })
      .end(pages[path]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, stop: () => server.close().closeAllConnections() };
}

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the site runs from a sub-path, asks no other host, can be installed and works offline', async ({
    page,
    context,
  }) => {
    const host = await staticHost();
    const origins = new Set();
    context.on('request', (request) => origins.add(new URL(request.url()).origin));
    await page.goto(`${host.origin}/site/?quality=low`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    expect([errors, JSON.parse(data).icons.map(({ sizes }) => sizes)]).toEqual([[], ['192x192', '512x512']]);

    host.stop();
    await page.goto(`${host.origin}/site/?mode=dungeon&quality=low`);
    await reachPhase(page, 'drop');
    await page.goto(`${host.origin}/site/?mode=workshop`);
    await expect(button(page, 'Walk it')).toBeEnabled();
    expect([...origins]).toEqual([host.origin]);
  });

  test("a host's other pages stay in view, and a new release is offered and installed", async ({ page }) => {
    const pages = { '/site/blog/': '<h1>The blog</h1>', '/site/about.html': '<h1>The author</h1>' };
    const host = await staticHost(pages);
    await withoutWebGl(page);
    await page.goto(`${host.origin}/site/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await expect(button(page, 'Update')).toBeHidden();
    for (const path of Object.keys(pages)) {
      await page.goto(host.origin + path);
      await expect(page.getByRole('heading')).toHaveText(/^The/);
    }

    const built = (name) => readFileSync(`dist/site/${name}`, 'utf8');
    pages['/site/index.html'] = built('index.html').replace('<title>', '<title>Next ');
    pages['/site/sw.js'] = built('sw.js').replace(/(index\.html\W+revision\W+)/, '$1next');
    await page.goto(`${host.origin}/site/`);
    await page.evaluate(async () => void (await navigator.serviceWorker.getRegistration()).update());
    await expect(page).toHaveTitle('Mazewright');
    await button(page, 'Update').click();
    await expect(page).toHaveTitle('Next Mazewright');
    host.stop();
  });
});

test('the first frame needs under 300 KB of gzipped JavaScript', async ({ page }) => {
  let fetched = 0;
  // Whatever would go over the budget never arrives.
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch();
    const bytes = gzipSync(await response.body()).length;
    fetched += bytes;
    if (fetched < 300_000) await route.fulfill({ response });
  });
  await openGame(page, 'mode=descent&seed=1');
  await page.waitForFunction(() => window.mazewright.stats().frames > 0);
  expect(fetched).toBeGreaterThan(100_000);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('Retro fetches none of the code for 3D', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await openGame(page, 'mode=retro&seed=1');
  await expect(button(page, 'Pause')).toBeVisible();
  expect((await Promise.all(scripts)).filter((code) => code.includes('isMatrix4')).length).toBe(0);
});

test('every seed of the catalogue gives its maze in the browser too', async ({ page }) => {
  const host = await staticHost();
  await page.goto(`${host.origin}/site/icon.svg`);
  const digests = await page.evaluate(
    `import('/index.js').then((library) => Promise.all(${JSON.stringify(catalogue)}.map((entry) => (${digestOf})(library, entry))))`,
  );
  host.stop();
  expect(digests).toEqual(catalogue.map(({ digest }) => digest));
});

test('the floors of Descent and Daily are laid out in the browser as they are in Node', async ({ page }) => {
  const lib = { entry: 'test/game/catalogue.ts', formats: ['iife'], name: 'catalogue' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  await page.addScriptTag({ content: output[0].code });
  expect(await page.evaluate('catalogue.levelDigests()')).toEqual(levels);
});
