import { defineConfig } from '@playwright/test';
import { findBrowser } from './tools/find-browser.ts';

// It can be changed, so that two checkouts can test at once.
const port = process.env.AGIMAT_TEST_PORT ?? '4647';

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 720 },
    // The tests of offline play allow it. In the others it would only fetch the whole game once more.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findBrowser() },
  },
  // The tests play the production build, served by the real command.
  webServer: { command: `node dist/cli/agimat.js --no-open --port ${port}`, url: `http://127.0.0.1:${port}/` },
});
