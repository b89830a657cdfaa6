import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { serve } from '../../src/cli/server.ts';
import { test } from './support/game-page.ts';

test('two games share a page, and keep their keys and styles to themselves', async ({ page }, info) => {
  const outDir = info.outputPath('site');
  await build({
    configFile: false,
    logLevel: 'error',
    root: 'examples',
    resolve: { alias: { 'mazewright/play': resolve('src/play.ts'), mazewright: resolve('src/index.ts') } },
    build: { outDir, rolldownOptions: { input: resolve('examples/embed.html') } },
  });
  copyFileSync(join(outDir, 'embed.html'), join(outDir, 'index.html'));
  const { server, origin } = await serve(outDir, 0);
  try {
    await page.setViewportSize({ width: 520, height: 420 });
    await page.goto(origin);
    const states = () => page.evaluate(() => window.games.map((game) => game.state()));
    await page.waitForFunction(() => window.games?.every((game) => game.stats().frames > 0));

    await page.locator('#left').click();
    await page.keyboard.press('Space');
    await expect.poll(async () => (await states())[0].phase).toBe('run');
    const before = await states();
    await page.keyboard.down('ArrowLeft');
    await expect.poll(async () => (await states())[0].heading).not.toBe(before[0].heading);
    await page.keyboard.up('ArrowLeft');
    expect((await states())[1].heading).toBe(before[1].heading);

    await page.getByLabel('Your name').pressSequentially('wasd mp');
    await expect(page.getByLabel('Your name')).toHaveValue('wasd mp');
    await expect(page.getByRole('heading', { name: 'Two mazes in a page' })).toHaveCSS('color', 'rgb(0, 0, 0)');
    expect(await page.evaluate(() => [document.styleSheets.length, location.search])).toEqual([1, '']);
  } finally {
    server.close();
  }
});
