import { expect } from '@playwright/test';
import { Pilot } from '../../src/game/bot/pilot.ts';
import { waypoints } from '../../src/game/bot/waypoints.ts';
import { startGame } from '../../src/game/game.ts';
import { tick } from '../../src/game/tick.ts';
import {
  button,
  landIn,
  openGame,
  plantSave,
  reachPhase,
  stateAfterFrames,
  stateOf,
  test,
} from './support/game-page.ts';
import { finish, keyHands, levelOf } from './support/walking.ts';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test('play goes from the title through floor 1 and an item into floor 2, and on after a reload', async ({ page }) => {
  await page.goto('./?quality=low');
  await button(page, /^Play/).click();
  await reachPhase(page, 'drop');
  await page.keyboard.press('Space');
  await reachPhase(page, 'run');
  const seed = new URL(page.url()).searchParams.get('seed');
  await finish(page, levelOf(`mode=descent&seed=${seed}`), keyHands(page));

  const offer = page.locator('.offer button').last();
  const item = (await offer.locator('b').innerText()).split(' ')[0];
  await offer.click();
  await expect(page.getByText('Floor 2').first()).toBeVisible();
  await reachPhase(page, 'drop');
  await page.keyboard.press('Space');
  await reachPhase(page, 'run');
  await page.keyboard.press('KeyW', { delay: 400 });
  const before = await stateAfterFrames(page, 3);

  await page.reload();
  await reachPhase(page, 'paused');
  expect((await stateOf(page)).position).toEqual(before.position);
  await button(page, 'Title screen').click();
  await button(page, /Continue.*Floor 2/).click();
  await button(page, 'Resume').click();
  await expect(button(page, new RegExp(`^${item}, \\d+ left`))).toBeVisible();
  expect((await stateAfterFrames(page, 4)).elapsed).toBeGreaterThan(before.elapsed);
});

test("a Daily's result links to a ghost, which moves in a fresh profile", async ({ page, browser, baseURL }) => {
  // A saved run that stands one step from the exit.
  const game = startGame(levelOf('mode=daily&date=2027-01-04'));
  const pilot = new Pilot({ memory: 'full', wary: true });
  while ((game.level.key && !game.state.hasKey) || waypoints(game).length > 2) tick(game, pilot.input(game));
  await plantSave(page, game);
  await page.goto('./?mode=daily&date=2027-01-04&quality=low');
  await button(page, 'Resume').click();
  await finish(
    page,
    {
      ...game.level,
      best: waypoints(game)
        .slice(-1)
        .map(({ cell }) => cell),
    },
    keyHands(page),
  );
  const result = await page.getByLabel('Your result').inputValue();
  const link = result.match(/http\S+/)[0];
  expect(result).toContain('2027-01-04');
  expect(link.length).toBeLessThan(2000);
  await page.close();

  const friend = await (
    await browser.newContext({ baseURL, viewport: { width: 480, height: 320 }, serviceWorkers: 'block' })
  ).newPage();
  await landIn(friend, new URL(link).search.slice(1));
  const { ghost } = await stateOf(friend);
  await expect
    .poll(async () => {
      const later = (await stateOf(friend)).ghost;
      return Math.hypot(later.x - ghost.x, later.y - ghost.y);
    })
    .toBeGreaterThan(1);
  await friend.close();
});

test('a damaged save is set aside with a notice, and play goes on', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('mazewright.save.descent.5', '{"version":1,"sav'));
  await openGame(page, 'mode=descent&seed=5');
  await expect(page.getByText('has been set aside')).toBeVisible();
  const aside = Object.entries(await stored(page)).filter(([key]) => key.includes('damaged'));
  expect(aside.map(([, text]) => text)).toEqual(['{"version":1,"sav']);
});

test('if the menus and the code that saves never arrive, play goes on with a notice', async ({ page }) => {
  await page.route(/(play-screens|save|soundscape)[-.]/, (route) => route.abort());
  await landIn(page, 'mode=descent&seed=5');
  await expect(page.getByText('could not be fetched')).toHaveCount(3);
});

for (const [fault, breakStorage] of Object.entries({
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
})) {
  test(`with storage that is ${fault}, play goes on with a notice`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await landIn(page, 'mode=descent&seed=5');
    await expect(page.getByText('storage is full or blocked')).toBeVisible();
  });
}
