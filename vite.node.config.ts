import { defineConfig, type Plugin } from 'vite';

const ENTRIES: Record<string, Record<string, string>> = {
  cli: { agimat: 'src/cli/agimat.ts', 'sim-worker': 'src/cli/sim/worker.ts' },
  soak: { soak: 'tests/occasional/soak.ts' },
  bench: { bench: 'bench/bench.ts' },
};

/**
 * V8 assumes that a function at the top of an ES module may be reassigned, and checks at every call. Inside the function
 * that wraps a CommonJS module it knows better, which makes the rules 5–15% faster.
 */
const AS_COMMON_JS: Plugin = {
  name: 'as-common-js',
  outputOptions: (options) => ({ ...options, format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name].js' }),
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/** Bundles the command or the benchmarks, as `--mode` says, so that plain Node runs them at full speed. */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  logLevel: 'warn',
  plugins: [AS_COMMON_JS],
  // `open` runs a script that sits beside it, so it stays a real dependency.
  ssr: { noExternal: true, external: ['open', 'phe', '@playwright/test'] },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    outDir: `dist/${mode}`,
    target: 'node26',
    license: { fileName: 'third-party-licences.md' },
    rolldownOptions: { input: ENTRIES[mode], output: { topLevelVar: false } },
  },
}));
