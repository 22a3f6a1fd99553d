import {
  countBits,
  type Game,
  highestBit,
  lowestBit,
  MOST_CARDS_PLAYED,
  RANK_IDS,
  rankOf,
  type Sight,
  SUIT_IDS,
  suitOf,
  UNSEEN,
} from '../../game/index.ts';

const ACE = RANK_IDS.length - 1;
const FIVE_IN_A_ROW = 0b11111;
/** One bit for each rank of each straight, highest first. The last has the ace low. */
const STRAIGHTS: readonly number[] = [
  ...Array.from({ length: ACE - 3 }, (_, step) => FIVE_IN_A_ROW << (ACE - 4 - step)),
  (1 << ACE) | (FIVE_IN_A_ROW >> 1),
];

/**
 * Cards sorted as a player sorts them, by rank and by suit, to spot the few selections worth scoring among the 218.
 * It only suggests: what a selection is worth is always for the rules to say. Every set here has one bit for each
 * position in the hand.
 */
export class Holding {
  /** Those that can be seen and will count. The rest are duds. */
  all = 0;
  #duds = 0;
  readonly bySuit: Uint16Array = new Uint16Array(SUIT_IDS.length);
  readonly #byRank = new Uint16Array(RANK_IDS.length);
  /** One bit for each rank held, and for each held more than once. */
  #ranks = 0;
  #matchedRanks = 0;

  pickUp(sight: Sight): this {
    for (let rest = this.#ranks; rest !== 0; rest &= rest - 1) this.#byRank[lowestBit(rest)] = 0;
    for (let suit = 0; suit < SUIT_IDS.length; suit++) this.bySuit[suit] = 0;
    this.all = 0;
    this.#duds = 0;
    this.#ranks = 0;
    this.#matchedRanks = 0;
    for (let position = 0, held = sight.handSize; position < held; position++) {
      const face = sight.faceInHand(position);
      if (face === UNSEEN || sight.isFrozen(position)) this.#duds |= 1 << position;
      else this.#add(position, face);
    }
    return this;
  }

  #add(position: number, face: number): void {
    const rank = rankOf(face);
    this.all |= 1 << position;
    this.bySuit[suitOf(face)] |= 1 << position;
    this.#byRank[rank] |= 1 << position;
    this.#matchedRanks |= this.#ranks & (1 << rank);
    this.#ranks |= 1 << rank;
  }

  /** Tops `cards` up to five with face-down and frozen cards, which is a way to be rid of them. */
  withDuds(cards: number): number {
    let chosen = cards;
    for (let rest = this.#duds & ~cards; rest !== 0 && countBits(chosen) < MOST_CARDS_PLAYED; rest &= rest - 1) {
      chosen |= rest & -rest;
    }
    return chosen;
  }

  /** Tops `cards` up to five with the highest of `from`. */
  filled(cards: number, from: number): number {
    let chosen = cards;
    let room = MOST_CARDS_PLAYED - countBits(cards);
    for (let ranks = this.#ranks; ranks !== 0 && room > 0;) {
      const rank = highestBit(ranks);
      ranks ^= 1 << rank;
      for (let rest = this.#byRank[rank] & from & ~cards; rest !== 0 && room > 0; rest &= rest - 1, room--) {
        chosen |= rest & -rest;
      }
    }
    return chosen;
  }

  /** The most cards of one rank, outside `taken`: the highest such, and none if nothing matches. */
  largestSet(taken = 0): number {
    let best = 0;
    for (let rest = this.#matchedRanks; rest !== 0; rest &= rest - 1) {
      const set = this.#byRank[lowestBit(rest)];
      if ((set & taken) === 0 && countBits(set) >= countBits(best)) best = set;
    }
    return best;
  }

  /** The two largest sets, as far as they fit in one hand. */
  matches(): number {
    const first = this.largestSet();
    if (countBits(first) > 3) return this.filled(0, first);
    return this.filled(first, this.largestSet(first));
  }

  longestSuit(): number {
    let best = 0;
    for (const suited of this.bySuit) if (countBits(suited) > countBits(best)) best = suited;
    return best;
  }

  /** The highest straight among `from` that lacks at most `missing` ranks, or no cards. */
  run(from: number, missing: number): number {
    if (countBits(this.#ranks) + missing < MOST_CARDS_PLAYED) return 0;
    let ranks = 0;
    for (let rest = this.#ranks; rest !== 0; rest &= rest - 1) {
      if ((this.#byRank[lowestBit(rest)] & from) !== 0) ranks |= rest & -rest;
    }
    for (const straight of STRAIGHTS) {
      let gaps = straight & ~ranks;
      for (let allowed = 0; allowed < missing; allowed++) gaps &= gaps - 1;
      if (gaps !== 0) continue;
      let cards = 0;
      for (let rest = straight & ranks; rest !== 0; rest &= rest - 1) {
        const options = this.#byRank[lowestBit(rest)] & from;
        cards |= options & -options;
      }
      return cards;
    }
    return 0;
  }

  /** At most four selections, one of which is always the best poker hand held. */
  madeHands(): number[] {
    const hands = [this.withDuds(this.filled(this.matches(), this.all))];
    const straight = this.run(this.all, 0);
    if (straight !== 0) hands.push(straight);
    const suited = this.longestSuit();
    if (countBits(suited) < MOST_CARDS_PLAYED) return hands;
    hands.push(this.filled(0, suited));
    const straightFlush = straight === 0 ? 0 : this.run(suited, 0);
    if (straightFlush !== 0) hands.push(straightFlush);
    return hands;
  }

  /** What might pass for a flush or a straight, once a relic or a wild card has bent the rules. */
  #nearMisses(): number[] {
    const suited = this.filled(0, this.longestSuit());
    const misses = new Set<number>();
    for (const others of this.bySuit) misses.add(this.filled(this.filled(suited, others), this.all));
    let oneOfEachRank = 0;
    for (let rest = this.#ranks; rest !== 0; rest &= rest - 1) {
      const set = this.#byRank[lowestBit(rest)];
      oneOfEachRank |= set & -set;
    }
    misses
      .add(this.filled(0, oneOfEachRank))
      .add(this.filled(this.run(this.all, 1) || this.run(this.all, 2), oneOfEachRank));
    misses.delete(0);
    return [...misses];
  }

  /** Picks up the hand. Returns its made hands, and the humbler ones that mastery or a relic may lift above them. */
  promisingHands({ sight, appraiser }: Game): number[] {
    const hands = this.pickUp(sight).madeHands();
    if (hands.length === 1 && appraiser.bendsHands) hands.push(...this.#nearMisses());
    const set = this.filled(0, this.largestSet());
    if (set === 0) return hands;
    if (set !== hands[0]) hands.push(set);
    if (countBits(set) < 4 && this.largestSet(set) !== 0) {
      let unmatched = this.all;
      for (let rest = this.#matchedRanks; rest !== 0; rest &= rest - 1) unmatched &= ~this.#byRank[lowestBit(rest)];
      hands.push(this.filled(set, unmatched));
    }
    return hands;
  }

  /** What to discard so as to keep `kept`: everything else, but for the highest when that is more than five. */
  allBut(kept: number): number {
    const rest = this.all & ~kept;
    let cards = this.withDuds(0) & ~kept;
    for (let ranks = this.#ranks; ranks !== 0; ranks &= ranks - 1) {
      for (let left = this.#byRank[lowestBit(ranks)] & rest; left !== 0; left &= left - 1) {
        if (countBits(cards) < MOST_CARDS_PLAYED) cards |= left & -left;
      }
    }
    return cards;
  }
}
