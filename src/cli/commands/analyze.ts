import { wordsOf } from '../../options/as-text.ts';
import { analyze } from '../../solve/analyze.ts';
import type { Flags } from '../flags.ts';
import { readMaze } from '../input.ts';

export async function analyzeFile(file: string, flags: Flags): Promise<void> {
  const { maze } = await readMaze(file, flags);
  const { shape, width, height, storeys, walls } = maze;
  const figures = { shape, width, height, storeys, walls, ...analyze(maze) };
  const lines = Object.entries(figures).map(([name, value]) => `${wordsOf(name).padEnd(17)}${value ?? 'no route'}`);
  process.stdout.write(`${flags.json ? JSON.stringify(figures) : lines.join('\n')}\n`);
}
