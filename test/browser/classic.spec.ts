import { expect } from '@playwright/test';
import {
  button,
  controlFrames,
  dive,
  landIn,
  openGame,
  reachPhase,
  stateAfterFrames,
  stateOf,
  test,
  withoutWebGl,
} from './support/game-page.ts';
import { finish, holdKey, keyHands, levelOf, push, stickHands } from './support/walking.ts';

const MAZE = 'mode=classic&seed=3';
const FLAT = `${MAZE}&view=retro`;

test.beforeEach(({ page }) => controlFrames(page));

test('keys finish a Classic maze, and the finish screen offers it again or a new one', async ({ page }) => {
  await landIn(page, FLAT);
  await page.evaluate(() =>
    window.mazewright.on('finish', ({ elapsed }) => Object.assign(window, { finishedIn: elapsed })),
  );
  await finish(page, levelOf(MAZE), keyHands(page));
  await expect(page.getByRole('dialog', { name: 'Review' })).toContainText('Not one wrong turn');
  expect(await page.evaluate(() => window.finishedIn)).toBe((await stateOf(page)).elapsed);
  await expect(button(page, 'Again')).toBeVisible();
  await button(page, 'New maze').click();
  await reachPhase(page, 'drop');
  const seed = await page.evaluate(() => window.mazewright.maze.seed);
  expect(seed).not.toBe(3);
  expect(page.url()).toContain(`seed=${seed}`);
});

test('the mouse alone finishes a Classic maze', async ({ page }) => {
  await openGame(page, FLAT);
  const { width, height } = page.viewportSize();
  await page.mouse.click(width / 2, height / 2);
  await reachPhase(page, 'run');
  const at = (axis, size) => (size / 2) * (1 + 0.7 * push(axis, 0.2));
  await finish(
    page,
    levelOf(MAZE),
    stickHands(page, (walk, turn) => page.mouse.move(at(turn, width), at(-walk, height))),
  );
  await button(page, 'Again').click();
  await reachPhase(page, 'drop');
  expect(await page.evaluate(() => window.mazewright.maze.seed)).toBe(3);
});

test('nothing moves the player during the drop, and the first mouse event is ignored', async ({ page }) => {
  await openGame(page, FLAT);
  const { position } = await stateOf(page);
  await holdKey(page, 'ArrowUp', 0.2);
  await dive(page);
  await page.mouse.move(400, 160);
  expect(await stateAfterFrames(page, 5)).toMatchObject({ position, heading: 0 });
  await page.mouse.move(401, 160);
  expect((await stateAfterFrames(page, 8)).heading).toBeGreaterThan(0.5);
});

test('M shows and hides the map', async ({ page }) => {
  await landIn(page, FLAT);
  await expect(button(page, 'Map')).toBeVisible();
  const map = page.getByRole('img', { name: 'The map' });
  await holdKey(page, 'KeyM', 0);
  await expect(map).toBeVisible();
  await holdKey(page, 'KeyM', 0);
  await expect(map).toBeHidden();
});

test('without WebGL2 the page says so, and offers the retro view', async ({ page }) => {
  await withoutWebGl(page);
  await page.goto(`./?${MAZE}`);
  await expect(page.getByRole('alert')).toContainText('WebGL2');
  await button(page, 'Play in the retro view').click();
  await reachPhase(page, 'drop');
  expect(await page.evaluate(() => window.mazewright.maze.seed)).toBe(3);
});

test('without WebGL2 the page says that the retro view cannot show a hex maze', async ({ page }) => {
  await withoutWebGl(page);
  await page.goto('./?mode=custom&shape=hex&size=3x3');
  await expect(page.getByRole('alert')).toContainText('cannot show this one');
  await expect(button(page, 'Play a different maze')).toBeFocused();
});

test('markup in a refused link stays text', async ({ page }) => {
  await page.goto('./?mode=<img src=x onerror=alert(1)>');
  await expect(page.getByRole('alert')).toContainText('"<img src=x onerror=alert(1)>"');
});
