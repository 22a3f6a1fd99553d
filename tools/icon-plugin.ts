import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';
import { iconPath } from './game-icons.ts';

const MODULE_ID = 'virtual:icons';
const RESOLVED_ID = `\0${MODULE_ID}`;

/** Whole numbers on a 512 grid look the same at icon size, and halve the download. */
function rounded(path: string): string {
  const plugins = [{ name: 'convertPathData', params: { floatPrecision: 0, noSpaceAfterFlags: true } } as const];
  return optimize(`<svg><path d="${path}"/></svg>`, { plugins }).data.split('"')[1];
}

/** Serves `virtual:icons`: the path of every `gi:name` that the source mentions, and of no other. */
export function iconPlugin(sourceFolder: string): Plugin {
  return {
    name: 'agimat:icons',
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : undefined),
    load(id) {
      if (id !== RESOLVED_ID) return undefined;
      const paths: Record<string, string> = {};
      for (const file of globSync(`${sourceFolder}/**/*.{ts,tsx}`).sort()) {
        this.addWatchFile(resolve(file));
        for (const [, icon, name] of readFileSync(file, 'utf8').matchAll(/['"](gi:([a-z0-9-]+))['"]/g))
          paths[icon] ??= rounded(iconPath(name));
      }
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(paths))});`;
    },
  };
}
