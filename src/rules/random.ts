import { codesOf } from './catalog.ts';

/** Each concern draws from its own stream, so a discard never changes the loot or the map. */
export const STREAM_IDS = ['deck', 'enemies', 'dodge', 'loot', 'map', 'meddling'] as const;
export const Stream = codesOf(STREAM_IDS);

const GOLDEN_GAMMA = 0x9e3779b9;
const WORD_RANGE = 0x100000000;

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** Gives each stream in `states` its own start, all derived from the seed's text. */
export function seedStreams(states: Int32Array, text: string): void {
  // An accent can be typed as part of its letter or after it.
  const seed = text.normalize('NFC');
  for (let stream = 0; stream < states.length; stream++) {
    let hash = scramble(stream + 1);
    for (let at = 0; at < seed.length; at++) hash = scramble((hash + GOLDEN_GAMMA) ^ seed.charCodeAt(at));
    states[stream] = hash;
  }
}

/** 32 random bits, by SplitMix32: its whole state is one word, so it lives in the world's buffer. */
export function randomBits(states: Int32Array, stream: number): number {
  const state = (states[stream] + GOLDEN_GAMMA) | 0;
  states[stream] = state;
  return scramble(state);
}

export function randomFraction(states: Int32Array, stream: number): number {
  return (randomBits(states, stream) >>> 0) / WORD_RANGE;
}

export function randomBelow(states: Int32Array, stream: number, bound: number): number {
  return (randomFraction(states, stream) * bound) | 0;
}

export function pick<Item>(states: Int32Array, stream: number, items: readonly Item[]): Item {
  return items[randomBelow(states, stream, items.length)];
}

/** An index into `weights`, chosen in proportion to them. */
export function pickWeighted(states: Int32Array, stream: number, weights: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < weights.length; index++) total += weights[index];
  let roll = randomFraction(states, stream) * total;
  for (let index = 0; index < weights.length - 1; index++) {
    roll -= weights[index];
    if (roll < 0) return index;
  }
  return weights.length - 1;
}

/** A bell curve from 0 to 1: the mean of four dice, which needs no logarithm. */
export function randomBell(states: Int32Array, stream: number): number {
  const bits = randomBits(states, stream);
  return ((bits & 255) + ((bits >>> 8) & 255) + ((bits >>> 16) & 255) + (bits >>> 24)) / 1020;
}
