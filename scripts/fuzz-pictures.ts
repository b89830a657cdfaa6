// Reads spoiled pictures of known mazes, and counts the outcomes: npm run fuzz:pictures -- [COUNT] [FIRST SEED] [FOLDER]
// Pictures that are not read right are listed, and saved in FOLDER. A wrong answer fails the run.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { judge, spoiledPicture } from '../test/formats/spoiled-pictures.ts';

const [count = '2000', first = '1', folder] = process.argv.slice(2);
const tally = { read: 0, refused: 0, wrong: 0 };
for (let seed = Number(first); seed < Number(first) + Number(count); seed++) {
  const picture = spoiledPicture(seed);
  const outcome = await judge(picture);
  tally[outcome in tally ? outcome : 'refused']++;
  if (outcome === 'read') continue;
  console.log(`${picture.name} (${picture.cell.toFixed(1)} pixels a cell): ${outcome.split(';')[0]}`);
  if (folder) writeFileSync(join(folder, `${seed}.${picture.name.includes('jpeg') ? 'jpg' : 'png'}`), picture.bytes);
}
console.log(tally);
process.exitCode = tally.wrong > 0 ? 1 : 0;
