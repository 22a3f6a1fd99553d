import gameStyles from '../../../ui/styles/base.css?raw';

const DECLARED = new Map(Array.from(gameStyles.matchAll(/--(\w+): (#\w+);/g), ([, name, value]) => [name, value]));

/** The game's colours as CSS, for the page. */
export const PALETTE_CSS = `:root{${Array.from(DECLARED, ([name, value]) => `--${name}:${value}`).join(';')}}`;

/** One of the game's colours by value, since the charts are drawn with no style sheet at hand. */
export function colour(name: string): string {
  const value = DECLARED.get(name);
  if (value === undefined) throw new Error(`base.css has no colour named ${name}.`);
  return value;
}

const SETUP_COLOURS = ['gold', 'guard', 'bad', 'good', 'light', 'brass'].map(colour);

export function setupColour(index: number): string {
  return SETUP_COLOURS[index % SETUP_COLOURS.length];
}

/** By tier, from cool to hot. */
export const TIER_COLOURS = ['guard', 'good', 'gold', 'bad'].map(colour);
