// Installs the programs that the tests drive: Debian's packages as root with apt, and otherwise Playwright's Chromium.
import { execSync } from 'node:child_process';
import { chromiumPath } from './chromium.ts';
import { findProgram } from './programs.ts';

/** The programs that check our files, and the Debian package of each. */
const CONSUMERS = { 'rsvg-convert': 'librsvg2-bin', pdftoppm: 'poppler-utils', tmxrasterizer: 'tiled' };

const run = (command: string) =>
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });

const packages = Object.entries(CONSUMERS).flatMap(([program, name]) => (findProgram(program) ? [] : name));
if (process.getuid?.() === 0 && findProgram('apt-get')) {
  if (!chromiumPath()) packages.push('chromium');
  if (packages.length > 0) {
    run(`apt-get update -qq && apt-get install -y -qq --no-install-recommends fonts-dejavu-core ${packages.join(' ')}`);
  }
} else if (!chromiumPath()) {
  run('playwright install chromium');
}
