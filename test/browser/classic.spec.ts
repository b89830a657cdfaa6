import { expect } from '@playwright/test';
import {
  button,
  landIn,
  openGame,
  reachPhase,
  stateAfterFrames,
  stateOf,
  test,
  withoutWebGl,
} from './support/game-page.ts';
import { finish, keyHands, levelOf, push, stickHands } from './support/walking.ts';

const MAZE = 'mode=classic&seed=3';

test('keys finish a Classic maze, and the finish screen offers it again or a new one', async ({ page }) => {
  await landIn(page, MAZE);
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
  await openGame(page, MAZE);
  const { width, height } = page.viewportSize();
  await page.mouse.click(width / 2, height / 2);
  await reachPhase(page, 'run');
  const at = (axis, size) => (size / 2) * (1 + 0.7 * push(axis, 0.2));
  await finish(
    page,
    levelOf(MAZE),
    stickHands((walk, turn) => page.mouse.move(at(turn, width), at(-walk, height))),
  );
  await button(page, 'Again').click();
  await reachPhase(page, 'drop');
  expect(await page.evaluate(() => window.mazewright.maze.seed)).toBe(3);
});

test('nothing moves the player during the drop, and the first mouse event is ignored', async ({ page }) => {
  await openGame(page, MAZE);
  const { position } = await stateOf(page);
  await page.keyboard.press('ArrowUp', { delay: 200 });
  await page.keyboard.press('Space');
  await reachPhase(page, 'run');
  await page.mouse.move(400, 160);
  expect(await stateAfterFrames(page, 5)).toMatchObject({ position, heading: 0 });
  await page.mouse.move(401, 160);
  await expect.poll(async () => (await stateOf(page)).heading).toBeGreaterThan(0.5);
});

test('M shows and hides the map', async ({ page }) => {
  await landIn(page, MAZE);
  const map = page.getByRole('img', { name: 'The map' });
  await page.keyboard.press('KeyM');
  await expect(map).toBeVisible();
  await page.keyboard.press('KeyM');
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

for (const [query, message] of [
  ['mode=classic&siez=9', 'unknown option "siez" (did you mean "size"?)'],
  ['mode=classic&shape=hex', 'shape means nothing in mode "classic"'],
  ['mode=custom&size=4097x4096', '4096x4096'],
  ['mode=custom&file=../secret.json', 'file must name'],
  ['mode=daily&ghost=AAAA', 'ghost'],
  [`mode=daily&ghost=${'A'.repeat(5000)}`, 'ghost'],
  ['mode=<img src=x onerror=alert(1)>', '"<img src=x onerror=alert(1)>"'],
]) {
  test(`the link ${query.slice(0, 40)} (${query.length} characters) is refused in words`, async ({ page }) => {
    await page.goto(`./?${query}`);
    await expect(page.getByRole('alert')).toContainText(message);
  });
}
