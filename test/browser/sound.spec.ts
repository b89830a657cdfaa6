import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { AMBIENCES } from '../../src/play/audio/ambiences.ts';
import { CREATURE_SOUNDS } from '../../src/play/audio/creature-sounds.ts';
import { EVENT_SOUNDS } from '../../src/play/audio/sounds.ts';
import { test } from './support/game-page.ts';

const NO_AMBIENCE = { ambienceVolume: 0, musicVolume: 0 };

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
    ...Object.entries(CREATURE_SOUNDS).flatMap(([creature, moods]) =>
      Object.keys(moods).map((mood) => ({ creature, mood })),
    ),
  ];
  for (const event of events) {
    const { peak, lastTenth } = await render(page, { events: [event], settings: NO_AMBIENCE, seconds: 5 });
    expect({ audible: peak > 0.005, clips: peak > 1, rings: lastTenth > 1e-4 }, JSON.stringify(event)).toEqual({
      audible: true,
      clips: false,
      rings: false,
    });
  }
  for (const theme of Object.keys(AMBIENCES))
    expect((await render(page, { theme, settings: { musicVolume: 0 } })).lastTenth, theme).toBeGreaterThan(0.001);
});

test('a sound comes along its corridor, fades with the way, is dulled by a wall and obeys the volumes', async ({
  page,
}) => {
  // The player is at the top left, facing east. The only way out is south, on their right.
  const maze = ['#######', '#S#.#.#', '#.#.###', '#.#.###', '#...E.#', '#######'].join('\n');
  const chalkAt = (place, settings = {}) =>
    render(page, {
      maze,
      at: { x: 1.5, y: 1.5 },
      events: [{ type: 'chalk', ...place }],
      settings: { ...NO_AMBIENCE, ...settings },
    });
  const [near, roundTheBend, walledIn] = [
    await chalkAt({ y: 3.5 }),
    await chalkAt({ x: 3.5 }),
    await chalkAt({ x: 5.5 }),
  ];
  expect(near.right).toBeGreaterThan(1.3 * near.left);
  // This one is as near as the crow flies, and straight ahead.
  expect(roundTheBend.right).toBeGreaterThan(1.3 * roundTheBend.left);
  expect(roundTheBend.right).toBeLessThan(near.right / 2);
  expect(walledIn.peak).toBeGreaterThan(0);
  expect(walledIn.pitch).toBeLessThan(roundTheBend.pitch / 2);
  expect((await chalkAt({}, { effectsVolume: 0 })).peak).toBe(0);
  expect((await chalkAt({}, { volume: 0, ambienceVolume: 1, musicVolume: 1 })).peak).toBe(0);
});

test('the music differs with each beat of the director, and nothing clips with everything at its loudest', async ({
  page,
}) => {
  const music = {};
  for (const beat of ['calm', 'unease', 'chase', 'relief']) {
    music[beat] = await render(page, { beat, seconds: 10, settings: { ambienceVolume: 0 } });
    expect(music[beat].left, beat).toBeGreaterThan(0.01);
    expect(music[beat].left, beat).toBeLessThan(0.15);
  }
  const { calm, unease, chase, relief } = music;
  expect(chase.left).toBeGreaterThan(1.5 * Math.max(calm.left, relief.left));
  expect(unease.pulse).toBeGreaterThan(1.5 * calm.pulse);
  expect(unease.pitch).toBeLessThan(calm.pitch / 1.2);
  expect(relief.pitch).toBeGreaterThan(1.1 * calm.pitch);

  const events = [
    { type: 'caught' },
    { type: 'toll' },
    { type: 'land' },
    ...[0, 1].map(() => ({ creature: 'hunter', mood: 'roaring' })),
  ];
  const settings = { volume: 1, musicVolume: 1, ambienceVolume: 1 };
  expect((await render(page, { beat: 'chase', theme: 'caves', events, settings, seconds: 3 })).peak).toBeLessThan(0.9);
});
