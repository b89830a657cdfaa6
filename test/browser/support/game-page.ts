import { test as base, expect } from '@playwright/test';
import { writeSave } from '../../../src/game/save/save.ts';

/** Any uncaught error in the page fails the test. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const stateOf = (page) => page.evaluate(() => window.mazewright.state());

/** The state once the next frames have been played. */
export const stateAfterFrames = (page, frames = 1) =>
  page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
    return window.mazewright.state();
  }, frames);

export const reachPhase = (page, phase) =>
  page.waitForFunction((wanted) => window.mazewright?.state().phase === wanted, phase, { timeout: 60_000 });

/** Opens a link at low quality, and waits for its drop. */
export async function openGame(page, query) {
  await page.goto(`./?${query}&quality=low`);
  await reachPhase(page, 'drop');
}

/** Opens a link and dives to the ground. */
export async function landIn(page, query) {
  await openGame(page, query);
  await page.keyboard.press('Space');
  await reachPhase(page, 'run');
}

export const button = (page, name) => page.getByRole('button', { name });

/** Takes WebGL away from a page, as a blocklisted graphics card would. */
export const withoutWebGl = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });

/** Puts a game in the storage of the next page, as if it had been left there. */
export function plantSave(page, game) {
  const { play, title } = game.level;
  const entry = { version: 1, savedAt: 1, seed: play.seed, title, points: 0, save: writeSave(game) };
  const stored = [`mazewright.save.${play.mode}.${play.seed}`, JSON.stringify(entry)];
  return page.addInitScript(([key, text]) => localStorage.setItem(key, text), stored);
}
