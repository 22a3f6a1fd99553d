import { defineConfig } from 'vite';
import { iconPlugin } from './tools/icon-plugin.ts';
import { puppetPlugin } from './tools/puppet-plugin.ts';
import { sitePlugins } from './tools/site-plugins.ts';

export default defineConfig({
  base: './',
  worker: { format: 'es' },
  publicDir: 'assets/public',
  plugins: [puppetPlugin(), iconPlugin('src'), sitePlugins()],
  build: {
    outDir: 'dist/site',
    target: 'es2023',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    license: { fileName: 'third-party-licences.md' },
  },
});
