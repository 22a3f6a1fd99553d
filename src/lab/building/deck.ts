import { RANK_IDS, RANK_POINTS, rankOf, type Sight, SUIT_IDS, suitOf } from '../../game/index.ts';
import { favouriteHand, type Plan, planFor } from './plan.ts';

/**
 * A few changed cards move the damage by a few percent, which only hundreds of practice fights could tell from luck.
 * So a deck is judged by its shape: these are the damage gained if all of it joined the main suit or the main rank.
 */
const PULL: Record<Plan, { suit: number; rank: number }> = {
  suits: { suit: 1.1, rank: 0.3 },
  sets: { suit: 0.1, rank: 2.2 },
  runs: { suit: 0.3, rank: 0 },
  open: { suit: 0.7, rank: 1.2 },
};
const SECOND_RANK_SHARE = 0.5;
const PER_POINT = 0.1;
/** An enchantment does more on a card that is played more. */
const ENCHANTED_BONUS = 1.3;
/** Past this share of the deck, a suit or rank turns up in every hand anyway. */
const AMPLE_SHARE = 0.7;

function mostCommon(counts: Uint16Array, besides = -1): number {
  let best = -1;
  for (let index = 0; index < counts.length; index++) {
    if (index !== besides && (best < 0 || counts[index] >= counts[best])) best = index;
  }
  return best;
}

/** By place in the deck: how well each card serves the plan. */
export function cardFits(sight: Sight): number[] {
  const size = sight.deckSize;
  const suits = new Uint16Array(SUIT_IDS.length);
  const ranks = new Uint16Array(RANK_IDS.length);
  for (let index = 0; index < size; index++) {
    suits[suitOf(sight.faceInDeck(index))]++;
    ranks[rankOf(sight.faceInDeck(index))]++;
  }
  const pull = PULL[planFor(favouriteHand(sight))];
  const mainSuit = mostCommon(suits);
  const mainRank = mostCommon(ranks);
  const secondRank = mostCommon(ranks, mainRank);
  const suitPull = pull.suit * Math.min(1, (AMPLE_SHARE * size) / suits[mainSuit]);
  const rankPull = pull.rank * Math.min(1, (AMPLE_SHARE * size) / ranks[mainRank]);

  const fits: number[] = [];
  for (let index = 0; index < size; index++) {
    const face = sight.faceInDeck(index);
    const rank = rankOf(face);
    let fit = PER_POINT * RANK_POINTS[rank] + (suitOf(face) === mainSuit ? suitPull : 0);
    if (rank === mainRank) fit += rankPull;
    if (rank === secondRank) fit += SECOND_RANK_SHARE * rankPull;
    fits.push(sight.isEnchanted(index) ? fit * ENCHANTED_BONUS : fit);
  }
  return fits;
}

/** A difference in this is roughly the share of damage gained. */
export function deckQuality(sight: Sight): number {
  return cardFits(sight).reduce((total, fit) => total + fit) / sight.deckSize;
}
