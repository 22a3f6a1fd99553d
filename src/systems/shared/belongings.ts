import { FIRST_CARD, FIRST_RELIC, HERO, HERO_AURA } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { AURAS } from '../../content/auras.ts';
import { ENCHANTMENTS, PLAIN } from '../../content/enchantments.ts';
import { POTIONS } from '../../content/potions.ts';
import { RELICS } from '../../content/relics.ts';
import { lowestBit } from '../../rules/arithmetic.ts';
import { HANDS, Hand } from '../../rules/poker.ts';
import { readinessOf } from '../../rules/readiness.ts';
import { FEWEST_RELIC_SLOTS, MOST_RELIC_SLOTS, POTION_SLOTS } from '../../rules/run.ts';
import type { Rulebook } from '../../rules/triggers.ts';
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

function listen({ Listeners }: World, source: number, { listens }: Rulebook): void {
  for (let triggers = listens; triggers !== 0; triggers &= triggers - 1) {
    Listeners.relics[lowestBit(triggers)] |= 1 << (source - FIRST_RELIC);
  }
}

/** The relic that acts for this one: its first copy, or the one that it mirrors. A growing relic keeps its own notches. */
function actorFor({ Relic }: World, relic: number): number {
  const { grows, mirrors } = RELICS.all[Relic.kind[relic]];
  if (mirrors && Relic.swallowed[FIRST_RELIC] === 0) return FIRST_RELIC;
  if (grows) return relic;
  let first = FIRST_RELIC;
  while (Relic.kind[first] !== Relic.kind[relic] || Relic.swallowed[first] === 1) first++;
  return first;
}

/** Rebuilds which relics and auras listen to which trigger, so that firing one never searches. */
export function indexRelics(world: World): void {
  const { Relic, Aura, Listeners, Inventory } = world;
  Listeners.relics.fill(0);
  Relic.copies.fill(0);
  for (let relic = FIRST_RELIC; relic < FIRST_RELIC + Inventory.relicCount[HERO]; relic++) {
    if (Relic.swallowed[relic] === 1) continue;
    const actor = actorFor(world, relic);
    Relic.copies[actor]++;
    listen(world, actor, RELICS.all[Relic.kind[actor]].rulebook);
  }
  for (let aura = HERO_AURA; aura < FIRST_CARD; aura++) listen(world, aura, AURAS.all[Aura.kind[aura]].rulebook);
}

export function setAura(world: World, aura: number, kind: number): void {
  if (world.Aura.kind[aura] === kind) return;
  world.Aura.kind[aura] = kind;
  indexRelics(world);
}

export function indexCards({ Card, Listeners, Inventory, cards }: World): void {
  let listens = 0;
  let enchanted = 0;
  for (let index = 0; index < Inventory.deckSize[HERO]; index++) {
    const enchantment = Card.enchantment[cards[index]];
    if (enchantment === PLAIN) continue;
    listens |= ENCHANTMENTS.all[enchantment].rulebook.listens;
    enchanted++;
  }
  Listeners.cards[HERO] = listens;
  Inventory.enchantedCards[HERO] = enchanted;
}

export function gainRelic(world: World, kind: number, replace?: number): void {
  const relic = world.relics[replace ?? world.Inventory.relicCount[HERO]++];
  world.Relic.kind[relic] = kind;
  world.Relic.notches[relic] = 0;
  world.Progress.relicsThisFloor[HERO]++;
  indexRelics(world);
  world.log?.push({ type: 'gain', name: RELICS.all[kind].name });
  raise(world, Trigger.acquire, relic);
}

export function removeRelic(world: World, slot: number): void {
  const relic = world.relics[slot];
  const last = world.relics[--world.Inventory.relicCount[HERO]];
  for (const column of [world.Relic.kind, world.Relic.notches]) {
    column.copyWithin(relic, relic + 1);
    column[last] = 0;
  }
  indexRelics(world);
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

export function mostPlayedHand({ Mastery }: World): number {
  let favourite: number = Hand.pair;
  for (let hand = 0; hand < Mastery.played.length; hand++) {
    if (Mastery.played[hand] > 0 && Mastery.played[hand] >= Mastery.played[favourite]) favourite = hand;
  }
  return favourite;
}

export function gainMastery(world: World, hand: number, levels: number): void {
  world.Mastery.level[hand] += levels;
  world.log?.push({ type: 'gain', name: `${HANDS[hand].name} Mastery` });
}
