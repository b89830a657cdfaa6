// Frame times in a real browser: `npm run bench:frames`. GPU=1 uses the graphics card, and QUALITY sets the level.
import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { inStudio } from '../scripts/studio/open-studio.ts';
import { QUALITIES } from '../src/render/view-types.ts';
import type * as Work from './frames/page.ts';
import { figure, row, table } from './timing.ts';

const quality = QUALITIES.find((name) => name === process.env.QUALITY) ?? 'low';
const ROUNDS = 4;
const RUN_FRAMES = 1200;
const square = (side: number) => ({ width: side, height: side });
const VIEWS = [
  ['eye', 'eye level'],
  ['air', 'from the air'],
] as const;

/** Calls a function of ./frames/page.ts in the browser. */
function call<Name extends keyof typeof Work>(page: Page, name: Name, ...given: Parameters<(typeof Work)[Name]>) {
  const code = `import('/bench/frames/page.ts').then((work) => work.${name}(...${JSON.stringify(given)}))`;
  return page.evaluate<Awaited<ReturnType<(typeof Work)[Name]>>>(code);
}

/** The resident megabytes of the largest page process, workers included, and of the graphics process. */
async function memoryOf(page: Page): Promise<number[]> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send('SystemInfo.getProcessInfo'))?.processInfo ?? [];
  const resident = (id: number) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(id)])) / 1024;
  return ['renderer', 'GPU'].map((kind) =>
    Math.max(...processes.filter(({ type }) => type === kind).map(({ id }) => resident(id))),
  );
}

await inStudio(async (page) => {
  console.log(`Drawn by ${await call(page, 'rendererName')}, at 640×360 and quality=${quality}.`);

  const blocks = { ...square(512), walls: 'block' } as const;
  const against = await call(
    page,
    'raceScenes',
    [{ options: blocks, cubes: true }, { options: blocks }],
    quality,
    ROUNDS,
  );
  table('1025×1025 blocks', 'Instanced cubes, ms', 'Mazewright, ms', 'Frame rate', 'Least');
  for (const [view, name] of VIEWS) {
    const [cubes, ours] = against[view];
    row(name, cubes, ours, `${figure(cubes / ours)}×`, view === 'eye' ? '3×' : '1.5×');
  }

  const sizes = await call(page, 'raceScenes', [{ options: square(128) }, { options: square(4096) }], quality, ROUNDS);
  table('A frame', '128×128, ms', '4096×4096, ms', 'Cost', 'Most');
  for (const [view, name] of VIEWS) row(name, ...sizes[view], `${figure(sizes[view][1] / sizes[view][0])}×`, '1.25×');

  await page.reload();
  const run = await call(page, 'runThrough', { ...square(4096), algorithm: 'sidewinder' }, quality, RUN_FRAMES);
  table('Running through 4096×4096', 'Median script, ms', '99th percentile, ms', 'Most', 'Frames with a chunk missing');
  row(`${run.cells} cells in ${RUN_FRAMES} frames`, run.median, run.worst, '4', run.holes);
});

// Memory is the game's own page, in a browser that has done nothing else.
await inStudio(async (page) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto(new URL(`/?mode=custom&size=4096x4096&seed=1&quality=${quality}`, page.url()).href);
  await page.waitForFunction("window.mazewright?.state().phase === 'run'", undefined, { timeout: 120_000 });
  table('Resident memory', 'Page, MB', 'Most', 'Graphics process, MB');
  const [own, graphics] = await memoryOf(page);
  row('4096×4096, after landing', own, '400', graphics);
});
