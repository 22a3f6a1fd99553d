import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };

const icons: Record<string, { body: string } | undefined> = gameIcons.icons;

/** The path data of one game-icons.net silhouette, on a 512 × 512 grid. */
export function iconPath(name: string): string {
  const icon = icons[name];
  if (!icon) throw new Error(`There is no game icon named "${name}".`);
  return Array.from(icon.body.matchAll(/ d="([^"]+)"/g), ([, path]) => path).join(' ');
}
