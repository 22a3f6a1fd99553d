import { defineConfig } from 'vite';
import { iconPlugin } from './tools/icon-plugin.ts';
import { LICENCE_FILE } from './tools/licence-plugin.ts';
import { puppetPlugin } from './tools/puppet-plugin.ts';
import { sitePlugins } from './tools/site-plugins.ts';

// Compression would move each function that is called from one place into its caller, as a closure made on every
// call. In three.js that is 2 kB of garbage a frame, to save 7 kB of the whole download.
const rolldownOptions = { output: { minify: { compress: false, mangle: true, codegen: true } } };

export default defineConfig({
  base: './',
  worker: { format: 'es', rolldownOptions },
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
