import * as fc from 'fast-check';
import { RANKS, SUITS } from './specification.ts';

function handFrom(ranks, suits, minLength) {
  const card = fc.tuple(fc.constantFrom(...ranks), fc.constantFrom(...suits)).map((parts) => parts.join(' '));
  return fc.array(card, { minLength, maxLength: 5 });
}

const straight = fc
  .tuple(fc.nat(9), fc.constantFrom(...SUITS), fc.constantFrom(...SUITS))
  .map(([low, suit, odd]) => ['A', ...RANKS].slice(low, low + 5).map((rank, at) => `${rank} ${at ? suit : odd}`));

/** One to five cards, often from so few ranks and suits that duplicates and rare hands are common. */
export const anyHand = fc.oneof(
  handFrom(RANKS, SUITS, 1),
  handFrom(['7', 'K'], ['apoy', 'lupa'], 4),
  handFrom(['A', '2', '3', '4', '5'], ['tubig'], 5),
  straight,
);
