import { countBits, lowestBit } from './arithmetic.ts';
import { HAND_SIZE, MOST_CARDS_PLAYED, NO_ELEMENT, RANK_POINTS, rankOf, SUIT_IDS, suitOf } from './cards.ts';
import { codesOf } from './catalog.ts';

/** Weakest first. */
export const HANDS = [
  { id: 'high_card', name: 'High Card', bonus: 0, multiplier: 1 },
  { id: 'pair', name: 'Pair', bonus: 3, multiplier: 1.2 },
  { id: 'two_pair', name: 'Two Pair', bonus: 6, multiplier: 1.3 },
  { id: 'three_of_a_kind', name: 'Three of a Kind', bonus: 10, multiplier: 1.5 },
  { id: 'straight', name: 'Straight', bonus: 12, multiplier: 1.6 },
  { id: 'flush', name: 'Flush', bonus: 15, multiplier: 1.7 },
  { id: 'full_house', name: 'Full House', bonus: 20, multiplier: 2 },
  { id: 'four_of_a_kind', name: 'Four of a Kind', bonus: 25, multiplier: 2.2 },
  { id: 'straight_flush', name: 'Straight Flush', bonus: 35, multiplier: 2.5 },
  { id: 'five_of_a_kind', name: 'Five of a Kind', bonus: 38, multiplier: 2.6 },
  { id: 'royal_flush', name: 'Royal Flush', bonus: 40, multiplier: 2.8 },
] as const;

export type HandId = (typeof HANDS)[number]['id'];
export const HAND_IDS: readonly HandId[] = HANDS.map((hand) => hand.id);
export const Hand = codesOf(HAND_IDS);

export const ACTIONS = ['attack', 'defend', 'special'] as const;
export type Action = (typeof ACTIONS)[number];

/** What the played cards say by themselves, before any relic. */
export interface Reading {
  size: number;
  points: number;
  /** Five of a rank read as five of a kind here; whether that counts is for the relics to say. */
  shape: number;
  /** One bit for each rank. */
  ranks: number;
  matchingPairs: number;
  /** Three bits for each suit. */
  suitCounts: number;
  largestSuit: number;
  element: number;
}

const SUIT_BITS = 3;
const FIVE_IN_A_ROW = 0b11111;
const ACE_LOW_STRAIGHT = 0b1_0000_0000_1111;
export const ACE_HIGH_STRAIGHT = 0b1_1111_0000_0000;

/** What one card adds to `suitCounts`. */
export function oneOfSuit(suit: number): number {
  return 1 << (suit * SUIT_BITS);
}

export function countOfSuit(suitCounts: number, suit: number): number {
  return (suitCounts >> (suit * SUIT_BITS)) & 7;
}

// Looked up by `suitCounts`: comparing four counts is the least predictable part of reading a hand.
const LARGEST_SUIT = new Uint8Array(1 << (SUIT_BITS * SUIT_IDS.length));
const ELEMENT = new Uint8Array(LARGEST_SUIT.length);
for (let suitCounts = 0; suitCounts < LARGEST_SUIT.length; suitCounts++) {
  for (let suit = 0; suit < SUIT_IDS.length; suit++) {
    const count = countOfSuit(suitCounts, suit);
    if (count < LARGEST_SUIT[suitCounts]) continue;
    ELEMENT[suitCounts] = count === LARGEST_SUIT[suitCounts] ? NO_ELEMENT : suit;
    LARGEST_SUIT[suitCounts] = count;
  }
}

/** By how many pairs of cards share a rank. That number alone tells the matched hands apart. */
const MATCHED_HAND = new Uint8Array(11);
MATCHED_HAND.set([Hand.high_card, Hand.pair, Hand.two_pair, Hand.three_of_a_kind, Hand.full_house]);
MATCHED_HAND[6] = Hand.four_of_a_kind;
MATCHED_HAND[10] = Hand.five_of_a_kind;

function shapeOf(ranks: number, matchingPairs: number, isFlush: boolean): number {
  const isStraight = ranks >> lowestBit(ranks) === FIVE_IN_A_ROW || ranks === ACE_LOW_STRAIGHT;
  if (isStraight && isFlush) return ranks === ACE_HIGH_STRAIGHT ? Hand.royal_flush : Hand.straight_flush;
  if (isStraight) return Hand.straight;
  const matched = MATCHED_HAND[matchingPairs];
  return isFlush ? Math.max(matched, Hand.flush) : matched;
}

/** Reads the `selection` (one bit for each position in `cards`) into `reading`, without allocating. */
export function readCards(reading: Reading, faces: Uint8Array, cards: Uint16Array, selection: number): void {
  let size = 0;
  let points = 0;
  let suitCounts = 0;
  let ranks = 0;
  let matchingPairs = 0;
  // Three bits count each rank, and thirteen ranks need two words.
  let lowRankCounts = 0;
  let highRankCounts = 0;
  for (let rest = selection; rest !== 0; rest &= rest - 1) {
    const face = faces[cards[lowestBit(rest)]];
    const rank = rankOf(face);
    const shift = (rank & 7) * 3;
    const isHigh = rank >> 3;
    matchingPairs += (((lowRankCounts & (isHigh - 1)) | (highRankCounts & -isHigh)) >> shift) & 7;
    lowRankCounts += (1 - isHigh) << shift;
    highRankCounts += isHigh << shift;
    ranks |= 1 << rank;
    suitCounts += oneOfSuit(suitOf(face));
    points += RANK_POINTS[rank];
    size++;
  }
  reading.size = size;
  reading.points = points;
  reading.ranks = ranks;
  reading.matchingPairs = matchingPairs;
  readSuits(reading, suitCounts);
}

/** Finishes a reading whose ranks are known. */
export function readSuits(reading: Reading, suitCounts: number): void {
  reading.suitCounts = suitCounts;
  reading.largestSuit = LARGEST_SUIT[suitCounts];
  reading.element = ELEMENT[suitCounts];
  reading.shape = shapeOf(reading.ranks, reading.matchingPairs, reading.largestSuit === MOST_CARDS_PLAYED);
}

export function naturalHand(shape: number, allowsFiveOfAKind: boolean): number {
  return shape === Hand.five_of_a_kind && !allowsFiveOfAKind ? Hand.four_of_a_kind : shape;
}

export function raiseHand(natural: number, rows: number, allowsFiveOfAKind: boolean): number {
  const raised = natural + rows;
  const skipped = !allowsFiveOfAKind && natural < Hand.five_of_a_kind && raised >= Hand.five_of_a_kind ? 1 : 0;
  return Math.min(raised + skipped, Hand.royal_flush);
}

/** By the number of cards held: every way to choose one to five of them. */
export const SELECTIONS: readonly (readonly number[])[] = Array.from({ length: HAND_SIZE + 1 }, (_, held) =>
  Array.from({ length: (1 << held) - 1 }, (_, index) => index + 1).filter(
    (selection) => countBits(selection) <= MOST_CARDS_PLAYED,
  ),
);

/** As a sentence has it: "a Flush", but "Two Pair". */
export function handInWords(hand: number): string {
  const { name } = HANDS[hand];
  return /^(High|Two|Three|Four|Five) /.test(name) ? name : `a ${name}`;
}
