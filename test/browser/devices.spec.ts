import { expect } from '@playwright/test';
import {
  button,
  controlFrames,
  dialog,
  landIn,
  reachPhase,
  stateAfterFrames,
  stateOf,
  test,
  withoutWebGl,
} from './support/game-page.ts';

// What real devices do, acted out in Chromium.

const MAZE = 'mode=custom&size=3x3&seed=2&view=retro';

test.beforeEach(({ page }) => controlFrames(page));

/** Has sound start only when `window.allowSound` is set, and lets a test give it any state. */
const strictSound = (page) =>
  page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      pretended = window.allowSound ? 'running' : 'suspended';
      constructor() {
        super();
        window.audio = this;
      }
      get state() {
        return this.pretended;
      }
      async resume() {
        if (!window.allowSound) return;
        this.pretended = 'running';
        this.dispatchEvent(new Event('statechange'));
      }
    };
  });

test('sound comes back after an interruption', async ({ page }) => {
  await strictSound(page);
  await page.addInitScript('window.allowSound = true');
  await landIn(page, MAZE);
  await expect.poll(() => page.evaluate('window.audio?.state')).toBe('running');
  await page.evaluate("window.audio.pretended = 'interrupted'");
  await page.keyboard.press('KeyW');
  await expect.poll(() => page.evaluate('window.audio.state')).toBe('running');
});

test('a gamepad starts the sound where it may, and elsewhere the player is told how to', async ({ page }) => {
  await strictSound(page);
  await page.addInitScript(() => {
    navigator.getGamepads = () => [{ mapping: 'standard', axes: [], buttons: [{ pressed: window.pressed }] }];
  });
  await page.goto(`./?${MAZE}`);
  await reachPhase(page, 'drop');
  const press = async () => {
    for (const pressed of [true, false]) await page.evaluate(`window.pressed = ${pressed}; playFrame(0)`);
  };
  await press();
  await expect(page.getByText('For sound, press a key')).toBeVisible();
  await page.evaluate('window.allowSound = true');
  await press();
  await expect(page.getByText('For sound, press a key')).toBeHidden();
  expect(await page.evaluate('window.audio.state')).toBe('running');
});

test('a key that is let go while Cmd is down does not stick', async ({ page }) => {
  await landIn(page, MAZE);
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.press('Meta');
  const { heading } = await stateAfterFrames(page, 2);
  expect((await stateAfterFrames(page, 4)).heading).toBe(heading);
});

test('the second click of a double click does not press a button of the next menu', async ({ page }) => {
  await withoutWebGl(page);
  await page.route(/level-worker/, () => {});
  await page.goto('./?view=retro');
  await button(page, /^Classic/).click();
  await button(page, 'Title screen').dispatchEvent('click', { detail: 2 });
  await expect(dialog(page, 'Loading')).toBeVisible();
  await button(page, 'Title screen').click();
  await expect(dialog(page, 'Title screen')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('a drag turns in Retro, and a second finger works Map and Pause', async ({ page, context }) => {
    await landIn(page, 'mode=retro&size=3x3&seed=1');
    const screen = await context.newCDPSession(page);
    const touch = async (type, touchPoints) => {
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
      await page.evaluate(() => window.realFrame());
      return stateAfterFrames(page, 2, 0.5);
    };
    const { heading } = await stateOf(page);
    await touch('touchStart', [{ id: 0, x: 220, y: 300 }]);
    expect(Math.sin((await touch('touchMove', [{ id: 0, x: 320, y: 300 }])).heading - heading)).toBeCloseTo(1);
    await touch('touchEnd', []);

    const thumb = { id: 0, x: 100, y: 500 };
    await touch('touchStart', [thumb]);
    const tap = async (name) => {
      const { x, y } = await button(page, name).boundingBox();
      const finger = { id: 1, x: x + 20, y: y + 20 };
      await touch('touchStart', [thumb, finger]);
      return touch('touchEnd', [finger]);
    };
    await tap('Map');
    await expect(page.locator('.overhead')).toBeVisible();
    expect((await tap('Pause')).phase).toBe('paused');
  });

  test('set-up opens from the title, shows real defaults, keeps Start and its error in sight, and starts on Enter', async ({
    page,
  }) => {
    await withoutWebGl(page);
    await page.goto('./?view=retro');
    await button(page, 'Options for Dungeon').tap();
    await expect(page.getByLabel('Slots')).toHaveAttribute('placeholder', '3x3');
    await page.getByLabel('Layout').selectOption('caves');
    await expect(page.getByLabel('Width')).toHaveAttribute('placeholder', '64');
    await expect(page.getByLabel('Width')).toHaveCSS('font-size', '16px');
    await page.getByLabel('Depth').fill('0');
    await page.getByLabel('Wizard').scrollIntoViewIfNeeded();
    await expect(page.getByRole('alert')).toHaveText(/^Depth must be a whole number from 1 .*\.$/);
    for (const part of [page.getByRole('alert'), button(page, 'Start')])
      await expect(part).toBeInViewport({ ratio: 1 });
    await button(page, 'Cancel').tap();

    await button(page, 'Options for Classic').tap();
    for (const side of ['Width', 'Height']) await expect(page.getByLabel(side)).toHaveAttribute('placeholder', '8');
    await page.getByLabel('Width').fill('9');
    await page.keyboard.press('Enter');
    await reachPhase(page, 'drop');
    expect(page.url()).toContain('mode=classic&width=9');
  });
});
