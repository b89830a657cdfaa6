// Draws the pictures of the game in docs/pictures, from fixed seeds. Names given as arguments choose some of them.
import { writeFileSync } from 'node:fs';
import type { PlayOptions } from '../src/game/options.ts';
import { inStudio } from './studio/open-studio.ts';
import type { Shot } from './studio/page.ts';

const floor = (number: number, seed = 1): PlayOptions => ({ mode: 'descent', floor: number, seed });
const EVERY_FLOOR = [1, 2, 3, 4, 5, 6, 7, 8];

/** Each picture is one shot, or a sheet of them in rows of four. */
const PICTURES: Record<string, Shot[]> = {
  corridor: [{ play: floor(3), torch: 0 }],
  hunter: [{ play: floor(4), torch: 0, creature: ['hunter', 'roaring'] }],
  drop: [{ play: floor(2), drop: 0.5 }],
  aerial: [{ play: { mode: 'custom', shape: 'polar', rings: 9, theme: 'ruins', seed: 'mazewright' }, showcase: 0 }],
  storeys: [{ play: floor(7), drop: 0.5 }],
  review: [{ play: floor(2), review: true }],
  themes: EVERY_FLOOR.map((number) => ({ play: floor(number), vista: 1 })),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);

await inStudio(async (page) => {
  for (const name of wanted) {
    const url = await page.evaluate((shots) => window.Studio.photograph(shots), PICTURES[name]);
    const path = `docs/pictures/${name}.jpg`;
    writeFileSync(path, Buffer.from(url.split(',')[1], 'base64'));
    console.log(path);
  }
});
