import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { button, controlFrames, dive, landIn, reachPhase, stateAfterFrames, test } from './support/game-page.ts';

test.beforeEach(({ page }) => controlFrames(page));

const statsOf = (page) => page.evaluate(() => window.mazewright.stats());

/** The next frame of the 3D view, without the HUD over it. */
async function pictureOf(page) {
  const url = await page
    .locator('canvas')
    .first()
    .evaluate((canvas) => {
      window.playFrame(0.5);
      return canvas.toDataURL();
    });
  const { width, height, data, channels } = decode(Buffer.from(url.split(',')[1], 'base64'));
  return {
    width,
    height,
    at: (x, y, channel = 1) => data[(Math.round(y) * width + Math.round(x)) * channels + channel],
  };
}

/** The mean difference in brightness between two parts of pictures. */
function mismatch(one, other, [left, right], [top, bottom]) {
  let sum = 0;
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += Math.abs(one(x, y) - other(x, y));
  return sum / (right - left) / (bottom - top);
}

for (const query of [
  'size=4096x4096&algorithm=binary-tree',
  'shape=polar&rings=40&theme=keep&creatures=true',
  'size=60x60&storeys=3',
]) {
  test(`low quality takes at most 30 draw calls and 20,000 triangles at eye level: ${query}`, async ({ page }) => {
    await page.setViewportSize({ width: 256, height: 144 });
    await landIn(page, `mode=custom&seed=1&${query}`);
    const frames = [];
    // Look all round outside, then walk in and look all round again.
    for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight']) {
      await page.keyboard.down(key);
      const until = (await stateAfterFrames(page)).elapsed + (key === 'ArrowUp' ? 1.2 : 2);
      while ((await stateAfterFrames(page, 1, 0.1)).elapsed < until) frames.push(await statsOf(page));
      await page.keyboard.up(key);
    }
    const most = (count) => Math.max(...frames.map((frame) => frame[count]));
    expect(most('drawCalls')).toBeLessThanOrEqual(30);
    expect(most('triangles')).toBeLessThanOrEqual(20_000);
    expect(most('triangles')).toBeGreaterThan(500);
    await expect.poll(async () => (await stateAfterFrames(page)) && (await statsOf(page)).missingChunks).toBe(0);
  });
}

test('the picture comes back whole after the context is lost', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await landIn(page, 'mode=custom&size=6x6&seed=1&theme=ruins');
  const before = await pictureOf(page);
  await page
    .locator('canvas')
    .first()
    .evaluate(async (canvas) => {
      const switcher = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve, 200)));
      await Promise.all([event('webglcontextlost'), switcher.loseContext()]);
      await Promise.all([event('webglcontextrestored'), switcher.restoreContext()]);
    });
  await button(page, 'Resume').click();
  await stateAfterFrames(page, 3);
  const after = await pictureOf(page);
  const whole = [
    [0, before.width],
    [0, before.height],
  ];
  expect(mismatch(before.at, () => 0, ...whole)).toBeGreaterThan(20);
  expect(mismatch(before.at, after.at, ...whole)).toBeLessThan(1);
});

test('a context that is lost for good pauses the game and says so, and Resume draws on a new one', async ({ page }) => {
  await landIn(page, 'mode=custom&size=3x3&seed=1&theme=keep&creatures=true');
  const canvas = page.locator('canvas').first();
  await canvas.evaluate((lost) => lost.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await expect(page.getByText('dropped the picture')).toBeVisible();
  await expect(canvas).toBeHidden();
  const { phase, elapsed } = await stateAfterFrames(page);
  expect([phase, (await stateAfterFrames(page, 3, 0.5)).elapsed]).toEqual(['paused', elapsed]);
  await button(page, 'Resume').click();
  await stateAfterFrames(page, 2);
  await expect(page.getByText('dropped the picture')).toBeHidden();
  const { at, width, height } = await pictureOf(page);
  expect(mismatch(at, () => 0, [0, width], [0, height])).toBeGreaterThan(20);
});

test('antialiasing follows the quality, and the slow frames of a pause do not lower that', async ({ page }) => {
  await page.setViewportSize({ width: 200, height: 150 });
  // A fast graphics card, and a clock that keeps time with the frames.
  await page.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === 0x9246 ? 'A graphics card' : getParameter.call(this, name);
    };
    let now = 1;
    performance.now = () => now;
    const note = (time) => {
      now = time + 1;
      requestAnimationFrame(note);
    };
    note(0);
  });
  const antialiased = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.getContext('webgl2').getContextAttributes().antialias);
  await page.goto('./?mode=custom&size=1x1&seed=1');
  await reachPhase(page, 'drop');
  await dive(page);
  await page.keyboard.press('Escape');
  await stateAfterFrames(page, 8, 0.3);
  expect([(await statsOf(page)).quality, await antialiased()]).toEqual(['medium', true]);
  await button(page, 'Settings').click();
  await page.getByLabel('Quality').selectOption('low');
  await stateAfterFrames(page, 2, 0.3);
  expect([(await statsOf(page)).drawCalls > 0, await antialiased()]).toEqual([true, false]);
});

test('walls keep their texture when the player stands in the very middle of a hexagon', async ({ page }) => {
  await landIn(page, 'mode=custom&size=3x3&shape=hex&storeys=2&seed=7&movement=step');
  for (const key of ['ArrowUp', 'Space']) {
    await page.keyboard.press(key);
    await stateAfterFrames(page, 4, 0.5);
  }
  expect((await stateAfterFrames(page)).position.z).toBeGreaterThan(1);
  const { at, width } = await pictureOf(page);
  for (const x of [10, width - 50])
    expect(mismatch(at, (u, v) => at(u + 9, v + 9), [x, x + 30], [100, 200])).toBeGreaterThan(3);
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 2, viewport: { width: 240, height: 160 } });

  test('the picture has the pixels of the screen, and follows the window', async ({ page }) => {
    await page.goto('./?mode=custom&size=3x3&seed=1&quality=high');
    await reachPhase(page, 'drop');
    const sizeOf = () =>
      page
        .locator('canvas')
        .first()
        .evaluate((canvas) => {
          window.playFrame(0);
          return [canvas.width, canvas.height];
        });
    await expect.poll(sizeOf).toEqual([480, 320]);
    await page.setViewportSize({ width: 150, height: 250 });
    await expect.poll(sizeOf).toEqual([300, 500]);
  });
});

test('changing mazes and destroying the game leave nothing behind', async ({ page }) => {
  await page.addInitScript(() => {
    window.held = new Set();
    const gl = WebGL2RenderingContext.prototype;
    for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray']) {
      const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
      gl[`create${kind}`] = function () {
        window.context = this;
        const made = create.call(this);
        window.held.add(made);
        return made;
      };
      gl[`delete${kind}`] = function (made) {
        window.held.delete(made);
        remove.call(this, made);
      };
    }
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 256, height: 144 });
  await landIn(page, 'mode=custom&size=1x1&seed=1');
  const counts = [];
  for (let round = 0; round < 3; round++) {
    await page.keyboard.down('ArrowUp');
    await reachPhase(page, 'review');
    await page.keyboard.up('ArrowUp');
    await button(page, 'New maze').click();
    await reachPhase(page, 'drop');
    await stateAfterFrames(page, 4);
    counts.push(await page.evaluate(() => window.held.size));
    if (round < 2) await dive(page);
  }
  expect(counts[0]).toBeGreaterThan(20);
  expect(counts).toEqual([counts[0], counts[0], counts[0]]);
  await expect.poll(() => page.workers().length).toBe(1);
  await page.evaluate(() => window.mazewright.destroy());
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await page.evaluate(() => window.context.isContextLost())).toBe(true);
});

test('in each kind of stereo, the left eye sees near things farther to the right than far things', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await landIn(page, 'mode=custom&size=3x3&seed=1&theme=brick');
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  for (const stereo of ['parallel', 'crossed', 'anaglyph']) {
    await page.setViewportSize({ width: stereo === 'anaglyph' ? 400 : 800, height: 400 });
    await page.getByLabel('Stereo').selectOption(stereo);
    const { at } = await pictureOf(page);
    const half = (offset) => (x, y) => at(x + offset, y);
    const [left, right] = {
      parallel: [half(0), half(400)],
      crossed: [half(400), half(0)],
      anaglyph: [(x, y) => at(x, y, 0), (x, y) => at(x, y, 1)],
    }[stereo];
    const disparity = (columns, rows) => {
      const shifts = Array.from({ length: 21 }, (_, i) => i - 10);
      const costs = shifts.map((shift) => mismatch((x, y) => left(x + shift, y), right, columns, rows));
      return shifts[costs.indexOf(Math.min(...costs))];
    };
    // The grass at the player's feet, and the wall at the end of the first corridor.
    const [near, far] = [disparity([100, 300], [380, 398]), disparity([180, 220], [180, 220])];
    expect(near, stereo).toBeGreaterThan(0);
    expect(near, stereo).toBeGreaterThan(far);
  }
});
