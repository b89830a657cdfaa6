import { test as base, expect } from '@playwright/test';
import { writeSave } from '../../../src/game/save/save.ts';
import { writeEntry } from '../../../src/play/storage/entry.ts';
import { RUN_FORMAT, runName } from '../../../src/play/storage/saves.ts';

/** Any uncaught error in the page, or shader that does not compile, fails the test. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.text().includes('Shader Error') && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/**
 * From now on the page draws a frame only when the test asks, and each frame lasts as long as the test says. So play
 * does not depend on the machine's speed, nothing waits in real time, and no frame is drawn that nobody looks at.
 */
export const controlFrames = (page) =>
  page.addInitScript(() => {
    const { requestAnimationFrame } = window;
    window.realFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
    const callbacks = new Map();
    let [now, lastId] = [0, 0];
    window.requestAnimationFrame = (callback) => {
      callbacks.set(++lastId, callback);
      return lastId;
    };
    window.cancelAnimationFrame = (id) => callbacks.delete(id);
    window.playFrame = (seconds) => {
      now += 1000 * seconds;
      for (const [id, callback] of [...callbacks]) if (callbacks.delete(id)) callback(now);
    };
  });

/** Takes WebGL away from a page, as a blocklisted graphics card would. Starting the 3D view takes seconds in software. */
export const withoutWebGl = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });

export const stateOf = (page) => page.evaluate(() => window.mazewright.state());

/** The state after some frames, which last `seconds` each if the test controls them. */
export const stateAfterFrames = (page, frames = 1, seconds = 0.05) =>
  page.evaluate(
    async ([count, each]) => {
      for (let i = 0; i < count; i++)
        await (window.playFrame ? window.playFrame(each) : new Promise(requestAnimationFrame));
      return window.mazewright.state();
    },
    [frames, seconds],
  );

/** Waits for a phase. Controlled frames are played meanwhile, and one more in the new phase. */
export const reachPhase = (page, phase) =>
  page.waitForFunction(
    (wanted) => {
      const now = window.mazewright?.state().phase;
      if (now && now !== 'title') window.playFrame?.(now === wanted ? 0 : 0.5);
      return now === wanted;
    },
    phase,
    { timeout: 60_000, polling: 10 },
  );

/** Opens a link at low quality, and waits for its drop. */
export async function openGame(page, query) {
  await page.goto(`./?${query}&quality=low`);
  await reachPhase(page, 'drop');
}

/** Dives from the drop to the ground. */
export async function dive(page) {
  await page.keyboard.press('Space');
  await reachPhase(page, 'run');
}

export async function landIn(page, query) {
  await openGame(page, query);
  await dive(page);
}

export const button = (page, name) => page.getByRole('button', { name });
export const dialog = (page, name) => page.getByRole('dialog', { name });

/** Puts a game in the storage of the next page, as if it had been left there. */
export function plantSave(page, game) {
  const { play, title } = game.level;
  const run = { id: 'planted', savedAt: 1, start: play, play, title, points: 0, save: writeSave(game) };
  return page.addInitScript(
    ([key, text]) => {
      if (!sessionStorage.getItem(key))
        for (const storage of [localStorage, sessionStorage]) storage.setItem(key, text);
    },
    [`mazewright.${runName(run)}`, writeEntry(RUN_FORMAT, run)],
  );
}
