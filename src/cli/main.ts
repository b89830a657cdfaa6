#!/usr/bin/env node
import { run } from './run.ts';

// A program such as `head` closes the pipe once it has read enough, which is not an error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    if (stream === process.stdout) console.error(`mazewright: cannot write the output: ${error.message}`);
    process.exit(2);
  });
}

await run(process.argv.slice(2));
