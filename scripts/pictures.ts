// Draws the pictures of the game and the workshop in docs/pictures, from fixed seeds.
import { writeFileSync } from 'node:fs';
import type { PlayOptions } from '../src/game/modes/play.ts';
import { inStudio } from './studio/open-studio.ts';
import type { Shot } from './studio/page.ts';

const floor = (number: number, seed = 1): PlayOptions => ({ mode: 'descent', floor: number, seed });
const EVERY_FLOOR = [1, 2, 3, 4, 5, 6, 7, 8];
/** For each floor, which of its long views shows its theme well. */
const VISTAS = [1, 1, 1, 1, 1, 1, 1, 3];

/** Each picture is one shot, or a sheet of them in rows of four. */
const PICTURES: Record<string, Shot[]> = {
  corridor: [{ play: floor(3, 2), vista: 0 }],
  moments: [
    { play: floor(6), drop: 0.5 },
    { play: floor(8), vista: 3, creature: ['hunter', 'chasing'] },
    { play: floor(4), vista: 0, creature: ['warden', 'patrolling'] },
    { play: floor(2), review: true },
  ],
  themes: EVERY_FLOOR.map((number, i) => ({ play: floor(number), vista: VISTAS[i] })),
  'themes-from-the-air': EVERY_FLOOR.map((number) => ({ play: floor(number), drop: 0.5 })),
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
