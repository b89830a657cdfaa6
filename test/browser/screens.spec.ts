import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { Pilot } from '../../src/game/bots/pilot.ts';
import { NO_ASSISTS } from '../../src/game/rules/assists.ts';
import { startGame } from '../../src/game/rules/start.ts';
import { tick } from '../../src/game/tick.ts';
import {
  button,
  controlFrames,
  landIn,
  plantSave,
  reachPhase,
  stateOf,
  test,
  withoutWebGl,
} from './support/game-page.ts';
import { finish, holdKey, keyHands, levelOf } from './support/walking.ts';

test.beforeEach(({ page }) => controlFrames(page));

async function expectAccessible(page, dialog) {
  if (dialog) await expect(page.getByRole('dialog', { name: dialog })).toBeVisible();
  await expect(page.locator('button:disabled')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
}

test('the title and its menus have no WCAG 2.2 AA fault, and work by keyboard', async ({ page }) => {
  await withoutWebGl(page);
  await page.goto('./');
  await expectAccessible(page, 'Title screen');
  for (const [name, dialog] of [
    ['Settings', 'Settings'],
    ['How to play', 'How to play'],
    ['Journal', 'Journal'],
    [/^Custom/, 'Choose a maze'],
    ['Options for Dungeon', 'Choose a maze'],
  ]) {
    await button(page, name).press('Enter');
    await expectAccessible(page, dialog);
    await page.keyboard.press('Escape');
    await expect(button(page, /^Play/)).toBeFocused();
  }
  await page.goto('./?mode=nothing');
  await expectAccessible(page, 'Problem');
});

test('the HUD, the pause and the review have no WCAG 2.2 AA fault', async ({ page }) => {
  const query = 'mode=custom&size=1x2&seed=1';
  // axe opens a page of its own, which would free a locked pointer and so pause the game.
  await page.addInitScript('Element.prototype.requestPointerLock = () => Promise.reject()');
  await landIn(page, 'mode=descent&seed=1&floor=3&view=retro');
  await expect(button(page, 'Map')).toBeVisible();
  await holdKey(page, 'KeyM', 0);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expectAccessible(page, 'Paused');
  await landIn(page, `${query}&view=retro`);
  await finish(page, levelOf(query), keyHands(page));
  await expectAccessible(page, 'Review');
});

test('the last review leads to an ending and the endless floors, with no WCAG 2.2 AA fault', async ({ page }) => {
  const game = startGame(levelOf('mode=descent&seed=1&floor=8'), { ...NO_ASSISTS, creaturesOff: true });
  const pilot = new Pilot(game);
  while (!game.state.review) tick(game, pilot.input());
  await plantSave(page, game);
  await page.goto('./?mode=descent&seed=1&floor=8&quality=low');
  await reachPhase(page, 'review');
  await expectAccessible(page, 'Review');
  await page.keyboard.press('Enter');
  await reachPhase(page, 'over');
  await expectAccessible(page, 'The end');
  await button(page, 'Keep falling').click();
  await reachPhase(page, 'drop');
  await expect(page.getByText('Floor 9').first()).toBeVisible();
});

test('the custom form says why choices do not go together, and Back returns to the title', async ({ page }) => {
  await page.goto('./?quality=low');
  await expect
    .poll(() => page.evaluate(() => window.playFrame(0) ?? window.mazewright.stats().triangles))
    .toBeGreaterThan(0);
  await button(page, /^Custom/).click();
  await page.getByLabel('Shape').selectOption('hex');
  await page.getByLabel('Algorithm').selectOption('eller');
  await expect(page.getByRole('alert')).toContainText('cannot take shape hex');
  await page.getByLabel('Algorithm').selectOption('wilson');
  await button(page, 'Start').click();
  await reachPhase(page, 'drop');
  expect(await page.evaluate(() => window.mazewright.maze.shape)).toBe('hex');
  await page.goBack();
  await expect(page.getByRole('dialog', { name: 'Title screen' })).toBeVisible();
});

test('Space just after the exit does not skip the review, even if it is held', async ({ page }) => {
  const query = 'mode=custom&size=1x2&seed=1';
  await landIn(page, `${query}&view=retro`);
  await expect(button(page, 'Pause')).toBeVisible();
  await finish(page, levelOf(query), keyHands(page));
  await page.keyboard.press('Space');
  for (let i = 0; i < 5; i++) {
    await page.waitForTimeout(250);
    await page.keyboard.down('Space');
  }
  await page.keyboard.up('Space');
  expect((await stateOf(page)).phase).toBe('review');
  await expect(button(page, 'New maze')).toBeFocused();
  await page.keyboard.press('Space');
  await reachPhase(page, 'drop');
});
