import { signal } from '@preact/signals';
import { advice } from '../navigation.ts';

const WORDS = ['apoy', 'tubig', 'lupa', 'hangin', 'buwan', 'araw', 'tala', 'ulan', 'dagat', 'gubat', 'bato', 'ginto'];

/** The seed that the player typed or followed a link with. It serves for one run. */
export const chosenSeed = signal(new URLSearchParams(location.search).get('seed') ?? '');

function randomSeed(): string {
  const [word, number] = crypto.getRandomValues(new Uint32Array(2));
  return `${WORDS[word % WORDS.length]}-${number.toString(36)}`;
}

/** A link can carry a longer seed than a save may hold. */
export function takeSeed(longest: number): string {
  const seed = chosenSeed.value.trim() || randomSeed();
  chosenSeed.value = '';
  if (seed.length > longest) advice.value = `The seed was cut to its first ${longest} characters.`;
  return seed.slice(0, longest);
}
