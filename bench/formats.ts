// Times the readers and the writers: npm run bench:formats -- [PICTURE.png]
// Without a picture, it makes a 1-bit maze of 2001 by 2001 pixels.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { decode, encode } from 'fast-png';
import { dungeon, generate, solve, toTiles } from 'mazewright';
import { parse, toBook, toGlb, toJson, toPdf, toPng, toSvg, toText, toTiled } from 'mazewright/formats';
import { race, row, table } from './timing.ts';

function onePixelACell(): Uint8Array {
  const { width, height, tiles } = toTiles(generate({ width: 1000, height: 1000, algorithm: 'prim', seed: 1 }));
  const rowBytes = Math.ceil(width / 8);
  const data = new Uint8Array(rowBytes * height);
  tiles.forEach((wall, i) => {
    data[Math.floor(i / width) * rowBytes + ((i % width) >> 3)] |= (1 - wall) << (7 - ((i % width) & 7));
  });
  return encode({ width, height, data, depth: 1, channels: 1 });
}

const picture = process.argv[2] ? readFileSync(process.argv[2]) : onePixelACell();
const [bare, whole] = race([() => decode(picture), () => solve(parse(picture))], { time: 700 });
table('Picture', 'Bare decode, ms', 'Parse and solve, ms', 'Ratio');
row(process.argv[2] ?? '2001×2001, 1 bit', bare, whole, whole / bare);

/** A tilted, unevenly lit page of 12 megapixels. */
function photograph(): Promise<Buffer> {
  const canvas = createCanvas(3000, 4000);
  const context = canvas.getContext('2d');
  const light = context.createLinearGradient(0, 0, 3000, 4000);
  light.addColorStop(0, '#eed');
  light.addColorStop(1, '#887');
  Object.assign(context, { fillStyle: light, globalCompositeOperation: 'multiply' }).fillRect(0, 0, 3000, 4000);
  context.rotate(0.04);
  context.drawImage(page, 300, 200, 2500, 3250);
  return canvas.encode('jpeg');
}

const page = await loadImage(toPng(generate({ width: 27, height: 36, seed: 1 }), { scale: 80 }));
const input = await photograph();
const solveIt = () => execFileSync(process.execPath, ['dist/cli.js', 'solve', '-'], { input });
table('Command', 'ms');
row('`solve` of a 12-megapixel JPEG', race([solveIt], { time: 700 })[0]);

const sheet = generate({ width: 110, height: 140, seed: 1 });
const { data: barePixels } = decode(toPng(sheet));
const [writing, zlib] = race([() => toPng(sheet), () => deflateSync(barePixels)], { time: 400 });
table('Maze', '`toPng`, ms', 'zlib on its bare pixels, ms', 'Ratio (target: 2× or less)');
row('110×140', writing, zlib, writing / zlib);

table('Book of 200 mazes', '`mazewright book`, ms (target: 3,000)', 'MB (target: 3)');
for (const trim of ['6x9', 'letter']) {
  const command = ['dist/cli.js', 'book', '--count', '200', '--trim', trim, '--seed', '1'];
  const [time] = race([() => execFileSync(process.execPath, command, { maxBuffer: 1e8 })], { time: 1 });
  row(trim, time, (await toBook({ count: 200, trim, seed: 1 })).length / 1e6);
}

const SIDES = [128, 512, 2048];
const mazes = SIDES.map((side) => generate({ width: side, height: side, seed: 1 }));

/** Microseconds a cell: the least of a few runs, or one run of the largest. */
async function perCell(work: () => unknown, cells: number): Promise<number> {
  let least = Infinity;
  for (let run = 0; run < (cells > 1e6 ? 1 : 3); run++) {
    const start = performance.now();
    await work();
    least = Math.min(least, performance.now() - start);
  }
  return (1000 * least) / cells;
}

table('µs a cell', ...SIDES.map((side) => `${side}²`));
for (const write of [toText, toJson, toSvg, toPng, toPdf, toTiled, toGlb]) {
  const times = [];
  for (const maze of mazes) {
    const refused = write === toGlb && maze.width > 512;
    times.push(refused ? 'past its limit' : await perCell(() => write(maze), maze.cellCount));
  }
  row(`\`${write.name}\``, ...times);
}
for (const [name, write] of Object.entries({ text: toText, JSON: toJson, PNG: toPng })) {
  const times = [];
  for (const maze of mazes) {
    const file = write(maze);
    times.push(await perCell(() => parse(file), maze.cellCount));
  }
  row(`\`parse\` of ${name}`, ...times);
}

table('Maze', '`toGlb`, ms', '`toSvg`, ms', 'Ratio (target: 20× or less)');
for (const [name, maze] of Object.entries({
  'squares, 110×140': generate({ width: 110, height: 140, seed: 1 }),
  'hexagons, 80×80': generate({ shape: 'hex', width: 80, height: 80, seed: 1 }),
  'rooms, 160×100': dungeon({ layout: 'rooms', width: 160, height: 100, seed: 1 }),
})) {
  const best = [Infinity, Infinity];
  for (let round = 0; round < 10; round++) {
    for (const [i, write] of [toGlb, toSvg].entries())
      best[i] = Math.min(best[i], await perCell(() => write(maze), 1000));
  }
  row(name, ...best, best[0] / best[1]);
}
