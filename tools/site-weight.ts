import { globSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const SITE = 'dist/site';

/** The most that may be downloaded by each point, in kB. The browser tests hold these, and the benchmark reports them. */
export const DOWNLOAD_BUDGETS = { title: 195, firstFight: 540, wholeGame: 1000 };

export function fileAt(url: string): string {
  return new URL(url).pathname.slice(1) || 'index.html';
}

/** Debug tools included, and the compressed copies left out. */
export function everyFile(): string[] {
  return globSync('**/*.{html,js,css,woff2,svg,png,webmanifest}', { cwd: SITE });
}

function sizeOf(file: string): number {
  const bytes = readFileSync(`${SITE}/${file}`);
  return /\.(woff2|png)$/.test(file) ? bytes.length : gzipSync(bytes).length;
}

/** In kB, as a host that gzips text would send them. */
export function weigh(files: Iterable<string>): number {
  return [...new Set(files)].reduce((sum, file) => sum + sizeOf(file), 0) / 1000;
}
