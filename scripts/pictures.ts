// Draws the pictures of the game and the workshop in docs/pictures, from fixed seeds.
import { writeFileSync } from 'node:fs';
import { type PlayOptions, THEMES, type ThemeName } from '../src/game/modes/play.ts';
import { inStudio } from './studio/open-studio.ts';
import type { Shot } from './studio/page.ts';

const floor = (number: number, seed = 1): PlayOptions => ({ mode: 'descent', floor: number, seed });
/** Keeps and caves are shown as dungeons, which have their ceilings. */
const themed = (theme: ThemeName): PlayOptions =>
  theme === 'keep' || theme === 'caves'
    ? { mode: 'dungeon', layout: theme === 'keep' ? 'warren' : 'caves', width: 30, height: 22, seed: 2 }
    : { mode: 'custom', width: 9, height: 9, theme, seed: 1, ...SHAPES[theme] };
const SHAPES: Partial<Record<ThemeName, PlayOptions>> = { hive: { shape: 'hex' }, bridges: { weave: 0.8 } };

/** Each picture is a sheet of shots, in rows of five. */
const PICTURES: Record<string, Shot[]> = {
  'look-and-run': [
    { play: floor(3, 2), traced: 0.7 },
    { play: floor(3, 2), traced: 1, vista: 0 },
  ],
  moments: [
    { play: { mode: 'daily', date: '2027-01-07' }, traced: 0.5 },
    { play: { ...themed('keep'), creatures: true }, vista: 0, creature: ['hunter', 'roaring'], standing: [1.25, 0.1] },
    { play: { ...themed('night'), creatures: true }, vista: 0, creature: ['warden', 'patrolling'] },
    { play: floor(2), review: true },
  ],
  themes: THEMES.map((theme) => ({ play: themed(theme), vista: 1 })),
  'themes-from-the-air': THEMES.map((theme) => ({ play: themed(theme), drop: 0.3 })),
};

await inStudio(async (page) => {
  for (const [name, shots] of Object.entries(PICTURES)) {
    const url = await page.evaluate((each) => window.Studio.photograph(each), shots);
    writeFileSync(`docs/pictures/${name}.jpg`, Buffer.from(url.split(',')[1], 'base64'));
  }

  await page.goto(new URL('/?mode=workshop&shape=polar&rings=14&seed=tuesday', page.url()).href);
  await page.getByRole('checkbox', { name: 'Solution' }).check();
  await page.locator('[data-figure=solutionLength]', { hasText: /\d/ }).waitFor();
  await page.locator('canvas[aria-busy=false]').waitFor();
  await page.screenshot({ path: 'docs/pictures/workshop.png' });
});
