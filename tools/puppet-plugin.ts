import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { iconPath } from './game-icons.ts';

const QUERY = '?puppet';

/** A puppet's SVG as the stage wants it: every `data-icon` replaced by its path, and no comments or indentation. */
export function compilePuppet(source: string): string {
  return source
    .replace(/<!--.*?-->/gs, '')
    .replace(/data-icon="([^"]*)"/g, (_, name: string) => `d="${iconPath(name)}"`)
    .replace(/\s+/g, ' ')
    .replaceAll('> <', '><')
    .trim();
}

/** Turns `name.svg?puppet` into a module, so that only the icons in use are shipped, each with its own puppet. */
export function puppetPlugin(): Plugin {
  return {
    name: 'agimat:puppets',
    enforce: 'pre',
    load(id: string): string | null {
      if (!id.endsWith(QUERY)) return null;
      const file = id.slice(0, -QUERY.length);
      this.addWatchFile(file);
      return `export default ${JSON.stringify(compilePuppet(readFileSync(file, 'utf8')))};`;
    },
  };
}
