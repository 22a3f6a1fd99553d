import { defineConfig } from 'vite';

const ENTRIES: Record<string, Record<string, string>> = {
  cli: { agimat: 'src/cli/agimat.ts', 'sim-worker': 'src/cli/sim/worker.ts' },
  tables: { tables: 'tools/content-tables.ts' },
  soak: { soak: 'tests/occasional/soak.ts' },
  bench: { bench: 'bench/bench.ts' },
};

/** Bundles the command or the benchmarks, as `--mode` says, so that plain Node runs them at full speed. */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  logLevel: 'warn',
  // `open` runs a script that sits beside it, so it stays a real dependency.
  ssr: { noExternal: true, external: ['open', 'phe', '@playwright/test'] },
  build: {
    ssr: true,
    outDir: `dist/${mode}`,
    target: 'node20',
    license: { fileName: 'third-party-licences.md' },
    rolldownOptions: { input: ENTRIES[mode], output: { chunkFileNames: '[name].js', topLevelVar: false } },
  },
}));
