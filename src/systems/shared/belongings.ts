import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { ENCHANTMENTS } from '../../content/enchantments.ts';
import { POTIONS } from '../../content/potions.ts';
import { RELICS } from '../../content/relics.ts';
import { lowestBit } from '../../rules/arithmetic.ts';
import { readinessOf } from '../../rules/readiness.ts';
import { FEWEST_RELIC_SLOTS, MOST_RELIC_SLOTS, POTION_SLOTS } from '../../rules/run.ts';
import { Trigger } from '../../rules/triggers.ts';
import { raise } from './steps.ts';

export function relicSlots(world: World): number {
  return Math.min(MOST_RELIC_SLOTS, FEWEST_RELIC_SLOTS + world.Progress.bossesDefeated[HERO]);
}

export function hasRoomForRelic(world: World): boolean {
  return world.Inventory.relicCount[HERO] < relicSlots(world);
}

export function hasRoomForPotion(world: World): boolean {
  return world.Inventory.potionCount[HERO] < POTION_SLOTS;
}

/** Rebuilds which relics listen to which trigger, so that firing one never searches. */
export function indexRelics({ Relic, Listeners, Inventory, relics }: World): void {
  Listeners.relics.fill(0);
  Relic.copies.fill(0);
  for (let slot = 0; slot < Inventory.relicCount[HERO]; slot++) {
    const kind = Relic.kind[relics[slot]];
    let first = 0;
    while (Relic.kind[relics[first]] !== kind) first++;
    Relic.copies[relics[first]]++;
    for (let triggers = RELICS.all[kind].rulebook.listens; triggers !== 0; triggers &= triggers - 1) {
      Listeners.relics[lowestBit(triggers)] |= 1 << first;
    }
  }
}

export function indexCards({ Card, Listeners, Inventory, cards }: World): void {
  let listens = 0;
  for (let index = 0; index < Inventory.deckSize[HERO]; index++) {
    listens |= ENCHANTMENTS.all[Card.enchantment[cards[index]]].rulebook.listens;
  }
  Listeners.cards[HERO] = listens;
}

export function gainRelic(world: World, kind: number, replace?: number): void {
  const relic = world.relics[replace ?? world.Inventory.relicCount[HERO]++];
  world.Relic.kind[relic] = kind;
  world.Progress.relicsThisFloor[HERO]++;
  indexRelics(world);
  world.log?.push({ type: 'gain', name: RELICS.all[kind].name });
  raise(world, Trigger.acquire, relic);
}

export function gainPotion(world: World, kind: number, replace?: number): void {
  const { Inventory } = world;
  Inventory.potions[replace ?? Inventory.potionCount[HERO]++] = kind;
  world.log?.push({ type: 'gain', name: POTIONS.all[kind].name });
}

export function removePotion({ Inventory }: World, slot: number): void {
  Inventory.potions.copyWithin(slot, slot + 1);
  Inventory.potions[--Inventory.potionCount[HERO]] = 0;
}

export function addCard({ Card, Inventory, cards }: World, face: number, enchantment: number): void {
  const card = cards[Inventory.deckSize[HERO]++];
  Card.face[card] = face;
  Card.enchantment[card] = enchantment;
}

/** The last card of the deck takes its place. */
export function removeCard({ Card, Inventory, cards }: World, card: number): void {
  const last = cards[--Inventory.deckSize[HERO]];
  Card.face[card] = Card.face[last];
  Card.enchantment[card] = Card.enchantment[last];
  Card.face[last] = 0;
  Card.enchantment[last] = 0;
}

export function readiness({ Progress, Inventory }: World): number {
  return readinessOf({
    fights: Progress.fightsThisFloor[HERO],
    relicsGained: Progress.relicsThisFloor[HERO],
    potionsHeld: Inventory.potionCount[HERO],
  });
}
