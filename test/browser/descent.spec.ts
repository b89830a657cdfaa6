import { expect } from '@playwright/test';
import { Pilot } from '../../src/game/bots/pilot.ts';
import { dailyFloor } from '../../src/game/floors/cards.ts';
import { keysLeft, routeOnward } from '../../src/game/player/onward.ts';
import { NO_ASSISTS } from '../../src/game/rules/assists.ts';
import { startGame } from '../../src/game/rules/start.ts';
import { tick } from '../../src/game/tick.ts';
import {
  button,
  controlFrames,
  dialog,
  dive,
  landIn,
  openGame,
  plantSave,
  reachPhase,
  stateAfterFrames,
  stateOf,
  test,
  withoutWebGl,
} from './support/game-page.ts';
import { finish, holdKey, keyHands, levelOf, traceByKeys } from './support/walking.ts';

test.beforeEach(({ page }) => controlFrames(page));

/** A day whose floor the retro view can draw. */
const SQUARE_DAY = Array.from({ length: 9 }, (_, i) => `2027-01-0${i + 1}`).find(
  (date) => dailyFloor(date).theme === 'ramparts',
);

test('play goes from the title through a look, a trace, floor 1 and a card into floor 2, and on after a reload', async ({
  page,
}) => {
  // The title picks the seed, so the page's source of seeds is fixed.
  await page.addInitScript(() => {
    crypto.getRandomValues = (numbers) => numbers.fill(7);
    Math.random = () => 0.7;
  });
  await page.setViewportSize({ width: 256, height: 144 });
  await page.goto('./?quality=low');
  await button(page, /^Play/).click();
  await reachPhase(page, 'drop');
  const level = levelOf(`mode=descent&seed=${new URL(page.url()).searchParams.get('seed')}`);
  await traceByKeys(page, level);
  await expect(page.getByText('That is the way.')).toBeVisible();
  await dive(page);

  await page.keyboard.press('KeyM');
  await finish(page, level, keyHands(page));
  await expect(page.locator('.legend')).toContainText('Trace');

  const offer = page.locator('.offer button').last();
  const item = (await offer.locator('b').innerText()).trim().split(' ')[0];
  await expect(page.locator('.offer button').first()).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await reachPhase(page, 'drop');
  await expect(page.getByText('Floor 2').first()).toBeVisible();
  await dive(page);
  await holdKey(page, 'KeyW', 0.4);
  await expect(page.locator('.overhead')).toHaveCount(0);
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
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
    'mazewright.best.descent',
    'mazewright.journal',
  ]);
  await button(page, 'Journal').click();
  await expect(dialog(page, 'Journal')).toContainText('Unfinished · Floor 1: The Yard');
});

test("a Daily's result stays on the title, and links to a ghost that moves in a fresh profile", async ({ page }) => {
  // A saved run that stands one step from the exit.
  const game = startGame(levelOf(`mode=daily&date=${SQUARE_DAY}`), { ...NO_ASSISTS, creaturesOff: true });
  const pilot = new Pilot(game);
  while (keysLeft(game).length > 0 || routeOnward(game).length > 2) tick(game, pilot.input());
  await plantSave(page, game);
  await page.goto(`./?mode=daily&date=${SQUARE_DAY}&quality=low&view=retro`);
  await reachPhase(page, 'paused');
  await button(page, 'Resume').click();
  await finish(page, { ...game.level, best: game.level.maze.goals }, keyHands(page));
  const result = await page.getByLabel('Your result').inputValue();
  const link = result.match(/http\S+/)[0];
  expect(result).toContain(SQUARE_DAY);
  expect(link.length).toBeLessThan(2000);

  await page.reload();
  await expect(dialog(page, 'Title screen').getByLabel('Your result')).toHaveValue(result);

  await page.evaluate(() => localStorage.clear());
  await openGame(page, `${new URL(link).search.slice(1)}&view=retro`);
  await expect(page.locator('.briefing').first()).toHaveText(
    /racing a ghost. The time to beat is \d:\d\d, run with creatures off/,
  );
  await dive(page);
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
