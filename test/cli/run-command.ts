import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, vi } from 'vitest';
import { run } from '../../src/cli/run.ts';

/** Each test of a file that imports this has an empty folder of its own. */
export let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'mazewright-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

export const MAIN = ['src/cli/main.ts'];
export const read = (name) => readFileSync(join(folder, name));
export const write = (name, data) => writeFileSync(join(folder, name), data);

/** Runs a command line, or a list of its words, in this process. `@name` is a file in the test's folder. */
export async function mazewright(line) {
  const printed = { stdout: '', stderr: '' };
  for (const name of Object.keys(printed)) {
    vi.spyOn(process[name], 'write').mockImplementation((data) => {
      printed[name] += data;
      return true;
    });
  }
  const words = Array.isArray(line) ? line : line.split(' ');
  await run(words.map((word) => word.replace(/^@/, () => `${folder}/`))).finally(() => vi.restoreAllMocks());
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { ...printed, status };
}
