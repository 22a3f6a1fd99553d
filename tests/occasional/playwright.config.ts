import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.ts';

/** These write files or need Firefox, so `npm test` leaves them out. */
export default defineConfig({
  ...usual,
  testDir: '.',
  outputDir: '../../test-results',
  timeout: 600_000,
  workers: 1,
  webServer: { ...usual.webServer, cwd: '../..' },
});
