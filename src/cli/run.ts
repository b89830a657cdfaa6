import { CommanderError } from 'commander';
import { unspelled } from '../formats/escapes.ts';
import { MazeError } from '../options/maze-error.ts';
import { createProgram } from './program.ts';
import { endProgress } from './progress.ts';

const BAD_INPUT = 2;

/** Runs one command line and sets the exit status. Any error but a `MazeError` is a bug, and is thrown with its stack. */
export async function run(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args.includes('--escaped') ? args.map(unspelled) : args, { from: 'user' });
  } catch (error) {
    endProgress();
    if (error instanceof MazeError) process.stderr.write(`mazewright: ${error.message}\n`);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
  }
}
