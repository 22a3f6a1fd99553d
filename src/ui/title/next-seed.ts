import { signal } from '@preact/signals';

const WORDS = ['apoy', 'tubig', 'lupa', 'hangin', 'buwan', 'araw', 'tala', 'ulan', 'dagat', 'gubat', 'bato', 'ginto'];

/** The seed that the player typed or followed a link with. It serves for one run. */
export const chosenSeed = signal(new URLSearchParams(location.search).get('seed') ?? '');

function randomSeed(): string {
  const [word, number] = crypto.getRandomValues(new Uint32Array(2));
  return `${WORDS[word % WORDS.length]}-${number.toString(36)}`;
}

export function takeSeed(): string {
  const seed = chosenSeed.value.trim() || randomSeed();
  chosenSeed.value = '';
  return seed;
}
