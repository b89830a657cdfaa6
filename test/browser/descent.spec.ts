import { expect } from '@playwright/test';
import { Pilot } from '../../src/game/bot/pilot.ts';
import { waypoints } from '../../src/game/bot/waypoints.ts';
import { startGame } from '../../src/game/game.ts';
import { tick } from '../../src/game/tick.ts';
import {
  button,
  controlFrames,
  dialog,
  dive,
  landIn,
  plantSave,
  reachPhase,
  stateAfterFrames,
  stateOf,
  test,
  withoutWebGl,
} from './support/game-page.ts';
import { finish, holdKey, keyHands, levelOf } from './support/walking.ts';

test.beforeEach(({ page }) => controlFrames(page));

test('play goes from the title through floor 1 and an item into floor 2, and on after a reload', async ({ page }) => {
  // The title picks the seed, so the page's source of seeds is fixed.
  await page.addInitScript(() => {
    crypto.getRandomValues = (numbers) => numbers.fill(7);
    Math.random = () => 0.7;
  });
  await page.setViewportSize({ width: 256, height: 144 });
  await page.goto('./?quality=low');
  await button(page, /^Play/).click();
  await reachPhase(page, 'drop');
  await dive(page);
  const seed = new URL(page.url()).searchParams.get('seed');
  await finish(page, levelOf(`mode=descent&seed=${seed}`), keyHands(page));

  const offer = page.locator('.offer button').last();
  const item = (await offer.locator('b').innerText()).split(' ')[0];
  await offer.click();
  await reachPhase(page, 'drop');
  await expect(page.getByText('Floor 2').first()).toBeVisible();
  await dive(page);
  await holdKey(page, 'KeyW', 0.4);
  const before = await stateOf(page);

  await page.reload();
  await reachPhase(page, 'paused');
  expect((await stateOf(page)).position).toEqual(before.position);
  await withoutWebGl(page);
  await page.goto('./?view=retro');
  await button(page, /Continue.*Floor 2/).click();
  await reachPhase(page, 'paused');
  await button(page, 'Resume').click();
  await expect(button(page, new RegExp(`^${item}, \\d+ left`))).toBeVisible();
  expect((await stateAfterFrames(page, 4)).elapsed).toBeGreaterThan(before.elapsed);

  await page.keyboard.press('Escape');
  await button(page, 'Title screen').click();
  await button(page, /^Delete Floor 2/).click();
  await expect(button(page, 'Keep')).toBeFocused();
  await button(page, /^Delete$/).click();
  await expect(button(page, /^Play/)).toBeFocused();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['mazewright.best.descent']);
});

test("a Daily's result stays on the title, and links to a ghost that moves in a fresh profile", async ({ page }) => {
  // A saved run that stands one step from the exit.
  const game = startGame(levelOf('mode=daily&date=2027-01-04'));
  const pilot = new Pilot({ memory: 'full', wary: true });
  while ((game.level.key && !game.state.hasKey) || waypoints(game).length > 2) tick(game, pilot.input(game));
  await plantSave(page, game);
  await page.goto('./?mode=daily&date=2027-01-04&quality=low&view=retro');
  await reachPhase(page, 'paused');
  await button(page, 'Resume').click();
  await finish(page, { ...game.level, best: [waypoints(game).at(-1).cell] }, keyHands(page));
  const result = await page.getByLabel('Your result').inputValue();
  const link = result.match(/http\S+/)[0];
  expect(result).toContain('2027-01-04');
  expect(link.length).toBeLessThan(2000);

  await page.reload();
  await expect(dialog(page, 'Title screen').getByLabel('Your result')).toHaveValue(result);

  await page.evaluate(() => localStorage.clear());
  await landIn(page, new URL(link).search.slice(1));
  const { ghost } = await stateOf(page);
  const later = (await stateAfterFrames(page, 4, 0.5)).ghost;
  expect(Math.hypot(later.x - ghost.x, later.y - ghost.y)).toBeGreaterThan(1);
});

test('if the menus and the code that saves never arrive, play goes on with a notice', async ({ page }) => {
  await page.route(/(play-screens|save|soundscape)[-.]/, (route) => route.abort());
  await landIn(page, 'mode=descent&seed=5&view=retro');
  await expect(page.getByText('could not be fetched')).toHaveCount(3);
});

test('with storage that is blocked, play goes on with a notice', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await landIn(page, 'mode=descent&seed=5&view=retro');
  await expect(page.getByText('storage is full or blocked')).toBeVisible();
});
