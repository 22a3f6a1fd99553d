import { codesOf } from './catalog.ts';

export const SUIT_IDS = ['apoy', 'tubig', 'lupa', 'hangin'] as const;
export type SuitId = (typeof SUIT_IDS)[number];
export const SUIT_NAMES = ['Apoy', 'Tubig', 'Lupa', 'Hangin'] as const;
export const Suit = codesOf(SUIT_IDS);

/** The element of a hand whose largest suits tie, or of a creature that has none. */
export const NO_ELEMENT = SUIT_IDS.length;

/** By element: water quenches fire, earth dams water, wind wears earth, fire feeds on wind. */
export const WEAK_TO: readonly number[] = [Suit.tubig, Suit.lupa, Suit.hangin, Suit.apoy];

export const RANK_IDS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const;
export const RANK_NAMES: readonly string[] = [...RANK_IDS.slice(0, 9), 'Jack', 'Queen', 'King', 'Ace'];
export const RANK_POINTS = Uint8Array.of(2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 6);

/** A face is a rank and a suit in one byte. Two cards may share one. */
export function faceOf(rank: number, suit: number): number {
  return (rank << 2) | suit;
}

export function rankOf(face: number): number {
  return face >> 2;
}

export function suitOf(face: number): number {
  return face & 3;
}

/** By face, as files write them: "K apoy". */
export const FACE_IDS: readonly string[] = RANK_IDS.flatMap((rank) => SUIT_IDS.map((suit) => `${rank} ${suit}`));

/** Stands for the face, rank or suit of a card that lies face down. */
export const UNSEEN = -1;

export function faceName(face: number): string {
  return `${RANK_NAMES[rankOf(face)]} of ${SUIT_NAMES[suitOf(face)]}`;
}

export const HAND_SIZE = 8;
export const MOST_CARDS_PLAYED = 5;
export const SMALLEST_DECK = 20;
export const LARGEST_DECK = 500;
