import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { countBits, lowestBit } from '../../rules/arithmetic.ts';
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
function drawCards({ Piles, Random }: World): void {
  const { cards, drawCount, hand, handCount } = Piles;
  const isStacked = Piles.stacked[HERO] === 1;
  let held = handCount[HERO];
  let left = drawCount[HERO];
  while (held < HAND_SIZE && left > 0) {
    const drawn = isStacked ? left - 1 : randomBelow(Random.streams, Stream.deck, left);
    hand[held++] = cards[drawn];
    cards[drawn] = cards[--left];
  }
  handCount[HERO] = held;
  drawCount[HERO] = left;
}

export function refillHand(world: World): void {
  const { Piles, Fight } = world;
  const kept = Piles.handCount[HERO];
  drawCards(world);
  if (Piles.handCount[HERO] < HAND_SIZE && Piles.spentCount[HERO] > 0) {
    reshuffle(world);
    drawCards(world);
  }
  if (Fight.veils[HERO] === 0) return;
  const veiled = Math.min(Fight.veils[HERO], Piles.handCount[HERO] - kept);
  Fight.veils[HERO] -= veiled;
  Piles.faceDown[HERO] |= ((1 << veiled) - 1) << kept;
}

/** Takes cards out of the hand, and out of the fight unless the caller puts them somewhere. */
export function dropCards({ Piles }: World, selection: number): void {
  const { hand, handCount, faceDown } = Piles;
  const wereFaceDown = faceDown[HERO];
  let kept = 0;
  let keptFaceDown = 0;
  for (let rest = ((1 << handCount[HERO]) - 1) & ~selection; rest !== 0; rest &= rest - 1) {
    const position = lowestBit(rest);
    keptFaceDown |= ((wereFaceDown >> position) & 1) << kept;
    hand[kept++] = hand[position];
  }
  handCount[HERO] = kept;
  faceDown[HERO] = keptFaceDown;
}

export function spendCards(world: World, selection: number): void {
  const { cards, hand, spentCount } = world.Piles;
  let top = world.Inventory.deckSize[HERO] - spentCount[HERO];
  for (let rest = selection; rest !== 0; rest &= rest - 1) cards[--top] = hand[lowestBit(rest)];
  spentCount[HERO] += countBits(selection);
  dropCards(world, selection);
}

export function isAnyFaceDown({ Piles }: World, selection: number): boolean {
  return (Piles.faceDown[HERO] & selection) !== 0;
}

export function isFaceDown(world: World, position: number): boolean {
  return isAnyFaceDown(world, 1 << position);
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
