import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { puppetPlugin } from '../../tools/puppet-plugin.ts';
import site from '../../vite.config.ts';

/** As the site is minified, since that changes what the code allocates, but with names that a profile can show. */
const minify = { compress: true, ...site.build.rolldownOptions?.output.minify, mangle: false };

/** Adds the exports of a module in `src` to the page's global `name`, for a test of that part without the game. */
export async function addModule(page: Page, module: string, name: string): Promise<void> {
  const entry = fileURLToPath(new URL(`../../src/${module}`, import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [puppetPlugin()],
    build: {
      write: false,
      target: 'es2023',
      lib: { entry, name, formats: ['iife'] },
      rolldownOptions: { output: { extend: true, minify } },
    },
  })) as Rolldown.RolldownOutput[];
  await page.addScriptTag({ content: output[0].code });
}
