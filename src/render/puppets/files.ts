/** Each file is a chunk of its own, fetched on first use. */
const FILES = import.meta.glob<string>('./*.svg', {
  base: '../../../assets/puppets',
  query: '?puppet',
  import: 'default',
});

export function puppetNames(): string[] {
  return Object.keys(FILES).map((path) => path.slice('./'.length, -'.svg'.length));
}

export async function loadPuppetSvg(name: string): Promise<string> {
  const load = FILES[`./${name}.svg`];
  if (!load) throw new Error(`There is no puppet named "${name}".`);
  return load();
}
