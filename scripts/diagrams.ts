// Draws the library manual's pictures of each shape, algorithm and layout.
import { mkdirSync, writeFileSync } from 'node:fs';
import { toPng, toUvtt } from '../src/formats/index.ts';
import { ALGORITHMS, dungeon, type GenerateOptions, generate, LAYOUTS, type Maze } from '../src/index.ts';

const folder = 'docs/pictures/library';
const save = (name: string, maze: Maze, scale: number) =>
  writeFileSync(`${folder}/${name}.png`, toPng(maze, { scale, solution: true }));

const heart = { width: 60, height: 60, tiles: new Uint8Array(3600) };
for (const i of heart.tiles.keys()) {
  const [x, y] = [((i % 60) - 29.5) / 25, (33 - Math.floor(i / 60)) / 25];
  heart.tiles[i] = Number((x * x + y * y - 1) ** 3 > x * x * y ** 3);
}

const SHAPES: Record<string, [GenerateOptions, number]> = {
  square: [{ width: 14, height: 14 }, 16],
  hex: [{ shape: 'hex', width: 11, height: 13 }, 13],
  triangle: [{ shape: 'triangle', width: 19, height: 11 }, 13],
  polar: [{ shape: 'polar', rings: 8 }, 12],
  block: [{ walls: 'block', width: 9, height: 9 }, 12],
  mask: [{ width: 24, height: 24, mask: heart }, 10],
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
