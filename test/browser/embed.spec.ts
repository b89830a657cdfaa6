import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { serve } from '../../src/cli/server.ts';
import { button, controlFrames, test } from './support/game-page.ts';

test('two games share a page, and keep their keys and styles to themselves', async ({ page }, info) => {
  const outDir = info.outputPath('site');
  await build({
    configFile: 'examples/vite.config.ts',
    logLevel: 'error',
    build: { outDir, rolldownOptions: { input: resolve('examples/embed.html') } },
  });
  copyFileSync(join(outDir, 'embed.html'), join(outDir, 'index.html'));
  const { server, origin } = await serve(outDir, 0);
  try {
    await page.setViewportSize({ width: 600, height: 420 });
    await controlFrames(page);
    await page.goto(origin);
    await page.addStyleTag({ content: '.games * { letter-spacing: 9px; direction: rtl }' });
    const states = () => page.evaluate(() => window.playFrame(0.5) ?? window.games.map((game) => game.state()));
    await page.waitForFunction(
      () => window.playFrame(0.5) ?? window.games?.every((game) => game.stats().frames > 0),
      null,
      { polling: 50 },
    );

    // Neither game moves before it has the focus, however long the page is open and whatever passes over it.
    const waiting = await states();
    await page.locator('#left').hover();
    await page.mouse.move(60, 200, { steps: 3 });
    await page.evaluate(() => {
      for (let frame = 0; frame < 40; frame++) window.playFrame(frame % 20 ? 0.01 : 0.5);
    });
    expect(await states()).toEqual(waiting);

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
    expect(await page.evaluate(() => [document.styleSheets.length, location.search])).toEqual([2, '']);

    // The menus fit, in the game's own type, and the title leads back to the page's maze.
    const right = page.locator('#right');
    await right.click();
    await states();
    await page.keyboard.press('Escape');
    const menu = right.getByRole('dialog');
    await expect(menu).toHaveCSS('letter-spacing', 'normal');
    await expect(menu).toHaveCSS('direction', 'ltr');
    expect(await menu.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    await button(right, 'Title screen').click();
    await button(right, 'This page’s maze').click();
    await expect.poll(() => page.evaluate(() => window.games[1].maze?.shape)).toBe('hex');
  } finally {
    server.close();
  }
});
