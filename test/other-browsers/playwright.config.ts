import { defineConfig } from '@playwright/test';

// Playwright runs these tests, but cannot drive Debian's builds of the browsers. The drivers are in support/.
export default defineConfig({
  outputDir: '../../test-results/other-browsers',
  timeout: 240_000,
  expect: { timeout: 90_000 },
  workers: 2,
  // A browser that fails to start or crashes is started afresh.
  retries: 1,
  forbidOnly: true,
  reporter: 'list',
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
