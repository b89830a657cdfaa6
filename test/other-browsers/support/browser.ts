import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { controlFrames } from '../../browser/support/game-page.ts';
import { startFirefox } from './firefox.ts';
import { startScreen } from './processes.ts';
import { startWebKit } from './webkit.ts';

const BROWSERS = { firefox: startFirefox, webkit: startWebKit };
/** WebDriver's characters for keys. */
const KEYS = { Space: ' ', Enter: '\uE006', ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', KeyE: 'e' };

/** Runs before the page's own code. It notes errors, and keeps downloads, which would otherwise open a dialog. */
function watchPage() {
  window.errors = [];
  window.downloads = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  const { error } = console;
  console.error = (...parts) => (/Shader Error/.test(parts[0]) ? window.errors.push(parts[0]) : error(...parts));
  HTMLAnchorElement.prototype.click = function () {
    window.downloads.push({ name: this.download, href: this.href });
  };
}

/** Serves the built package, with the site at /site/. Its page plays frames on demand, and has no service worker. */
async function serveBuild() {
  const scripts = [watchPage];
  controlFrames({ addInitScript: (script) => scripts.push(script) });
  const first = scripts.map((script) => `<script>(${script})()</script>`).join('');
  // Every frame is drawn in software, so the game is given few pixels.
  const style = '<style>main > div { width: 240px !important; height: 160px !important }</style>';
  const index = readFileSync('dist/site/index.html', 'utf8').replace('<script', `${first}${style}<script`);
  const files = sirv('dist', { dev: true });
  const server = createServer((request, response) => {
    const [path] = request.url.split('?');
    if (path === '/site/') response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(index);
    else if (path === '/site/sw.js') response.writeHead(404).end();
    else files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, stop: () => server.close().closeAllConnections() };
}

/** As much of Playwright's page as the code that walks a maze needs. */
function pageOf(driver, origin) {
  const evaluate = async (code, argument) => {
    const expression = typeof code === 'string' ? code : `(${code})(${JSON.stringify(argument)})`;
    return JSON.parse(
      await driver.run(`Promise.resolve(${expression}).then((value) => JSON.stringify(value ?? null))`),
    );
  };
  const strike = (key, ...types) =>
    driver.act([{ type: 'key', id: 'keys', actions: types.map((type) => ({ type, value: KEYS[key] })) }]);
  return {
    evaluate,
    goto: (query) => driver.goto(`${origin}/site/?${query}`),
    waitForFunction: (code, argument) => expect.poll(() => evaluate(code, argument), { intervals: [20] }).toBeTruthy(),
    keyboard: {
      down: (key) => strike(key, 'keyDown'),
      up: (key) => strike(key, 'keyUp'),
      press: (key) => strike(key, 'keyDown', 'keyUp'),
    },
  };
}

/** Gives each test `tab`, a page in the browser that the project names. An uncaught error in it fails the test. */
export const test = base.extend({
  started: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures that are used from this pattern
    async ({}, use, { project }) => {
      const folder = mkdtempSync(join(tmpdir(), 'mazewright-'));
      const [site, screen] = await Promise.all([serveBuild(), startScreen()]);
      const env = {
        PATH: process.env.PATH,
        HOME: folder,
        DISPLAY: screen.display,
        LIBGL_ALWAYS_SOFTWARE: '1',
        NO_AT_BRIDGE: '1',
      };
      const driver = await BROWSERS[project.name](folder, env);
      await use(pageOf(driver, site.origin));
      for (const part of [driver, screen, site]) await part.stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  tab: async ({ started }, use) => {
    await use(started);
    expect(await started.evaluate('window.errors')).toEqual([]);
  },
});
