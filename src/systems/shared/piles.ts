import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { lowestBit } from '../../rules/arithmetic.ts';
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
  const { Piles, Random, Fight } = world;
  const { cards, drawCount, hand, handCount } = Piles;
  while (handCount[HERO] < HAND_SIZE) {
    if (drawCount[HERO] === 0) {
      if (Piles.spentCount[HERO] === 0) return;
      reshuffle(world);
    }
    const top = --drawCount[HERO];
    const drawn = Piles.stacked[HERO] === 1 ? top : randomBelow(Random.streams, Stream.deck, top + 1);
    if (Fight.veils[HERO] > 0) {
      Fight.veils[HERO]--;
      Piles.faceDown[HERO] |= 1 << handCount[HERO];
    }
    hand[handCount[HERO]++] = cards[drawn];
    cards[drawn] = cards[top];
  }
}

/** Takes cards out of the hand, and out of the fight unless the caller puts them somewhere. */
export function dropCards({ Piles }: World, selection: number): void {
  const { hand, handCount, faceDown } = Piles;
  let kept = 0;
  let keptFaceDown = 0;
  for (let position = 0; position < handCount[HERO]; position++) {
    if ((selection & (1 << position)) !== 0) continue;
    keptFaceDown |= ((faceDown[HERO] >> position) & 1) << kept;
    hand[kept++] = hand[position];
  }
  handCount[HERO] = kept;
  faceDown[HERO] = keptFaceDown;
}

export function spendCards(world: World, selection: number): void {
  const { cards, hand, spentCount } = world.Piles;
  for (let rest = selection; rest !== 0; rest &= rest - 1) {
    cards[world.Inventory.deckSize[HERO] - ++spentCount[HERO]] = hand[lowestBit(rest)];
  }
  dropCards(world, selection);
}

export function isFaceDown({ Piles }: World, position: number): boolean {
  return (Piles.faceDown[HERO] & (1 << position)) !== 0;
}

export function selectedCards(cards: Uint16Array, selection: number): number[] {
  const selected: number[] = [];
  for (let rest = selection; rest !== 0; rest &= rest - 1) selected.push(cards[lowestBit(rest)]);
  return selected;
}

/** The draw pile and any face-down cards in the hand, in deck order, so that they say nothing of what comes next. */
export function unseenCards({ Piles }: World): number[] {
  const faceDown = selectedCards(Piles.hand, Piles.faceDown[HERO]);
  return [...Piles.cards.subarray(0, Piles.drawCount[HERO]), ...faceDown].sort((one, other) => one - other);
}
