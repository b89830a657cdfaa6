import { expect } from '@playwright/test';
import { distanceBetween } from '../../src/game/level/pose.ts';
import { PLAYER } from '../../src/game/rules/tuning.ts';
import { STICK_RADIUS } from '../../src/play/input/touch.ts';
import {
  button,
  controlFrames,
  dialog,
  landIn,
  openGame,
  reachPhase,
  stateAfterFrames,
  stateOf,
  test,
} from './support/game-page.ts';
import { finish, holdKey, levelOf, stickHands } from './support/walking.ts';

test.beforeEach(({ page }) => controlFrames(page));

const FLOOR = 'mode=descent&seed=2&view=retro';
const useSettings = (page, settings) =>
  page.addInitScript(
    (text) => localStorage.setItem('mazewright.settings', text),
    JSON.stringify({ version: 1, ...settings }),
  );

/** The state of the run, from the save that a pause writes. */
async function savedState(page) {
  await page.keyboard.press('Escape');
  const read = () => page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes('.save.'))?.[1]);
  await expect.poll(read).toBeDefined();
  return JSON.parse(JSON.parse(await read()).save).state;
}

test.describe('on a phone', () => {
  const [width, height] = [360, 640];
  test.use({ hasTouch: true, isMobile: true, viewport: { width, height } });

  test('a finger traces and pins, walks the floor and takes a card', async ({ page }) => {
    const level = levelOf('mode=descent&seed=2');
    const { maze, best, landing } = level;
    const client = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => client.send('Input.dispatchTouchEvent', { type, touchPoints });
    // The retro view's map has two cells of margin, and the way that the player faces is up.
    const pixelOf = (cell) => {
      const { x, y } = maze.grid.centre(cell);
      const [east, south] = [x - maze.width / 2, y - maze.height / 2].map((part) => (part * width) / (maze.width + 4));
      const [cos, sin] = [Math.cos(landing.heading), Math.sin(landing.heading)];
      return { x: width / 2 + south * cos - east * sin, y: height / 2 - east * cos - south * sin };
    };
    await openGame(page, FLOOR);
    await touch('touchStart', pixelOf(best[0]));
    for (const cell of best) await touch('touchMove', pixelOf(cell));
    await touch('touchEnd');
    await page.touchscreen.tap(...Object.values(pixelOf(best[9])));
    await stateAfterFrames(page, 2);
    const { trace, pins } = await savedState(page);
    expect([trace, pins.map(({ x, y }) => maze.grid.locate(x, y))]).toEqual([[...best], [best[9]]]);

    await button(page, 'Resume').tap();
    await button(page, 'Dive').tap();
    await reachPhase(page, 'run');
    await touch('touchStart', { x: 90, y: 400 });
    const tilt = async (walk, turn) => {
      await touch('touchMove', { x: 90 + turn * STICK_RADIUS, y: 400 - walk * STICK_RADIUS });
      await page.evaluate(() => window.realFrame());
    };
    await finish(page, level, stickHands(page, tilt));
    await touch('touchEnd');
    await page.locator('.offer button').last().tap();
    await reachPhase(page, 'drop');
    await expect(page.getByText('Floor 2').first()).toBeVisible();
  });
});

test('a paused look stays paused through a change of view and a reload, and a click beside the menu leaves its keys alive', async ({
  page,
}) => {
  await openGame(page, 'mode=descent&seed=2');
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await page.getByRole('combobox', { name: 'View', exact: true }).selectOption('retro');
  await reachPhase(page, 'paused');
  await page.reload();
  await reachPhase(page, 'paused');
  await expect(dialog(page, 'Paused')).toBeVisible();
  await page.mouse.click(3, 3);
  await page.keyboard.press('Escape');
  await reachPhase(page, 'drop');
});

test('Run on Ctrl walks and runs, and Pause on Enter leaves the menus working', async ({ page }) => {
  await useSettings(page, { keys: { run: ['ControlLeft'], pause: ['Enter'], use: ['KeyF'] } });
  await landIn(page, FLOOR);
  const before = (await stateOf(page)).position;
  await page.keyboard.down('Control');
  await holdKey(page, 'ArrowUp', 0.4);
  await page.keyboard.up('Control');
  expect(distanceBetween(before, (await stateOf(page)).position)).toBeCloseTo(0.4 * PLAYER.runSpeed, 0);

  await page.keyboard.press('Enter');
  await button(page, 'Settings').press('Enter');
  // The look's own key was taken before there was a look.
  await expect(button(page, /^Look again/)).toContainText('G');
  await button(page, /^Map/).press('Enter');
  await page.keyboard.press('Control');
  await expect(button(page, /^Map/)).toContainText('it would close the tab');
});

test('Run as a toggle runs with step movement', async ({ page }) => {
  await useSettings(page, { runKey: 'toggle', movement: 'step' });
  await landIn(page, FLOOR);
  for (const key of ['Shift', 'ArrowUp']) await page.keyboard.press(key);
  await stateAfterFrames(page, 4);
  expect((await savedState(page)).player.running).toBe(true);
});
