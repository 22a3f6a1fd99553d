import { defineConfig } from 'vite';
import { puppetPlugin } from './tools/puppet-plugin.ts';

export default defineConfig({
  base: './',
  plugins: [puppetPlugin()],
  build: { outDir: 'dist/site', target: 'es2023' },
});
