import { RANK_IDS, SUIT_NAMES } from './cards.ts';
import { Status, type StatusId } from './statuses.ts';

/** Some of the cards in a deck, as one bit for each rank and each suit that belongs. */
export interface CardGroup {
  readonly name: string;
  readonly ranks: number;
  readonly suits: number;
  readonly isEnchanted: boolean;
}

const EVERY = -1;

function ofRanks(name: string, ...ranks: (typeof RANK_IDS)[number][]): CardGroup {
  const mask = ranks.reduce((bits, rank) => bits | (1 << RANK_IDS.indexOf(rank)), 0);
  return { name, ranks: mask, suits: EVERY, isEnchanted: false };
}

export const anyCard: CardGroup = { name: 'card', ranks: EVERY, suits: EVERY, isEnchanted: false };
export const enchantedCard: CardGroup = { ...anyCard, name: 'enchanted card', isEnchanted: true };
export const courtCard = ofRanks('Jack, Queen or King', 'J', 'Q', 'K');
export const lowCard = ofRanks('card from 2 to 5', '2', '3', '4', '5');
export const king = ofRanks('King', 'K');
export const ace = ofRanks('Ace', 'A');
const ofSuit = (suit: number): CardGroup => ({ ...anyCard, name: `${SUIT_NAMES[suit]} card`, suits: 1 << suit });

/** These count what the hero has, so they have a value even when no hand is being played. */
export const STANDING_COUNTERS = [
  'notches',
  'ginto',
  'block',
  'discardsLeft',
  'potions',
  'emptySlots',
  'cardsShed',
  'enchantments',
  'wounds',
] as const;

/** The "for each" of an effect. */
export interface Counter {
  readonly of:
    | (typeof STANDING_COUNTERS)[number]
    | 'cardsPlayed'
    | 'cardsHeld'
    | 'largestSuit'
    | 'groupPlayed'
    | 'groupHeld'
    | 'timesPlayed'
    | 'targetStacks'
    | 'targetDebuffs'
    | 'minions';
  readonly group: CardGroup;
  readonly status: number;
  /** How much of the thing makes one count. */
  readonly every: number;
}

function counter(of: Counter['of'], { group = anyCard, status = 0, every = 1 }: Partial<Counter> = {}): Counter {
  return { of, group, status, every };
}

export const cardPlayed = counter('cardsPlayed');
export const cardHeld = counter('cardsHeld');
export const cardOfElement = counter('largestSuit');
/** A card that scores again is counted again. */
export const played = (group: CardGroup): Counter => counter('groupPlayed', { group });
export const held = (group: CardGroup): Counter => counter('groupHeld', { group });
export const cardOfSuit = (suit: number): Counter => played(ofSuit(suit));
export const timePlayed = counter('timesPlayed');
export const stackOnTarget = (status: StatusId): Counter => counter('targetStacks', { status: Status[status] });
export const debuffOnTarget = counter('targetDebuffs');
export const livingMinion = counter('minions');

/** What a growing relic has earned so far. */
export const notch = counter('notches');
export const gintoHeld = (every: number): Counter => counter('ginto', { every });
/** The step grows with Vigor, as Block does. */
export const blockHeld = (every: number): Counter => counter('block', { every });
export const discardLeft = counter('discardsLeft');
export const potionHeld = counter('potions');
export const emptyRelicSlot = counter('emptySlots');
export const cardShed = counter('cardsShed');
export const enchantmentInDeck = counter('enchantments');
export const percentHpMissing = (every: number): Counter => counter('wounds', { every });
