import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { filesOf, seedInSeries, seriesFiles } from '../../src/formats/files.ts';
import { FORMATS } from '../../src/formats/index.ts';
import { maskToPng } from '../../src/formats/masks/picture-mask.ts';
import { make } from '../../src/workshop/jobs/make.ts';
import { reasonAgainst, recipeOf } from '../../src/workshop/model/design.ts';
import { commandOf, outputOf } from '../../src/workshop/model/output.ts';
import { folder, MAIN, mazewright, read, write } from '../cli/run-command.ts';

const seed = `<b a="1"> '; echo $HOME %PATH% \`x\` ^& \\u{41} “迷”! \\`;
const mask = { width: 2, height: 2, tiles: Uint8Array.of(0, 1, 0, 0), proportional: true };
const recipe = recipeOf({ kind: 'maze', fields: { width: '8', height: '6', loops: '0.2', seed }, mask });

const MASKABLE = FORMATS.filter((format) => format !== 'num' && format !== 'maz');

test.each(MASKABLE.flatMap((format) => ['1', '2'].map((count) => [format, count])))(
  'the copied command gives the bytes of the download, as %s with a count of %s',
  async (format, count) => {
    write('mask.png', maskToPng(mask));
    const output = outputOf('maze', format, { title: seed, solution: 'true', count });
    const words = commandOf(recipe, output)
      .match(/"[^"]*"|\S+/g)
      .slice(1);
    await mazewright(words.map((word) => word.replaceAll('"', '').replace(/^(mask|maze)\./, '@$&')));
    const files = output.count
      ? await Array.fromAsync(seriesFiles((i) => make(recipe, seedInSeries(seed, i)), output.count, output))
      : await filesOf(make(recipe), format, output.options, output.name);
    for (const { name, data } of files) expect(read(name).equals(Buffer.from(data)), name).toBe(true);
  },
);

test("the command holds nothing that sh, PowerShell or cmd would change, and runs in this system's shell", () => {
  write('mask.png', maskToPng(mask));
  const command = commandOf(recipe, outputOf('maze', 'json', { title: seed }));
  expect(command.replace(/\\u\{\w+\}/g, '')).not.toMatch(/[$`%!^&|<>;\\“”]/);
  execSync(
    command.replace('mazewright', () => `"${process.execPath}" "${resolve(...MAIN)}"`),
    { cwd: folder },
  );
  expect(JSON.parse(read('maze.json'))).toMatchObject({ seed, title: seed });
  expect(readdirSync(folder).sort()).toEqual(['mask.png', 'maze.json']);
});

test('a choice that does not go with the others has a reason', () => {
  const design = { kind: 'maze', fields: { shape: 'hex', seed: '1' } };
  expect(reasonAgainst(design, { fields: { walls: 'block' } })).toContain('needs shape "square"');
  expect(reasonAgainst(design, { fields: { bias: '0.5' } })).toContain('growing-tree');
  expect(reasonAgainst(design, { fields: { algorithm: 'growing-tree' } })).toBeUndefined();
});
