// Draws the library manual's pictures of each shape, algorithm and layout, and the printing page's looks and spread.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { shapeMask, toBook, toPng, toUvtt } from '../src/formats/index.ts';
import { ALGORITHMS, dungeon, type GenerateOptions, generate, LAYOUTS, type Maze } from '../src/index.ts';

const folder = 'docs/pictures/library';
const save = (name: string, maze: Maze, scale: number) =>
  writeFileSync(`${folder}/${name}.png`, toPng(maze, { scale, solution: true }));

const SHAPES: Record<string, [GenerateOptions, number]> = {
  square: [{ width: 14, height: 14 }, 16],
  hex: [{ shape: 'hex', width: 11, height: 13 }, 13],
  triangle: [{ shape: 'triangle', width: 19, height: 11 }, 13],
  polar: [{ shape: 'polar', rings: 8 }, 12],
  block: [{ walls: 'block', width: 9, height: 9 }, 12],
  mask: [{ width: 24, height: 24, mask: shapeMask('heart') }, 10],
  storeys: [{ width: 6, height: 6, storeys: 2, shafts: 0.08 }, 18],
  weave: [{ width: 11, height: 11, weave: 0.8 }, 24],
  loops: [{ width: 14, height: 14, loops: 1 }, 16],
};

mkdirSync(folder, { recursive: true });
for (const [name, [options, scale]] of Object.entries(SHAPES)) save(name, generate({ ...options, seed: 7 }), scale);
for (const algorithm of ALGORITHMS) save(algorithm, generate({ algorithm, width: 16, height: 16, seed: 7 }), 11);
for (const layout of LAYOUTS.slice(1)) {
  writeFileSync(
    `${folder}/${layout}.png`,
    toPng(dungeon({ layout, width: 51, height: 33, locks: 2, seed: 7 }), { scale: 10 }),
  );
}
save('dungeon', dungeon({ seed: 4, depth: 20 }), 9);

const { image } = JSON.parse(await toUvtt(dungeon({ layout: 'rooms', width: 28, height: 15, seed: 2 }), { scale: 30 }));
writeFileSync(`${folder}/battle-map.png`, Uint8Array.fromBase64(image));

/** Pictures side by side, on a ground that shows their edges. */
async function saveRow(name: string, pictures: Uint8Array[], gapAfter: (index: number) => number): Promise<void> {
  const images = await Promise.all(pictures.map((bytes) => loadImage(Buffer.from(bytes))));
  const edge = 12;
  const width = images.reduce((sum, { width: own }, i) => sum + own + gapAfter(i), edge);
  const canvas = createCanvas(width, Math.max(...images.map(({ height }) => height)) + 2 * edge);
  const context = Object.assign(canvas.getContext('2d'), { fillStyle: '#d9d2c0' });
  context.fillRect(0, 0, canvas.width, canvas.height);
  let left = edge;
  for (const [i, picture] of images.entries()) {
    context.drawImage(picture, left, (canvas.height - picture.height) >> 1);
    left += picture.width + gapAfter(i);
  }
  writeFileSync(`docs/pictures/${name}.png`, await canvas.encode('png'));
}

const input = await toBook({ title: 'Rainy Day Mazes', count: 28, trim: '6x9', seed: 4 });
const pages = ['20', '21', '36', '37'].map((page) =>
  execFileSync('pdftoppm', ['-png', '-r', '120', '-f', page, '-l', page, '-'], { input }),
);
await saveRow('book', pages, (i) => (i % 2 ? 12 : 1));

const small = { width: 10, height: 10, difficulty: 4, seed: 3 };
const looks = [
  toPng(generate(small), { corners: 'round', ends: 'dots', ink: '#7b2d26', background: '#fdf3dc', margin: 54 }),
  toPng(generate({ ...small, weave: 0.8 }), { corners: 'round', ends: 'mouse', solution: true, margin: 54 }),
  toPng(generate({ shape: 'polar', rings: 4, seed: 2 }), { ends: 'rocket', background: '#14213d', margin: 54 }),
  toPng(generate({ picture: shapeMask('heart'), width: 30, height: 30, seed: 1 }), {
    solution: true,
    scale: 10,
    margin: 24,
  }),
];
await saveRow('looks', looks, () => 12);
