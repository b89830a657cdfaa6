import { expect } from '@playwright/test';
import { controlFrames, landIn, openGame, stateAfterFrames, test, withoutWebGl } from './support/game-page.ts';

test.beforeEach(({ page }) => Promise.all([withoutWebGl(page), controlFrames(page)]));

/** For each half of the picture, where the dark of the entrance lies on the horizon, in pixels from the half's centre. */
const entranceOffsets = (page) =>
  page
    .locator('canvas')
    .first()
    .evaluate((canvas) =>
      [1, 3].map((quarters) => {
        const reach = Math.round(canvas.width / 14);
        const left = (quarters * canvas.width) / 4 - reach;
        const { data } = canvas.getContext('2d').getImageData(left, canvas.height / 2 - 2, 2 * reach, 1);
        const darks = Array.from({ length: 2 * reach }, (_, x) => 255 - data[4 * x + 2]);
        return darks.reduce((sum, dark, x) => sum + dark * (x - reach), 0) / darks.reduce((sum, dark) => sum + dark);
      }),
    );

test('in the retro view the left eye sees a near doorway further right, and crossed stereo swaps the eyes', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1200, height: 500 });
  const offsets = {};
  for (const stereo of ['parallel', 'crossed']) {
    await landIn(page, `mode=retro&seed=1&stereo=${stereo}`);
    await stateAfterFrames(page, 2);
    offsets[stereo] = await entranceOffsets(page);
  }
  const [leftEye, rightEye] = offsets.parallel;
  expect(leftEye).toBeGreaterThan(rightEye);
  expect(offsets.crossed).toEqual([expect.closeTo(rightEye, 1), expect.closeTo(leftEye, 1)]);
});

test('a click on the overhead picture pins the place under it', async ({ page }) => {
  await openGame(page, 'mode=descent&floor=2&seed=1&view=retro');
  await stateAfterFrames(page, 2);
  const isPinBlue = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas) => {
        const [red, green, blue] = canvas.getContext('2d').getImageData(260, 160, 1, 1).data;
        return red < 80 && green > 180 && blue > 230;
      });
  expect(await isPinBlue()).toBe(false);
  await page.mouse.click(260, 160);
  await stateAfterFrames(page, 2);
  expect(await isPinBlue()).toBe(true);
});
