import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { imageMeta } from 'image-meta';
import { pageLayoutOf } from '../../src/formats/drawing/page-layout.ts';
import { parse, shapeMask, toBook, toJson, toPng, toText } from '../../src/formats/index.ts';
import { chunk, dungeon, generate, solve } from '../../src/index.ts';
import { fitted } from '../../src/workshop/preview/view.ts';
import { spoiledPicture } from '../formats/spoiled-pictures.ts';
import { button, reachPhase, test } from './support/game-page.ts';

test.use({ viewport: { width: 1200, height: 700 }, permissions: ['clipboard-read', 'clipboard-write'] });

const CONTEST = 'o---o---o---o\n|         G |\no   o---o---o\n| S |       |\no---o---o---o\n';
const NO_ROUTE = 'No route is left';

const preview = (page) => page.getByRole('application', { name: 'Maze editor' });
const figure = (page, name) => page.locator(`[data-figure=${name}]`);
const field = (page, name) => page.getByLabel(name, { exact: true });
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const showsMaze = (page, maze) =>
  expect(figure(page, 'solutionLength')).toHaveText(solve(maze).length.toLocaleString('en'));

async function open(page, query = '') {
  await page.goto(`./?mode=workshop&quality=low&${query}`);
  await expect(figure(page, 'openCells')).toHaveText(/\d/);
}

async function saved(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await file.path());
}

async function download(page, format) {
  await field(page, 'Format').selectOption(format);
  return saved(page, button(page, 'Download'));
}

/** How many of the preview's pixels are the solution's blue, and how many are dark. */
const inks = (page) =>
  preview(page).evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const count = { blue: 0, dark: 0 };
    for (let i = 0; i < data.length; i += 4) {
      count.blue += data[i + 2] > data[i] + 150;
      count.dark += data[i + 3] > 0 && data[i + 2] < 50;
    }
    return count;
  });

/** The WCAG contrast ratio of an element's text and its own background. */
const contrastOf = (element) =>
  element.evaluate((node) => {
    const { color, backgroundColor } = getComputedStyle(node);
    const [a, b] = [color, backgroundColor].map((colour) => {
      const [red, green, blue] = colour.match(/\d+/g).map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    });
    return Math.max(a / b, b / a);
  });

async function drop(page, target, name, type, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(
        new File([Array.isArray(file.text) ? Uint8Array.from(file.text) : file.text], file.name, { type: file.type }),
      );
      return transfer;
    },
    { name, type, text },
  );
  await target.dispatchEvent('drop', { dataTransfer, composed: true });
}

/** Clicks between two cells of a maze that is shown whole. */
async function clickBetween(page, maze, cells) {
  const layout = pageLayoutOf(maze.grid);
  const view = fitted(layout, await preview(page).boundingBox());
  const [a, b] = cells.map((cell) => maze.grid.centre(cell));
  const at = (axis) => (layout.origins[0][axis] + (a[axis] + b[axis]) / 2 - view[axis]) * view.scale;
  await preview(page).click({ position: { x: at('x'), y: at('y') } });
}

test('a hex maze is made, downloaded as a PDF and walked', async ({ page }) => {
  await open(page, 'size=6x5&seed=1');
  await choose(page, 'Hex');
  await field(page, 'Seed').fill('moss');
  const maze = generate({ shape: 'hex', width: 6, height: 5, seed: 'moss' });
  await showsMaze(page, maze);
  const text = execFileSync('pdftotext', ['-', '-'], { input: await download(page, 'pdf'), encoding: 'utf8' });
  expect(text).toContain('Seed: moss');

  await page.setViewportSize({ width: 480, height: 320 });
  await button(page, 'Walk it').click();
  await reachPhase(page, 'drop');
  expect(await page.evaluate(() => [...window.mazewright.maze.linkBits])).toEqual([...maze.linkBits]);
  await page.goBack();
  await expect(field(page, 'Seed')).toHaveValue('moss');
  await expect(preview(page)).toBeVisible();
});

test('the preview is as dark after the cursor has been on a wall as it was before', async ({ page }) => {
  await open(page, 'size=6x6&seed=1');
  await expect.poll(async () => (await inks(page)).dark).toBeGreaterThan(1000);
  await expect(preview(page)).toHaveAttribute('aria-busy', 'false');
  const before = await inks(page);
  await preview(page).press('r');
  await expect.poll(() => inks(page)).not.toEqual(before);
  await preview(page).blur();
  await expect.poll(() => inks(page)).toEqual(before);
});

test('choices that do not go together are disabled, with the reason', async ({ page }) => {
  await open(page, 'shape=hex&seed=1');
  await expect(page.getByRole('radio', { name: 'Block' })).toBeDisabled();
  await expect(page.getByText('Walls "block" needs shape "square"')).toBeVisible();
  await expect(field(page, 'Bias')).toBeDisabled();
  await field(page, 'Algorithm').selectOption('growing-tree');
  await expect(field(page, 'Bias')).toBeEnabled();
  await field(page, 'Width').fill('0');
  await expect(page.getByRole('alert').filter({ hasText: 'Width must be a whole number' })).toBeVisible();
});

test('a dropped contest maze shows its solution, and an ambiguous pasted one can be settled', async ({ page }) => {
  await open(page);
  await drop(page, preview(page), 'contest.txt', 'text/plain', CONTEST);
  await expect(figure(page, 'openCells')).toHaveText('6');
  await showsMaze(page, parse(CONTEST));
  await expect(field(page, 'Width')).toHaveValue('3');
  await expect(field(page, 'Seed')).toHaveValue('');
  expect((await inks(page)).blue).toBe(0);
  await page.getByRole('checkbox', { name: 'Solution' }).check();
  await expect.poll(async () => (await inks(page)).blue).toBeGreaterThan(1000);

  await page.evaluate(() => navigator.clipboard.writeText('S.S...E'));
  await preview(page).press('ControlOrMeta+V');
  await expect(page.getByText('a second start at 2,0')).toBeVisible();
  await expect(page.locator('.design')).not.toContainText('--');
  await page.locator('details').getByRole('textbox', { name: 'Start' }).fill('2,0');
  await expect(figure(page, 'solutionLength')).toHaveText('4');
});

test('an edit that cuts the route says so, is undone, survives a reload and is walked', async ({ page }) => {
  const maze = generate({ width: 6, height: 5, seed: 3 });
  await open(page, 'size=6x5&seed=3&view=retro');
  await choose(page, 'Wall');
  await clickBetween(page, maze, solve(maze).cells.slice(2, 4));
  await expect(page.getByText(NO_ROUTE)).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Z');
  await showsMaze(page, maze);
  await expect(page.getByText(NO_ROUTE)).toBeHidden();
  await button(page, 'Redo').click();
  await field(page, 'Width').fill('7');
  await showsMaze(page, generate({ width: 7, height: 5, seed: 3 }));
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(page.getByText(NO_ROUTE)).toBeVisible();
  await page.reload();
  await expect(page.getByText(NO_ROUTE)).toBeVisible();
  await button(page, 'Walk it').click();
  await expect(page.getByRole('dialog')).toContainText('no way to the goal');
  await button(page, 'Keep editing').click();

  await preview(page).press('ArrowRight');
  await page.keyboard.press('g');
  await expect(page.getByText('Cell 1, 0, a goal')).toBeAttached();
  await page.setViewportSize({ width: 480, height: 320 });
  await button(page, 'Walk it').click();
  await reachPhase(page, 'drop');
  expect(await page.evaluate(() => window.mazewright.maze.goals)).toEqual([1]);
});

test('a shared link gives the same maze in a fresh profile, edits and mask included', async ({ page, browser }) => {
  await open(page, 'seed=5');
  await field(page, 'Mask').fill('Jo');
  await expect(button(page, 'Remove mask')).toBeVisible();
  for (const edit of [false, true]) {
    if (edit) await preview(page).press('Enter');
    await button(page, 'Share').click();
    await expect(page.getByText('Link copied')).toBeVisible();
    const other = await browser.newPage({ serviceWorkers: 'block' });
    await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
    const theirs = String(await download(other, 'json'));
    await other.close();
    expect(theirs).toBe(String(await download(page, 'json')));
    expect([theirs.includes('::'), theirs.includes('"seed"')]).toEqual([true, !edit]);
  }
});

test('a maze too large for a link survives a reload, and is shared as a file', async ({ page }) => {
  const maze = generate({ width: 220, height: 200, seed: 1 });
  await open(page);
  await drop(page, preview(page), 'large.json', 'application/json', toJson(maze));
  await showsMaze(page, maze);
  await page.reload();
  await showsMaze(page, maze);
  expect(String(await saved(page, button(page, 'Share')))).toBe(toJson(maze));
});

test('Back steps through the options, and a bad link says what is wrong', async ({ page }) => {
  await open(page, 'size=9x7&seed=2');
  await choose(page, 'Dungeon');
  await showsMaze(page, dungeon({ seed: 2 }));
  await expect(page).toHaveURL(/kind=dungeon/);
  await page.goBack();
  await showsMaze(page, generate({ width: 9, height: 7, seed: 2 }));
  await open(page, 'sead=1');
  await expect(page.getByText('did you mean "seed"')).toBeVisible();
});

test("the download's settings and the design last through a switch of kind and a reload", async ({ page }) => {
  await open(page, 'size=9x7&seed=2&igshid=abc');
  await field(page, 'Title').fill('Moss');
  await field(page, 'Count').fill('3');
  await choose(page, 'Letter');
  await page.getByRole('checkbox', { name: 'Solution' }).check();
  await choose(page, 'Dungeon');
  await choose(page, 'Maze');
  for (const reload of [false, true]) {
    if (reload) await page.reload();
    await expect(page.locator('[data-snippet="Command line"]')).toHaveText(
      'npx mazewright generate --seed 2 --size 9x7 --title Moss --paper letter --count 3 -o maze.pdf',
    );
    await expect(page.getByRole('checkbox', { name: 'Solution' })).toBeChecked();
  }
});

test('a series downloads as one zip, and markup in a seed stays text', async ({ page }) => {
  const seed = '<img src=x onerror="window.hit=1"> 迷';
  await open(page, `size=4x3&count=2&seed=${encodeURIComponent(seed)}`);
  const files = unzipSync(await download(page, 'txt'));
  expect(String(Buffer.from(files['maze-2.txt']))).toBe(toText(generate({ width: 4, height: 3, seed: `${seed}-2` })));
  await button(page, 'Copy code').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(JSON.stringify(seed));
  expect([await page.locator('.workshop img').count(), await page.evaluate(() => window.hit)]).toEqual([0, undefined]);
});

test('a dropped JPEG asks what it is, shows what was read, and has its goal moved by a click', async ({ page }) => {
  const { bytes, route, maze } = spoiledPicture(21);
  await open(page, 'size=5x5&seed=1');
  await drop(page, preview(page), 'photo.jpg', 'image/jpeg', [...bytes]);
  await button(page, 'A maze to read').click();
  await showsMaze(page, maze);
  await choose(page, 'Goal');
  const picture = page.locator('.picture canvas');
  const [box, size] = [await picture.boundingBox(), imageMeta(bytes)];
  const scale = Math.min(box.width / size.width, box.height / size.height);
  const [x, y] = ['width', 'height'].map((side, i) => box[side] / 2 + (route[9][i] - size[side] / 2) * scale);
  await picture.click({ position: { x, y } });
  await expect(figure(page, 'solutionLength')).toHaveText('9');

  const disc = '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"><circle cx="30" cy="30" r="29"/></svg>';
  await drop(page, picture, 'disc.svg', 'image/svg+xml', disc);
  await button(page, 'A shape to fill').click();
  await expect(button(page, 'Remove mask')).toBeVisible();
});

test('the carving is watched, with pause and step', async ({ page }) => {
  await open(page, 'size=8x8&seed=1');
  await button(page, 'Watch it grow').click();
  await button(page, 'Pause').click();
  await field(page, 'Carves so far').fill('3');
  await button(page, 'One carve').click();
  await expect(field(page, 'Carves so far')).toHaveValue('4');
  await expect(preview(page)).toHaveAttribute('aria-busy', 'false');
  const early = (await inks(page)).dark;
  await field(page, 'Carves so far').fill('63');
  await expect.poll(async () => (await inks(page)).dark).toBeLessThan(early / 4);
});

test('long work shows progress and can be cancelled, and the form still answers', async ({ page }) => {
  await open(page, 'size=5x5&algorithm=aldous-broder&seed=1');
  await field(page, 'Height').fill('200');
  await field(page, 'Width').fill('10000');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled')).toBeVisible();
  await expect(button(page, 'Download')).toBeDisabled();
  await field(page, 'Width').fill('2');
  expect(String(await download(page, 'txt'))).toBe(
    toText(generate({ width: 2, height: 200, algorithm: 'aldous-broder', seed: 1 })),
  );
});

test('on a phone an error shows beside its field, and clears when it is mended', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await open(page, 'size=6x5&seed=1');
  for (const [name, bad, good] of [
    ['Goal', '9,9', '3,3'],
    ['Count', '0', '2'],
  ]) {
    const option = page.locator(`[data-name=${name.toLowerCase()}]`);
    await option.locator('input').fill(bad);
    await option.scrollIntoViewIfNeeded();
    await expect(option.getByRole('alert')).toBeInViewport();
    await option.locator('input').fill(good);
    await expect(page.locator('.fault')).toHaveCount(0);
  }
});

test('a look shows in the preview and the download, and a shape can be hidden in the route', async ({ page }) => {
  await open(page, 'seed=4');
  await field(page, 'Ready-made shape').selectOption('heart');
  await choose(page, 'Hide it in the route');
  const maze = generate({ picture: shapeMask('heart'), seed: 4 });
  await showsMaze(page, maze);
  await choose(page, 'Tubes');
  await field(page, 'Ink').fill('#0000ff');
  await field(page, 'Title').fill('Łódź');
  await expect.poll(async () => (await inks(page)).blue).toBeGreaterThan(1000);
  const png = toPng(maze, { look: 'tubes', ink: '#0000ff', title: 'Łódź' });
  expect((await download(page, 'png')).equals(png)).toBe(true);
});

test('a book is previewed to its last page and downloaded, and a piece of an endless maze is made', async ({
  page,
}) => {
  await open(page, 'seed=4');
  await choose(page, 'Book');
  await field(page, 'Count').fill('10');
  await field(page, 'Page size').fill('6x9');
  await expect(page.getByRole('img', { name: /^Page 11: Maze 9/ })).toBeAttached();
  await button(page, 'Later pages').click();
  await expect(page.getByRole('img', { name: /^Page 15: Answer 9/ })).toBeAttached();
  const book = await toBook({ seed: 4, count: 10, trim: '6x9' });
  expect((await saved(page, button(page, 'Download'))).equals(book)).toBe(true);
  await field(page, 'Title').fill('迷路');
  await expect(page.locator('[data-name=title]').getByRole('alert')).toContainText('"迷"');

  await choose(page, 'Endless');
  await field(page, 'X').fill('-1');
  await showsMaze(page, chunk({ seed: 4, x: -1 }));
});

for (const [colorScheme, width] of [
  ['light', 1200],
  ['dark', 390],
]) {
  test(`axe finds no WCAG 2.2 AA fault, ${colorScheme} and ${width} wide`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 844 });
    const faults = async () => {
      const { violations } = await new AxeBuilder({ page })
        .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
        .analyze();
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    };
    await open(page, 'shape=hex&seed=1');
    await button(page, 'Watch it grow').click();
    await expect(button(page, 'One carve')).toBeVisible();
    expect(await faults()).toEqual([]);
    for (const name of ['Download', 'Walk it', 'Share']) {
      await button(page, name).hover();
      await page.mouse.down();
      expect(await contrastOf(button(page, name)), `${name}, focused, pressed and under the pointer`).toBeGreaterThan(
        4.5,
      );
      await page.mouse.move(0, 0);
      await page.mouse.up();
    }
    await choose(page, 'Dungeon');
    await drop(page, preview(page), 'odd.txt', 'text/plain', 'S?E');
    await expect(page.getByText('unknown symbol')).toBeVisible();
    expect(await faults()).toEqual([]);
    await choose(page, 'Book');
    await expect(page.getByRole('img', { name: /^Page 1:/ })).toBeVisible();
    expect(await faults()).toEqual([]);
  });
}
