import { FIRST_RELIC, HERO, isRelic } from '../../components/entities.ts';
import type { Play } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { MIGHT, VIGOR } from '../../content/curves.ts';
import { TUNING } from '../../content/tuning.ts';
import { roundDown } from '../../rules/arithmetic.ts';
import { NO_ELEMENT, SUIT_NAMES, WEAK_TO } from '../../rules/cards.ts';
import type { LedgerLine } from '../../rules/game-events.ts';
import { type Action, HANDS } from '../../rules/poker.ts';
import {
  FOCUS_MULTIPLIER,
  FRAIL_MULTIPLIER,
  POINTS_PER_STAT,
  STATUSES,
  Status,
  VULNERABLE_MULTIPLIER,
  WEAK_MULTIPLIER,
} from '../../rules/statuses.ts';
import { Trigger } from '../../rules/triggers.ts';
import { creatureOf, hasStatus, nameOf, stacksOf } from './fighters.ts';

/** By the number of cards in the largest suit. */
const ELEMENTAL_BONUS = Uint8Array.of(0, 1, 3, 6, 10, 15);
const DEFEND_SHARE = 0.8;
const SPECIAL_SHARE = 0.6;
export const WEAKNESS_MULTIPLIER = 1.5;
export const RESISTANCE_MULTIPLIER = 0.75;

const HAND_BONUS = Uint8Array.from(HANDS, (hand) => hand.bonus);
const HAND_MULTIPLIER = Float64Array.from(HANDS, (hand) => hand.multiplier);

/** Gives `play` its action and target, and returns the trigger whose rules modify it. */
export function aimPlay(play: Play, action: Action, target: number): number {
  play.action = action;
  play.target = target;
  play.flatBonus = 0;
  play.multiplier = 1;
  if (action === 'attack') return Trigger.attack;
  return action === 'defend' ? Trigger.defend : Trigger.special;
}

export function masteryMultiplier(level: number): number {
  return 1 + TUNING.masteryPerLevel * level;
}

function elementMultiplier(world: World, element: number, enemy: number): number {
  const own = creatureOf(world, enemy).element;
  if (element === NO_ELEMENT || own === NO_ELEMENT) return 1;
  if (element === own) return RESISTANCE_MULTIPLIER;
  return element === WEAK_TO[own] ? WEAKNESS_MULTIPLIER : 1;
}

/** Collects a breakdown, leaving out whatever changed nothing. */
export class Ledger {
  readonly lines: LedgerLine[] = [];

  add(part: LedgerLine['part'], label: string, value: number, relic?: number): void {
    if (value !== 0) this.lines.push({ part, label, operation: 'add', value, relic });
  }

  multiply(part: LedgerLine['part'], label: string, value: number, relic?: number): void {
    if (value !== 1) this.lines.push({ part, label, operation: 'multiply', value, relic });
  }

  credit(world: World, play: Play, operation: LedgerLine['operation']): void {
    const kinds = operation === 'add' ? ['addDamage', 'addBlock'] : ['multiply', 'compound', 'multiplyBlock'];
    for (const { source, kind, amount } of play.credits ?? []) {
      const slot = isRelic(source) ? source - FIRST_RELIC : undefined;
      if (kinds.includes(kind)) this[operation]('relic', nameOf(world, source), amount, slot);
    }
  }
}

/** Steps one and two: the cards, the hand and the action, then the relics' flat bonuses. */
function innerTotal(world: World, play: Play, ledger: Ledger | null): number {
  const { action, hand } = play;
  ledger?.add('base', 'Cards', play.points);
  ledger?.add('handBonus', 'Hand bonus', HAND_BONUS[hand]);

  let extra = ELEMENTAL_BONUS[play.largestSuit];
  if (action === 'special') {
    ledger?.add('elemental', 'Elemental bonus', extra);
  } else {
    const stat = action === 'attack' ? Status.strength : Status.dexterity;
    const stacks = stacksOf(world, HERO, stat);
    extra = POINTS_PER_STAT * stacks;
    ledger?.add('status', `${STATUSES[stat].name} ${stacks}`, extra);
  }

  let total = roundDown((play.points + HAND_BONUS[hand] + extra) * HAND_MULTIPLIER[hand]);
  ledger?.multiply('multiplier', 'Hand', HAND_MULTIPLIER[hand]);
  if (action !== 'attack') {
    const share = action === 'defend' ? DEFEND_SHARE : SPECIAL_SHARE;
    total = roundDown(total * share);
    ledger?.multiply('multiplier', action === 'defend' ? 'Defend' : 'Special', share);
  }
  ledger?.credit(world, play, 'add');
  return total + play.flatBonus;
}

function blockMultiplier(world: World, ledger: Ledger | null): number {
  const frail = hasStatus(world, HERO, Status.frail) ? FRAIL_MULTIPLIER : 1;
  const vigor = VIGOR[world.Progress.level[HERO]];
  ledger?.multiply('status', 'Frail', frail);
  ledger?.multiply('multiplier', 'Vigor', vigor);
  return frail * vigor;
}

function damageMultiplier(world: World, play: Play, enemy: number, ledger: Ledger | null): number {
  const mastery = masteryMultiplier(world.Mastery.level[play.hand]);
  const weak = hasStatus(world, HERO, Status.weak) ? WEAK_MULTIPLIER : 1;
  const focus = hasStatus(world, HERO, Status.focus) ? FOCUS_MULTIPLIER : 1;
  const vulnerable = hasStatus(world, enemy, Status.vulnerable) ? VULNERABLE_MULTIPLIER : 1;
  const element = elementMultiplier(world, play.element, enemy);
  const might = MIGHT[world.Progress.level[HERO]];
  if (ledger !== null) {
    ledger.multiply('multiplier', `Mastery ${world.Mastery.level[play.hand]}`, mastery);
    ledger.multiply('status', 'Focus', focus);
    ledger.multiply('status', 'Weak', weak);
    ledger.multiply('status', 'Vulnerable', vulnerable);
    ledger.multiply('elemental', `${element > 1 ? 'Weak to' : 'Resists'} ${SUIT_NAMES[play.element]}`, element);
    ledger.multiply('multiplier', 'Might', might);
  }
  return mastery * focus * weak * vulnerable * element * might;
}

/** The Block that `play` gives, or the damage that it deals to `enemy`. The fight, previews and bots all use this. */
export function totalOf(world: World, play: Play, enemy: number, ledger: Ledger | null): number {
  const inner = innerTotal(world, play, ledger);
  ledger?.credit(world, play, 'multiply');
  const outer =
    play.action === 'defend' ? blockMultiplier(world, ledger) : damageMultiplier(world, play, enemy, ledger);
  return roundDown(inner * play.multiplier * outer);
}
