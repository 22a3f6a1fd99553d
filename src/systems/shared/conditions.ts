import { HERO } from '../../components/entities.ts';
import type { Play } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { countBits } from '../../rules/arithmetic.ts';
import { MOST_CARDS_PLAYED, SUIT_IDS } from '../../rules/cards.ts';
import type { Condition } from '../../rules/conditions.ts';
import { ACTIONS, countOfSuit, Hand } from '../../rules/poker.ts';
import { DEBUFFS } from '../../rules/statuses.ts';
import { phaseOf } from './fighters.ts';

const FLUSHES = (1 << Hand.flush) | (1 << Hand.straight_flush) | (1 << Hand.royal_flush);

export function holds(world: World, play: Play, condition: Condition, owner: number): boolean {
  switch (condition.kind) {
    case 'targetHasDebuff':
      return (world.Statuses.active[play.target] & DEBUFFS) !== 0;
    case 'firstAttack':
      return world.Fight.attacks[HERO] === 0;
    case 'handAtLeast':
      return play.hand >= condition.value;
    case 'flush':
      return play.largestSuit === MOST_CARDS_PLAYED || play.hand === Hand.flush || ((FLUSHES >> play.shape) & 1) === 1;
    case 'fiveCards':
      return play.size === MOST_CARDS_PLAYED;
    case 'repeatedHand':
      return world.Fight.lastHand[HERO] === 1 << play.hand;
    case 'handIn':
      return (condition.value & (1 << play.hand)) !== 0;
    case 'element':
      return play.element === condition.value;
    case 'atMostCards':
      return countBits(play.selection) <= condition.value;
    case 'everySuit':
      return SUIT_IDS.every((_, suit) => countOfSuit(play.suitCounts, suit) > 0);
    case 'action':
      return play.action === ACTIONS[condition.value];
    case 'changedHand':
      return (world.Fight.lastHand[HERO] & ~(1 << play.hand)) !== 0;
    case 'everyNthTurn':
      return world.Fight.turn[HERO] % condition.value === 0;
    case 'noDiscards':
      return world.Fight.discards[HERO] === 0;
    case 'isTarget':
      return play.target === owner;
    case 'transformed':
      return phaseOf(world, owner) === 1;
    case 'bargainRefused':
      return world.Offers.count[HERO] > 0;
    case 'noBlock':
      return world.Health.block[HERO] === 0;
    case 'hasBlock':
      return world.Health.block[HERO] > 0;
  }
}
