// Checks Mazewright against outside test data: node scripts/conformance.ts FOLDER [--all]
// FOLDER holds rogue/ and mazes/, or is one of them. Without --all, Moving AI's scenarios are sampled.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { contestMazes, everydayMazes, pictures, scenarios, typedMazes } from './conformance/mazes.ts';
import { rogueLevels, rogueNumbers } from './conformance/rogue.ts';

const { positionals, values } = parseArgs({ allowPositionals: true, options: { all: { type: 'boolean' } } });
const [root = ''] = positionals;
const folderWith = (name, marker) => [join(root, name), root].find((folder) => existsSync(join(folder, marker)));
const rogue = folderWith('rogue', 'levels.jsonl');
const mazes = folderWith('mazes', 'micromouse');
if (positionals.length !== 1 || !(rogue || mazes)) {
  console.error('usage: conformance FOLDER [--all], where FOLDER holds rogue/ or mazes/, or is one of them');
  process.exit(2);
}

/** Each suite yields pairs of a case's name and a function that throws if the case is wrong. */
const suites = {
  ...(rogue && { "Rogue's random numbers": rogueNumbers(rogue), 'Rogue levels': rogueLevels(rogue) }),
  ...(mazes && {
    'Contest mazes': contestMazes(join(mazes, 'micromouse')),
    Pictures: pictures(join(mazes, 'images')),
    'Everyday files': everydayMazes(join(mazes, 'everyday')),
    'Typed mazes': typedMazes(join(mazes, 'ascii')),
    [`Moving AI scenarios (${values.all ? 'all' : 'a sample'})`]: scenarios(join(mazes, 'movingai'), values.all),
  }),
};

for (const [suite, cases] of Object.entries(suites)) {
  let [passed, total] = [0, 0];
  for (const [name, check] of cases) {
    total++;
    try {
      await check();
      passed++;
    } catch (error) {
      if (total - passed <= 10) console.error(`${suite}, ${name}: ${error.message}`);
    }
  }
  console.log(`${suite}: ${passed} of ${total}`);
  if (passed < total || total === 0) process.exitCode = 1;
}
