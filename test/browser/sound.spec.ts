import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { AMBIENCES, EVENT_SOUNDS, MOOD_SOUNDS } from '../../src/play/audio/sounds.ts';
import { test } from './support/game-page.ts';

const NO_AMBIENCE = { ambienceVolume: 0 };

const render = (page, request) => page.evaluate((given) => window.sound.renderSound(given), request);

test.beforeEach(async ({ page }) => {
  const lib = {
    entry: fileURLToPath(new URL('./support/render-sound.ts', import.meta.url)),
    formats: ['iife'],
    name: 'sound',
  };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  await page.evaluate(() => {
    let state = 1;
    Math.random = () => {
      state = (state * 48_271) % 2_147_483_647;
      return state / 2_147_483_647;
    };
  });
  await page.addScriptTag({ content: output[0].code });
});

test('every sound can be heard, does not clip and dies away, and every theme has an ambience', async ({ page }) => {
  const events = [
    ...Object.keys(EVENT_SOUNDS).map((type) => ({ type })),
    ...Object.keys(MOOD_SOUNDS).map((mood) => ({ mood })),
  ];
  for (const event of events) {
    const { peak, lastTenth } = await render(page, { events: [event], settings: NO_AMBIENCE, seconds: 4 });
    expect({ audible: peak > 0.005, clips: peak > 1, rings: lastTenth > 1e-4 }, JSON.stringify(event)).toEqual({
      audible: true,
      clips: false,
      rings: false,
    });
  }
  for (const theme of Object.keys(AMBIENCES))
    expect((await render(page, { theme })).lastTenth, theme).toBeGreaterThan(0.001);
});

test('a sound comes from its side, fades with distance and obeys the volumes', async ({ page }) => {
  const chalkAt = (place, settings = {}) =>
    render(page, { events: [{ type: 'chalk', ...place }], settings: { ...NO_AMBIENCE, ...settings } });
  // South is on the right of a player who faces east.
  const [south, north, far] = [await chalkAt({ y: 2 }), await chalkAt({ y: -2 }), await chalkAt({ y: 12 })];
  expect(south.right).toBeGreaterThan(1.3 * south.left);
  expect(north.left).toBeGreaterThan(1.3 * north.right);
  expect(far.right).toBeLessThan(south.right / 2);
  expect((await chalkAt({}, { effectsVolume: 0 })).peak).toBe(0);
  expect((await chalkAt({}, { volume: 0, ambienceVolume: 1 })).peak).toBe(0);
});
