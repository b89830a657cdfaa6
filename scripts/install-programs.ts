// Installs the programs that the tests drive: Debian's packages as root with apt, and otherwise Playwright's Chromium.
import { execSync } from 'node:child_process';
import { chromiumPath } from './chromium.ts';
import { canInstall, install, missingPackages } from './debian.ts';

/** The programs that check our files, and the Debian package of each. */
const CONSUMERS = { 'rsvg-convert': 'librsvg2-bin', pdftoppm: 'poppler-utils', tmxrasterizer: 'tiled' };

const packages = [...missingPackages(CONSUMERS), ...(chromiumPath() ? [] : ['chromium'])];
if (canInstall && packages.length > 0) install(['fonts-dejavu-core', ...packages]);
else if (!chromiumPath()) execSync('playwright install chromium', { stdio: 'inherit' });
