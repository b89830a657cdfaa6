import { expect } from '@playwright/test';
import { button, controlFrames, landIn, reachPhase, stateAfterFrames, stateOf, test } from './support/game-page.ts';
import { holdKey } from './support/walking.ts';

const MAZE = 'mode=custom&size=4x4&seed=1&view=retro';

test.beforeEach(({ page }) => controlFrames(page));

const isLocked = (page) => page.evaluate(() => document.pointerLockElement !== null);
const dispatch = (page, kind, type, init) =>
  page
    .getByRole('application')
    .evaluate((area, [k, t, i]) => area.dispatchEvent(new window[k](t, i)), [kind, type, init]);

test('losing focus with a key held pauses, and the player stands still on return', async ({ page }) => {
  await landIn(page, MAZE);
  await page.keyboard.down('KeyS');
  await stateAfterFrames(page, 3);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  const paused = await stateOf(page);
  expect(paused.phase).toBe('paused');
  await button(page, 'Resume').click();
  expect(await stateAfterFrames(page, 6)).toMatchObject({ phase: 'run', position: paused.position });
});

test('a long pause with a key held moves neither the player nor the clock', async ({ page }) => {
  await landIn(page, MAZE);
  await page.keyboard.down('KeyW');
  await page.keyboard.press('Escape');
  const paused = await stateOf(page);
  expect(await stateAfterFrames(page, 1, 30)).toEqual({ ...paused, phase: 'paused' });
  await button(page, 'Resume').press('KeyP');
  const resumed = await stateAfterFrames(page, 2);
  expect(resumed).toMatchObject({ phase: 'run', position: paused.position });
  expect(resumed.elapsed - paused.elapsed).toBeLessThan(0.2);
});

test('the first click locks the pointer, freeing it pauses, and a refused lock lets play go on', async ({ page }) => {
  await landIn(page, MAZE);
  await page.mouse.click(240, 160);
  await expect.poll(() => isLocked(page)).toBe(true);
  await page.evaluate(() => {
    Element.prototype.requestPointerLock = () => Promise.reject(new DOMException('Too soon', 'SecurityError'));
    document.exitPointerLock();
  });
  await reachPhase(page, 'paused');
  await button(page, 'Resume').click();
  await page.mouse.click(240, 160);
  expect((await stateAfterFrames(page, 3)).phase).toBe('run');
});

test('one huge mouse movement among small ones does not jerk the view', async ({ page }) => {
  await landIn(page, MAZE);
  const before = await stateOf(page);
  for (const movementX of [2, 2, 900, 2, 2]) await dispatch(page, 'MouseEvent', 'mousemove', { movementX, buttons: 1 });
  const turned = (await stateAfterFrames(page, 4)).heading - before.heading;
  expect(turned).toBeGreaterThan(0);
  expect(turned).toBeLessThan(0.05);
});

test('keys go by their place, whatever is printed on them', async ({ page }) => {
  await landIn(page, MAZE);
  const before = await stateOf(page);
  await dispatch(page, 'KeyboardEvent', 'keydown', { key: 'z', code: 'KeyW' });
  expect((await stateAfterFrames(page, 12)).position.y).toBeGreaterThan(before.position.y + 0.5);
});

test('pedals that rest at full tilt do not steer', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => [{ mapping: '', axes: [0, -1, -1, -1], buttons: [] }];
  });
  await landIn(page, MAZE);
  const { position, heading } = await stateOf(page);
  expect(await stateAfterFrames(page, 6)).toMatchObject({ position, heading });
});

test('a host that forbids gamepads and headsets still serves a game', async ({ page }) => {
  await page.route(/mode=/, async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), 'permissions-policy': 'gamepad=(), xr-spatial-tracking=()' };
    await route.fulfill({ response, headers });
  });
  await landIn(page, MAZE);
  await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow(/policy/);
});

test('a remapped key and other settings are kept, and a link overrides without being kept', async ({ page }) => {
  await landIn(page, MAZE);
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await page.getByLabel('Field of view').fill('100');
  await button(page, 'Turn right').click();
  await page.keyboard.press('KeyL');
  const kept = JSON.parse(await page.evaluate(() => localStorage['mazewright.settings']));
  expect(kept).toEqual({ version: 1, fieldOfView: 100, keys: expect.objectContaining({ right: ['KeyL'] }) });

  await landIn(page, MAZE);
  const before = await stateOf(page);
  await holdKey(page, 'KeyL', 0.2);
  expect((await stateAfterFrames(page, 2)).heading).not.toBe(before.heading);
});
