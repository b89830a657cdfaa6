import { expect } from '@playwright/test';
import { build } from 'vite';
import { parse } from '../../src/formats/index.ts';
import { Pilot } from '../../src/game/bots/pilot.ts';
import { NO_ASSISTS } from '../../src/game/rules/assists.ts';
import { startGame } from '../../src/game/rules/start.ts';
import { writeGhost } from '../../src/game/save/ghost.ts';
import { tick } from '../../src/game/tick.ts';
import { generate } from '../../src/index.ts';
import { dive, reachPhase, stateAfterFrames, stateOf } from '../browser/support/game-page.ts';
import { finish, holdKey, keyHands, levelOf } from '../browser/support/walking.ts';
import catalogue from '../fixtures/seed-catalogue.json' with { type: 'json' };
import { levelDigests } from '../game/catalogue.ts';
import { digestOf } from '../seed-digest.ts';
import { test } from './support/browser.ts';

async function open(tab, query, phase = 'drop') {
  await tab.goto(`${query}&quality=low`);
  await reachPhase(tab, phase);
}

/** Waits for a control anywhere in the game's shadow tree, and works it. */
const operate = (tab, selector, action) =>
  tab.waitForFunction(`(() => {
    window.playFrame(0);
    const root = document.querySelector('main > div')?.shadowRoot;
    const control = [...(root?.querySelectorAll('button, select') ?? [])].find(${selector});
    return control && !control.matches(':disabled') && ((${action})(control), true);
  })()`);
const press = (tab, name) => operate(tab, `(one) => one.textContent.includes('${name}')`, (one) => one.click());

test('a floor is drawn in 3D, saved, reloaded and finished', async ({ tab }) => {
  const query = 'mode=descent&seed=1';
  await open(tab, query);
  await dive(tab);
  const shades = await tab.evaluate(() => {
    window.playFrame(0);
    const context = new OffscreenCanvas(32, 32).getContext('2d');
    context.drawImage(document.querySelector('main > div').shadowRoot.querySelector('canvas'), 0, 0, 32, 32);
    return new Set(context.getImageData(0, 0, 32, 32).data).size;
  });
  expect(shades).toBeGreaterThan(50);

  await holdKey(tab, 'ArrowUp', 0.3);
  await tab.waitForFunction(
    () => window.playFrame(0.5) ?? Object.keys(localStorage).some((key) => key.includes('.save.')),
  );
  const { position } = await stateOf(tab);
  await open(tab, query, 'paused');
  expect((await stateOf(tab)).position).toEqual(position);
  await press(tab, 'Resume');
  await finish(tab, levelOf(query), keyHands(tab));
  expect((await stateOf(tab)).phase).toBe('review');
});

test("a ghost's link opens, and the ghost runs", async ({ tab }) => {
  const game = startGame(levelOf('mode=daily&date=2027-01-04'), { ...NO_ASSISTS, creaturesOff: true });
  const pilot = new Pilot(game);
  while (game.state.phase === 'drop' || game.state.phase === 'run') tick(game, pilot.input());
  await open(tab, `mode=daily&ghost=${writeGhost(game)}`);
  await dive(tab);
  const { ghost } = await stateOf(tab);
  await expect
    .poll(
      async () => {
        const later = (await stateAfterFrames(tab, 1, 0.5)).ghost;
        return Math.hypot(later.x - ghost.x, later.y - ghost.y);
      },
      { intervals: [0] },
    )
    .toBeGreaterThan(0.5);
});

test('the workshop gives a maze as JSON, as a picture and as a PDF', async ({ tab }) => {
  await tab.goto('mode=workshop&size=6x5&seed=moss');
  const download = async (format) => {
    const lists = `(one) => [...(one.options ?? [])].some(({ value }) => value === '${format}')`;
    await operate(
      tab,
      lists,
      `(one) => { one.value = '${format}'; for (const type of ['input', 'change']) one.dispatchEvent(new Event(type, { bubbles: true })); }`,
    );
    await press(tab, 'Download');
    await tab.waitForFunction('window.downloads.length');
    const bytes = await tab.evaluate(async () => [
      ...new Uint8Array(await (await fetch(window.downloads.pop().href)).arrayBuffer()),
    ]);
    return Buffer.from(bytes);
  };
  const { linkBits } = generate({ width: 6, height: 5, seed: 'moss' });
  for (const format of ['json', 'png']) expect(parse(await download(format)).linkBits, format).toEqual(linkBits);
  expect(String(await download('pdf'))).toMatch(/^%PDF-.*%%EOF\s*$/s);
});

test('every seed gives the maze of the catalogue, and every floor is laid out as in Node', async ({ tab }) => {
  await tab.goto('mode=workshop&size=2x2');
  const digests = await tab.evaluate(
    `import(location.origin + '/index.js').then((library) => Promise.all(${JSON.stringify(catalogue)}.map((entry) => (${digestOf})(library, entry))))`,
  );
  expect(digests).toEqual(catalogue.map(({ digest }) => digest));

  const lib = { entry: 'test/game/catalogue.ts', formats: ['iife'], name: 'catalogue' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  expect(await tab.evaluate(`(() => { ${output[0].code}; return catalogue.levelDigests(); })()`)).toEqual(
    levelDigests(),
  );
});
