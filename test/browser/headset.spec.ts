import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { button, openGame, reachPhase, stateAfterFrames, stateOf, test } from './support/game-page.ts';
import { bearing, cornersOf, follow, levelOf, push } from './support/walking.ts';

// The emulated headset has a clock of its own, so this plays in real time.
const MAZE = 'mode=custom&size=2x2&seed=2';

test('an emulated headset finishes a maze with snap turns, and goes on from inside', async ({ page }) => {
  const iwer = dirname(createRequire(import.meta.url).resolve('iwer/package.json'));
  await page.addInitScript({ path: join(iwer, 'build/iwer.js') });
  await page.addInitScript(() => {
    window.headset = new IWER.XRDevice(IWER.metaQuest3, { stereoEnabled: true });
    window.headset.installRuntime({ forceInstall: true });
  });
  await openGame(page, MAZE);
  await button(page, 'Enter the headset').click();
  await page.waitForFunction(() => window.headset.activeSession);
  const stick = async (hand, x, y) => {
    await page.evaluate(
      ([h, ...axes]) => window.headset.controllers[h].updateAxes('thumbstick', ...axes),
      [hand, x, y],
    );
    return stateAfterFrames(page, 1);
  };
  const trigger = async () => {
    for (const value of [1, 0]) {
      await page.evaluate((v) => window.headset.controllers.right.updateButtonValue('trigger', v), value);
      await stateAfterFrames(page, 3);
    }
  };
  await trigger();
  await reachPhase(page, 'run');

  const before = await stateOf(page);
  await stick('right', 1, 0);
  expect((await stateAfterFrames(page, 6)).heading - before.heading).toBeCloseTo(Math.PI / 6);
  await stick('right', 0, 0);

  // The left stick walks any way without turning.
  const level = levelOf(MAZE);
  for (const target of cornersOf(level, level.best)) {
    const slide = async () => {
      const state = await stateOf(page);
      const speed = Math.min(1, 1.5 * Math.hypot(target.x - state.position.x, target.y - state.position.y));
      const angle = bearing(state, target);
      await stick('left', push(speed * Math.sin(angle), 0.2), push(-speed * Math.cos(angle), 0.2));
    };
    await follow(page, [target], { turn: slide, walk: slide });
  }
  await stick('left', 0, 0);
  await reachPhase(page, 'review');
  await expect(button(page, 'New maze')).toBeEnabled();
  await stateAfterFrames(page, 10);
  await trigger();
  await reachPhase(page, 'drop');
  expect(await page.evaluate(() => Boolean(window.headset.activeSession))).toBe(true);
});
