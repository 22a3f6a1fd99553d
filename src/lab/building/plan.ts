import { HANDS, Hand, type HandId, type Sight } from '../../game/index.ts';

/** What a hand is made of, and so what to keep in a discard and what to fill the deck with. */
export type Plan = 'suits' | 'sets' | 'runs' | 'open';

const PLANS: Partial<Record<HandId, Plan>> = {
  high_card: 'open',
  straight: 'runs',
  flush: 'suits',
  straight_flush: 'suits',
  royal_flush: 'suits',
};

const PLAN_BY_HAND: readonly Plan[] = HANDS.map(({ id }) => PLANS[id] ?? 'sets');

/** The most mastered hand, and the stronger of two. A bot reads its plan from this, so it needs no memory. */
export function favouriteHand(sight: Sight): number {
  let favourite: number = Hand.high_card;
  for (let hand = 1; hand < HANDS.length; hand++) {
    if (sight.mastery(hand) >= Math.max(1, sight.mastery(favourite))) favourite = hand;
  }
  return favourite;
}

export function planFor(hand: number): Plan {
  return PLAN_BY_HAND[hand];
}
