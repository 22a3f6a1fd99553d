import { MOST_CARDS_PLAYED, RANK_IDS, Suit } from './cards.ts';
import { bitsOf } from './catalog.ts';
import { ACE_HIGH_STRAIGHT, countOfSuit, Hand, type Reading } from './poker.ts';

/** Ways to loosen what counts as a straight or a flush, one bit each. */
export const Bend = bitsOf(['shortFlush', 'shortStraight', 'gappedStraight', 'pairedSuits']);
export type BendId = keyof typeof Bend;

const ACE = RANK_IDS.length - 1;

function longestRun(ranks: number, allowsGaps: boolean): number {
  // The ace also sits below the two. Each pass keeps only the ranks that extend a run by one more.
  const ladder = (ranks << 1) | (ranks >> ACE);
  let length = 0;
  for (let ends = ladder; ends !== 0; length++) ends = ladder & ((ends << 1) | (allowsGaps ? ends << 2 : 0));
  return length;
}

function largestSuit(suitCounts: number, pairsSuits: boolean): number {
  const apoy = countOfSuit(suitCounts, Suit.apoy);
  const tubig = countOfSuit(suitCounts, Suit.tubig);
  const lupa = countOfSuit(suitCounts, Suit.lupa);
  const hangin = countOfSuit(suitCounts, Suit.hangin);
  return pairsSuits ? Math.max(apoy + hangin, tubig + lupa) : Math.max(apoy, tubig, lupa, hangin);
}

/** The best shape that a hand makes once bent. `suitCounts` leaves out the `wilds`, which join whichever suit is largest. */
export function bentShape({ shape, ranks }: Reading, bends: number, suitCounts: number, wilds: number): number {
  const suited = wilds + largestSuit(suitCounts, (bends & Bend.pairedSuits) !== 0);
  const isFlush = suited >= MOST_CARDS_PLAYED - Math.sign(bends & Bend.shortFlush);
  const run = longestRun(ranks, (bends & Bend.gappedStraight) !== 0);
  const isStraight = run >= MOST_CARDS_PLAYED - Math.sign(bends & Bend.shortStraight);
  if (isStraight && isFlush) return ranks === ACE_HIGH_STRAIGHT ? Hand.royal_flush : Hand.straight_flush;
  if (isFlush) return Math.max(shape, Hand.flush);
  return isStraight ? Math.max(shape, Hand.straight) : shape;
}
