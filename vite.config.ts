import { defineConfig, type Plugin } from 'vite';
import { iconPlugin } from './tools/icon-plugin.ts';
import { LICENCE_FILE } from './tools/licence-plugin.ts';
import { puppetPlugin } from './tools/puppet-plugin.ts';
import { sitePlugins } from './tools/site-plugins.ts';

// Compression would move each function that is called from one place into its caller, as a closure made on every
// call. In three.js that is 2 kB of garbage a frame, to save 7 kB of the whole download.
const rolldownOptions = { output: { minify: { compress: false, mangle: true, codegen: true } } };

/** Vite drops a worker's exports, and the page may have to import the stage's. */
const KEEP_EXPORTS: Plugin = {
  name: 'agimat:keep-exports',
  options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }),
};

export default defineConfig({
  base: './',
  worker: { format: 'es', rolldownOptions, plugins: () => [KEEP_EXPORTS] },
  publicDir: 'assets/public',
  plugins: [puppetPlugin(), iconPlugin('src'), sitePlugins()],
  build: {
    outDir: 'dist/site',
    target: 'es2023',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    rolldownOptions,
    license: { fileName: LICENCE_FILE },
  },
});
