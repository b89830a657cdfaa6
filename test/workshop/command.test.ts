import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { filesOf, seedInSeries, seriesFiles } from '../../src/formats/files.ts';
import { FORMATS, shapeMask, textMask, toBook, toJson } from '../../src/formats/index.ts';
import { make } from '../../src/workshop/jobs/make.ts';
import { codeOf, commandOf } from '../../src/workshop/model/commands.ts';
import { reasonAgainst, recipeOf } from '../../src/workshop/model/design.ts';
import { outputOf } from '../../src/workshop/model/output.ts';
import { folder, MAIN, mazewright, read } from '../cli/run-command.ts';

const seed = `<b a="1"> '; echo $HOME %PATH% \`x\` ^& \\u{41} “Ж”! \\`;
const mask = { width: 2, height: 2, tiles: Uint8Array.of(0, 1, 0, 0), proportional: true };
const recipe = recipeOf({ kind: 'maze', fields: { width: '8', height: '6', loops: '0.2', seed }, mask });

function runCopied(command) {
  const words = command.match(/"[^"]*"|\S+/g).slice(2);
  return mazewright(words.map((word) => word.replaceAll('"', '').replace(/^(maze|book)\./, '@$&')));
}

const MASKABLE = FORMATS.filter((format) => format !== 'num' && format !== 'maz');

test.each(MASKABLE.flatMap((format) => ['1', '2'].map((count) => [format, count])))(
  'the copied command gives the bytes of the download, as %s with a count of %s',
  async (format, count) => {
    const output = outputOf('maze', format, { title: seed, solution: 'true', count, corners: 'round', ink: '#102030' });
    await runCopied(commandOf(recipe, output, { mask }));
    const files = output.count
      ? await Array.fromAsync(seriesFiles((i) => make(recipe, seedInSeries(seed, i)), output.count, output))
      : await filesOf(make(recipe), format, output.options, output.name);
    for (const { name, data } of files) expect(read(name).equals(Buffer.from(data)), name).toBe(true);
  },
);

test("the command holds nothing that sh, PowerShell or cmd would change, and runs in this system's shell", () => {
  const command = commandOf(recipe, outputOf('maze', 'json', { title: seed }), { mask });
  expect(command.replace(/\\u\{\w+\}/g, '')).not.toMatch(/[$`%!^&|<>;\\“”]/);
  execSync(
    command.replace('npx mazewright', () => `"${process.execPath}" "${resolve(...MAIN)}"`),
    { cwd: folder },
  );
  expect(JSON.parse(read('maze.json'))).toMatchObject({ seed, title: seed });
  expect(readdirSync(folder).sort()).toEqual(['maze.json']);
});

test('a choice that does not go with the others has a reason', () => {
  const design = { kind: 'maze', fields: { shape: 'hex', seed: '1' } };
  expect(reasonAgainst(design, { fields: { walls: 'block' } })).toContain('needs shape "square"');
  expect(reasonAgainst(design, { fields: { bias: '0.5' } })).toContain('growing-tree');
  expect(reasonAgainst(design, { fields: { algorithm: 'growing-tree' } })).toBeUndefined();
});

test.each([
  [{ mask: shapeMask('cat'), builtIn: 'cat' }, '--mask cat', 'mask: shapeMask("cat")'],
  [{ mask: textMask('Zoë'), builtIn: 'text', lettering: 'Zoë' }, '--mask-text "Zoë"', 'mask: textMask("Zoë")'],
  [{ mask: shapeMask('star'), builtIn: 'star', hidden: true }, '--picture star', 'picture: shapeMask("star")'],
  [{ mask: { ...mask, proportional: false } }, '--stretch', 'stretch: true'],
])('the copied command needs no file for mask %#', async (sources, flag, code) => {
  const masked = recipeOf({ kind: 'maze', fields: { seed: '3' }, ...sources });
  const command = commandOf(masked, outputOf('maze', 'json', {}), sources);
  expect(command).toContain(flag);
  expect(codeOf(masked, sources)).toContain(code);
  await runCopied(command);
  expect(String(read('maze.json'))).toBe(toJson(make(masked)));
});

test('the copied command makes the same book, and the same piece of an endless maze', async () => {
  const book = recipeOf({
    kind: 'book',
    fields: { seed: '3', count: '4', trim: '6x9', shape: 'hex,weave', perPage: '2' },
  });
  await runCopied(commandOf(book, { name: 'book.pdf', options: {} }));
  expect(read('book.pdf').equals(await toBook(book.options))).toBe(true);
  const piece = recipeOf({ kind: 'chunk', fields: { seed: '3', x: '-2', size: '5' } });
  await runCopied(commandOf(piece, outputOf('maze', 'json', {})));
  expect(String(read('maze.json'))).toBe(toJson(make(piece)));
});
