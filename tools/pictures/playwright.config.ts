import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

/** Runs the picture scripts as tests, which gives them the production build, a server and a browser. */
export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../test-results',
  timeout: 600_000,
  workers: 1,
  webServer: { ...base.webServer, cwd: '../..' } as typeof base.webServer,
});
