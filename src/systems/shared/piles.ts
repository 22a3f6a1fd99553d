import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { HAND_SIZE } from '../../rules/cards.ts';
import { randomBelow, Stream } from '../../rules/random.ts';

/** Puts the whole deck in the draw pile, first card on top. */
export function gatherDeck({ Piles, Inventory, cards }: World): void {
  const size = Inventory.deckSize[HERO];
  for (let index = 0; index < size; index++) Piles.cards[index] = cards[size - 1 - index];
  Piles.drawCount[HERO] = size;
  Piles.spentCount[HERO] = 0;
  Piles.handCount[HERO] = 0;
}

function reshuffle({ Piles, Inventory }: World): void {
  const size = Inventory.deckSize[HERO];
  Piles.cards.copyWithin(0, size - Piles.spentCount[HERO], size);
  Piles.drawCount[HERO] = Piles.spentCount[HERO];
  Piles.spentCount[HERO] = 0;
  Piles.stacked[HERO] = 0;
}

/** Each draw picks at random, which is a shuffle done only as far as it is needed. */
export function refillHand(world: World): void {
  const { Piles, Random } = world;
  const { cards, drawCount, hand, handCount } = Piles;
  while (handCount[HERO] < HAND_SIZE) {
    if (drawCount[HERO] === 0) {
      if (Piles.spentCount[HERO] === 0) return;
      reshuffle(world);
    }
    const top = --drawCount[HERO];
    const drawn = Piles.stacked[HERO] === 1 ? top : randomBelow(Random.streams, Stream.deck, top + 1);
    hand[handCount[HERO]++] = cards[drawn];
    cards[drawn] = cards[top];
  }
}

export function spendCards({ Piles, Inventory }: World, selection: number): void {
  const { cards, hand, handCount, spentCount } = Piles;
  let kept = 0;
  for (let position = 0; position < handCount[HERO]; position++) {
    if ((selection & (1 << position)) === 0) hand[kept++] = hand[position];
    else cards[Inventory.deckSize[HERO] - ++spentCount[HERO]] = hand[position];
  }
  handCount[HERO] = kept;
}

export function selectedCards(cards: Uint16Array, selection: number): number[] {
  return Array.from(cards).filter((_, position) => (selection & (1 << position)) !== 0);
}
