import {
  countBits,
  type Game,
  HANDS,
  type HandId,
  MOST_CARDS_PLAYED,
  randomBelow,
  SELECTIONS,
  type Sight,
  seedStreams,
} from '../game/index.ts';

/** Every draw of up to three cards from a full deck, and more from a thinner one. */
const MOST_DRAWS_COUNTED = 15_000;
/** Within about one point, nineteen times in twenty. */
const DRAWS_SAMPLED = 10_000;

export interface DiscardOdds {
  /** By hand type: the chance that it is the best hand held afterwards, before any relic raises it. They sum to 1. */
  chances: Record<HandId, number>;
  /** False when the chances come from sampled draws. */
  isExact: boolean;
}

/** The next hand holds all of `certain`, and is filled up at random from `pool`. */
interface Draw {
  readonly certain: readonly number[];
  readonly pool: readonly number[];
}

function combinations(items: number, chosen: number): number {
  return chosen === 0 ? 1 : (items * combinations(items - 1, chosen - 1)) / chosen;
}

function choices(items: readonly number[], count: number): number[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) => choices(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]));
}

/** Equally likely cases. A face-down card that is kept is as unknown as one still to be drawn. */
function possibleDraws(sight: Sight, discarded: number): Draw[] {
  const kept = sight.cardsShown(((1 << sight.handSize) - 1) & ~discarded);
  const unseen = sight.unseenCards;
  const discardedBlind = countBits(discarded & sight.faceDown);
  if (kept.length + unseen.length - discardedBlind >= sight.handSize) return [{ certain: kept, pool: unseen }];

  // A pile too short is drawn whole, and the rest come from the spent cards, this very discard among them.
  const spent = [...sight.spentCards, ...sight.cardsShown(discarded)];
  return choices(unseen, discardedBlind).map((blind) => ({
    certain: [...kept, ...unseen.filter((card) => !blind.includes(card))],
    pool: [...spent, ...blind],
  }));
}

function everyHand(draws: readonly Draw[], size: number): number[][] {
  return draws.flatMap(({ certain, pool }) =>
    choices(pool, size - certain.length).map((drawn) => [...certain, ...drawn]),
  );
}

/** Always with the same dice, so that the figures hold still while the player looks at them. */
function sampledHands(draws: readonly Draw[], size: number): number[][] {
  const dice = new Int32Array(1);
  seedStreams(dice, 'odds');
  return Array.from({ length: DRAWS_SAMPLED }, () => {
    const { certain, pool } = draws[randomBelow(dice, 0, draws.length)];
    const hand = [...certain];
    while (hand.length < size) {
      const card = pool[randomBelow(dice, 0, pool.length)];
      if (!hand.includes(card)) hand.push(card);
    }
    return hand;
  });
}

/** The chance of each hand after discarding `cards` (one bit for each position), from the cards really left. */
export function discardOdds({ sight, appraiser }: Game, cards: number): DiscardOdds {
  const size = sight.handSize;
  const draws = possibleDraws(sight, cards);
  const [{ certain, pool }] = draws;
  const isExact = draws.length * combinations(pool.length, size - certain.length) <= MOST_DRAWS_COUNTED;
  const hands = isExact ? everyHand(draws, size) : sampledHands(draws, size);

  // One more card never makes a hand worse, so only the largest selections need reading.
  const selections = SELECTIONS[size].filter((selection) => countBits(selection) === Math.min(size, MOST_CARDS_PLAYED));
  const counts = HANDS.map(() => 0);
  const held = new Uint16Array(size);
  for (const hand of hands) {
    held.set(hand);
    counts[appraiser.bestHandAmong(held, selections)]++;
  }
  const chances = Object.fromEntries(HANDS.map(({ id }, code) => [id, counts[code] / hands.length]));
  return { chances: chances as Record<HandId, number>, isExact };
}
