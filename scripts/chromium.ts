import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The Chromium that the CHROMIUM setting names, or one on PATH. Without either, Playwright uses its own. */
export function chromiumPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return process.env.CHROMIUM || onPath;
}

/** Playwright's launch options. WebGL2 is drawn in software unless GPU=1, so that no graphics card is needed. */
export const launchOptions = {
  executablePath: chromiumPath(),
  args: [
    ...(process.env.GPU ? [] : ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']),
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
};
