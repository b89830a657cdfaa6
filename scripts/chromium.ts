import { findProgram } from './programs.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The Chromium that the CHROMIUM setting names, or one on PATH. Without either, Playwright uses its own. */
export function chromiumPath() {
  return process.env.CHROMIUM || NAMES.map(findProgram).find(Boolean);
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
