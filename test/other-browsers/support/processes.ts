import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Starts a program in a group of its own, and gives it with the function that ends that group. */
export function start(program, words, options) {
  const child = spawn(program, words, { detached: true, stdio: 'ignore', ...options });
  const ended = once(child, 'exit');
  const kill = (signal) => child.exitCode === null && child.signalCode === null && process.kill(-child.pid, signal);
  const abandon = () => kill('SIGKILL');
  process.once('exit', abandon);
  return {
    child,
    async stop() {
      kill('SIGTERM');
      const timer = setTimeout(abandon, 5000);
      await ended;
      clearTimeout(timer);
    },
  };
}

/** The first match of a pattern in the lines of a program's output. The rest is thrown away. */
export async function firstMatch(output, pattern) {
  const lines = [];
  for await (const line of createInterface({ input: output })) {
    const match = pattern.exec(line);
    if (match) {
      setImmediate(() => output.resume());
      return match[0];
    }
    lines.push(line);
  }
  throw new Error(`The program ended without printing ${pattern}:\n${lines.join('\n')}`);
}

/** Starts a screen that nobody sees, on a free display number. */
export async function startScreen() {
  const words = ['-displayfd', '3', '-screen', '0', '500x420x24', '-nolisten', 'tcp'];
  const { child, stop } = start('Xvfb', words, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  return { display: `:${await firstMatch(child.stdio[3], /^\d+$/)}`, stop };
}
