import { defineConfig } from 'vite';
import { iconPlugin } from './tools/icon-plugin.ts';
import { puppetPlugin } from './tools/puppet-plugin.ts';

export default defineConfig({
  base: './',
  plugins: [puppetPlugin(), iconPlugin('src')],
  build: {
    outDir: 'dist/site',
    target: 'es2023',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    license: { fileName: 'third-party-licences.md' },
  },
});
