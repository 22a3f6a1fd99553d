import { HERO } from '../../components/entities.ts';
import type { Play } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { VIGOR } from '../../content/curves.ts';
import { PLAIN } from '../../content/enchantments.ts';
import { countBits, lowestBit, roundNearest } from '../../rules/arithmetic.ts';
import { FACE_IDS, rankOf, suitOf } from '../../rules/cards.ts';
import type { CardGroup, Counter } from '../../rules/counters.ts';
import { DEBUFFS } from '../../rules/statuses.ts';
import { relicSlots } from './belongings.ts';
import { countLivingMinions, foeOfHero, stacksOf } from './fighters.ts';

export function isInGroup({ Card }: World, card: number, { ranks, suits, isEnchanted }: CardGroup): boolean {
  const face = Card.face[card];
  return (
    ((ranks >> rankOf(face)) & (suits >> suitOf(face)) & 1) === 1 && (!isEnchanted || Card.enchantment[card] !== PLAIN)
  );
}

export function timesScored(play: Play, position: number): number {
  return (play.repeated & (1 << position)) === 0 ? 1 : 1 + play.repeats[position];
}

function countGroup(world: World, play: Play, positions: number, group: CardGroup): number {
  let count = 0;
  for (let rest = positions; rest !== 0; rest &= rest - 1) {
    const position = lowestBit(rest);
    if (isInGroup(world, play.cards[position], group)) count += timesScored(play, position);
  }
  return count;
}

/** `source` is the relic whose notches are meant. */
export function countOf(world: World, play: Play, counter: Counter | null, source: number): number {
  return counter === null ? 1 : count(world, play, counter, source);
}

function count(world: World, play: Play, { of, group, status, every }: Counter, source: number): number {
  const { Inventory, Health } = world;
  switch (of) {
    case 'groupPlayed':
      return countGroup(world, play, play.scoring, group);
    case 'notches':
      return world.Relic.notches[source];
    case 'cardsPlayed':
      return play.size;
    case 'cardsHeld':
      return world.Piles.handCount[HERO];
    case 'largestSuit':
      return play.largestSuit;
    case 'groupHeld':
      return countGroup(world, play, play.held, group);
    case 'timesPlayed':
      return world.Mastery.played[play.hand];
    case 'targetStacks':
      return stacksOf(world, foeOfHero(world, play), status);
    case 'targetDebuffs':
      return countBits(world.Statuses.active[foeOfHero(world, play)] & DEBUFFS);
    case 'minions':
      return countLivingMinions(world);
    case 'ginto':
      return Math.floor(Inventory.ginto[HERO] / every);
    case 'block':
      return Math.floor(Health.block[HERO] / roundNearest(every * VIGOR[world.Progress.level[HERO]]));
    case 'discardsLeft':
      return world.Fight.discards[HERO];
    case 'potions':
      return Inventory.potionCount[HERO];
    case 'emptySlots':
      return Math.max(0, relicSlots(world) - Inventory.relicCount[HERO]);
    case 'cardsShed':
      return Math.max(0, FACE_IDS.length - Inventory.deckSize[HERO]);
    case 'enchantments':
      return Inventory.enchantedCards[HERO];
    case 'wounds':
      return Math.floor((100 * (Health.max[HERO] - Health.current[HERO])) / (every * Health.max[HERO]));
  }
}
