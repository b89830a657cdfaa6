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
import { finish, levelOf, push, stickHands } from './support/walking.ts';

const MAZE = 'mode=custom&size=3x3&seed=2';

test.beforeEach(({ page }) => controlFrames(page));

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('touch alone finishes a floor', async ({ page, context }) => {
    const query = 'mode=descent&seed=2';
    await openGame(page, `${query}&view=retro`);
    await button(page, 'Dive').tap();
    await reachPhase(page, 'run');
    const screen = await context.newCDPSession(page);
    const touch = async (type, touchPoints) => {
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
      // The browser holds touches back until its own next frame.
      await page.evaluate(() => window.realFrame());
    };
    const thumb = { id: 0, x: 100, y: 700 };

    // A second finger looks around while the first holds the stick.
    const { heading } = await stateOf(page);
    await touch('touchStart', [thumb, { id: 1, x: 280, y: 400 }]);
    await touch('touchMove', [thumb, { id: 1, x: 340, y: 400 }]);
    expect((await stateAfterFrames(page, 3)).heading).toBeGreaterThan(heading + 0.2);

    const tilt = (walk, turn) =>
      touch('touchMove', [{ id: 0, x: thumb.x + 52 * push(turn, 0.25), y: thumb.y - 52 * push(walk, 0.15) }]);
    await finish(page, levelOf(query), stickHands(page, tilt));
    await touch('touchEnd', []);
    await page.locator('.offer button').first().tap();
    await reachPhase(page, 'drop');
  });
});

test('a gamepad works the menus and finishes a maze', async ({ page }) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad];
  });
  const [A, B, START, DOWN] = [0, 1, 9, 13];
  const press = async (index) => {
    for (const pressed of [true, false]) {
      await page.evaluate(([i, down]) => Object.assign(window.pad.buttons[i], { pressed: down }), [index, pressed]);
      await stateAfterFrames(page, 2);
    }
  };
  await openGame(page, `${MAZE}&view=retro`);
  await press(A);
  await reachPhase(page, 'run');
  await press(START);
  for (let i = 0; i < 4; i++) await press(DOWN);
  await press(A);
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  await press(B);
  await press(A);
  await reachPhase(page, 'run');

  const tilt = (walk, turn) =>
    page.evaluate((axes) => Object.assign(window.pad, { axes }), [0, -push(walk, 0.18), push(turn, 0.18), 0]);
  await finish(page, levelOf(MAZE), stickHands(page, tilt));
  await tilt(0, 0);
  await reachPhase(page, 'review');
  await expect(button(page, 'New maze')).toBeFocused();
  await press(A);
  await reachPhase(page, 'drop');
});

test('the retro view finishes a maze with WebGL turned off', async ({ page }) => {
  const query = 'mode=retro&size=3x3&seed=1';
  await withoutWebGl(page);
  await landIn(page, query);
  const step = async (key) => {
    await page.keyboard.press(key);
    await stateAfterFrames(page, 1, 0.5);
  };
  const hands = { turn: (angle) => step(angle > 0 ? 'ArrowRight' : 'ArrowLeft'), walk: () => step('ArrowUp') };
  await finish(page, levelOf(query), hands);
  await reachPhase(page, 'review');
  expect((await page.evaluate(() => window.mazewright.stats())).frames).toBeGreaterThan(10);
});

test('step movement finishes a hex maze by the live region alone', async ({ page }) => {
  // Keep a hand on the right wall: take the first way that there is, in this order.
  const TURNS = { 'behind right': 2, 'ahead right': 1, ahead: 0, 'ahead left': -1, 'behind left': -2, behind: 3 };
  await openGame(page, 'mode=custom&shape=hex&size=3x3&seed=4&movement=step');
  const region = page.getByRole('status');
  const review = page.getByRole('dialog', { name: 'Review' });
  const announced = async (key) => {
    const old = await region.locator('p').elementHandle();
    await page.keyboard.press(key);
    while (await old.evaluate((node) => node.isConnected)) await stateAfterFrames(page, 1, 0.5);
  };
  await expect(region).toBeAttached();
  await dive(page);
  await expect(region).toContainText('Ways:');
  while (!(await review.isVisible())) {
    const text = await region.textContent();
    const ways = text
      .match(/Ways: ([^.]*)\./)[1]
      .replace(/ \([^)]*\)/g, '')
      .split(', ');
    const turns = TURNS[Object.keys(TURNS).find((name) => ways.includes(name))];
    for (let i = 0; i < Math.abs(turns); i++) await announced(turns > 0 ? 'ArrowRight' : 'ArrowLeft');
    await announced('ArrowUp');
  }
  await expect(review).toContainText('With step movement');
});
