import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

interface IconSet {
  icons: Record<string, { body: string } | undefined>;
}

const iconSet: IconSet = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json'), 'utf8'),
);

/** The path data of one game-icons.net silhouette, on a 512 × 512 grid. */
export function iconPath(name: string): string {
  const icon = iconSet.icons[name];
  if (!icon) throw new Error(`There is no game icon named "${name}".`);
  return Array.from(icon.body.matchAll(/ d="([^"]+)"/g), ([, path]) => path).join(' ');
}
