// Times the built command line, game and workshop as their users meet them, at a usual size and far past it.
// Usage: npm run bench:interfaces -- [commands|links|workshop]...
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.ts';
import { serve } from '../src/cli/server.ts';
import { figure, race, row, table } from './timing.ts';

const SIDES = [30, 300, 1000];
const COMMANDS = [
  'generate --size SIZE -o maze.txt',
  'generate --size SIZE -o maze.json',
  'generate --size SIZE -o maze.png',
  'generate --size SIZE --shape hex -o maze.svg',
  'generate --size SIZE --shape triangle --solution -o maze.pdf',
  'generate --size SIZE -o maze.tmj',
  'dungeon --slots SLOTS',
  'solve maze.txt --json',
  'solve maze.png -o solved.svg',
  'analyze maze.json',
];
const LINKS = [
  'mode=descent',
  'mode=descent&floor=8',
  'mode=daily',
  'mode=classic',
  'mode=retro',
  'mode=dungeon',
  'mode=dungeon&slots=30x30',
  'mode=custom&size=300x300&shape=hex',
  'mode=custom&size=4096x4096',
];

const LINK_ROUNDS = 3;

/** A page without WebGL is drawn as a machine with no graphics card would draw it, and not through an emulated one. */
const FLAT_PAGE_ARGS = launchOptions.args.map((arg) => (arg.startsWith('--use-angle') ? '--disable-gpu' : arg));

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Serves the built site, and gives some work a way to visit it, each time in a fresh profile. */
async function onSite(
  args: string[],
  work: (visit: (use: (page: Page) => Promise<void>) => Promise<void>) => Promise<void>,
) {
  const { server, origin } = await serve('dist/site', 0);
  const browser = await chromium.launch({ ...launchOptions, args });
  await work(async (use) => {
    const page = await browser.newPage({ baseURL: origin, serviceWorkers: 'block' });
    page.setDefaultTimeout(120_000);
    await use(page);
    await page.close();
  });
  await browser.close();
  server.close();
}

/** Starts noting the gaps between the page's frames, and gives the function that reads the longest so far. */
async function watchFrames(page: Page): Promise<() => Promise<number>> {
  await page.evaluate(`{
    let last = performance.now();
    window.gaps = [];
    const note = () => requestAnimationFrame(() => note(gaps.push(-last + (last = performance.now()))));
    note();
  }`);
  return () => page.evaluate('Math.max(...gaps.splice(0))');
}

const sections = {
  commands() {
    const cwd = mkdtempSync(join(tmpdir(), 'mazewright-'));
    const node = (...words: string[]) => execFileSync(process.execPath, words, { cwd, stdio: 'ignore' });
    const command = (line: string) => () => node(resolve('dist/cli.js'), ...line.split(' '));

    const [empty, least] = race([() => node('-e', ''), command('generate --size 10x10')], { time: 1000 });
    table('Command', 'Empty Node, ms', 'Command, ms', 'Ratio', 'Most');
    row('`generate --size 10x10`', empty, least, `${figure(least / empty)}×`, '2×');

    const bySide = SIDES.map((side) => {
      const square = (count: number) => `${count}x${count} --seed 1`;
      const lines = COMMANDS.map((line) => line.replace('SIZE', square(side)).replace('SLOTS', square(side / 10)));
      return race(lines.map(command), { time: 0 });
    });
    table('Command, ms', ...SIDES.map((side) => `${side}×${side}`));
    for (const [i, line] of COMMANDS.entries()) row(`\`${line}\``, ...bySide.map((times) => times[i]));
    rmSync(cwd, { recursive: true });
  },

  links: () =>
    onSite(launchOptions.args, async (visit) => {
      const times = LINKS.map((): number[] => []);
      // The first visit also pays for starting the browser's graphics process, so each link has the best of some rounds.
      for (let round = 0; round < LINK_ROUNDS; round++) {
        for (const [i, link] of LINKS.entries()) {
          await visit(async (page) => {
            await page.setViewportSize({ width: 640, height: 360 });
            await page.goto(`/?${link}${link === 'mode=daily' ? '' : '&seed=1'}&quality=low`);
            await page.waitForFunction('window.mazewright?.stats().frames > 0');
            times[i].push(await page.evaluate<number>('performance.now()'));
          });
        }
      }
      const best = times.map((each) => Math.min(...each));
      table('Link, at 640×360', 'To the first frame, ms', "Over Retro's", 'In the first round, ms');
      for (const [i, link] of LINKS.entries())
        row(`\`${link}\``, best[i], `${figure(best[i] / best[LINKS.indexOf('mode=retro')])}×`, times[i][0]);
    }),

  workshop: () =>
    onSite(FLAT_PAGE_ARGS, async (visit) => {
      table('Workshop, ms', 'Opening', 'A new seed', 'Its longest frame', 'Longest frame in a pan', 'SVG download');
      for (const side of SIDES) {
        await visit(async (page) => {
          const preview = page.getByRole('application', { name: 'Maze editor' });
          const length = page.locator('[data-figure=solutionLength]');
          const shown = async (stale: string) => {
            await length.filter({ hasText: /\d/, hasNotText: new RegExp(`^${stale}$`) }).waitFor();
            await preview.and(page.locator('[aria-busy=false]')).waitFor();
          };
          const opening = await timed(() =>
            page.goto(`/?mode=workshop&size=${side}x${side}&seed=1`).then(() => shown('')),
          );
          const stale = await length.innerText();
          const longestFrame = await watchFrames(page);
          const change = await timed(() =>
            page
              .getByLabel('Seed', { exact: true })
              .fill('2')
              .then(() => shown(stale)),
          );
          const whileMaking = await longestFrame();

          await preview.hover();
          await page.mouse.wheel(0, -600);
          await page.mouse.down();
          await page.mouse.move(500, 200, { steps: 90 });
          await page.mouse.up();
          const whilePanning = await longestFrame();

          await page.getByLabel('Format', { exact: true }).selectOption('svg');
          const download = await timed(() =>
            Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Download' }).click()]),
          );
          row(`${side}×${side}`, opening, change, whileMaking, whilePanning, download);
        });
      }
    }),
};

const chosen = Object.keys(sections).filter((name) => process.argv.includes(name));
for (const name of chosen.length > 0 ? chosen : Object.keys(sections)) await sections[name]();
