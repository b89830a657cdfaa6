// Plays the built site in Debian's Firefox and WebKitGTK, which it installs where it can. Arguments go to Playwright.
import { spawnSync } from 'node:child_process';
import { canInstall, install, missingPackages } from './debian.ts';

const PACKAGES = { 'firefox-esr': 'firefox-esr', WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' };
/** Both browsers draw WebGL in software with these. */
const GRAPHICS = ['libgl1-mesa-dri', 'libgl1', 'libegl1', 'libgles2', 'fonts-dejavu-core'];

const missing = missingPackages(PACKAGES);
if (missing.length > 0 && !canInstall) {
  console.log(`Firefox and WebKit were not tested: installing ${missing.join(', ')} takes root on Debian.`);
} else {
  if (missing.length > 0) install([...missing, ...GRAPHICS]);
  const words = [
    'playwright',
    'test',
    '--config',
    'test/other-browsers/playwright.config.ts',
    ...process.argv.slice(2),
  ];
  process.exitCode = spawnSync('npx', words, { stdio: 'inherit' }).status ?? 1;
}
