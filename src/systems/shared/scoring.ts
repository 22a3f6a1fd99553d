import { FIRST_RELIC, HERO, isRelic } from '../../components/entities.ts';
import type { Play } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { MIGHT, VIGOR } from '../../content/curves.ts';
import { TUNING } from '../../content/tuning.ts';
import { roundDown } from '../../rules/arithmetic.ts';
import { NO_ELEMENT, SUIT_NAMES, WEAK_TO } from '../../rules/cards.ts';
import { Role } from '../../rules/effects.ts';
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
import { creatureOf, nameOf, stacksOf } from './fighters.ts';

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

export function masteryMultiplier(hand: number, level: number): number {
  return 1 + TUNING.masteryPerLevel[hand] * level;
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
    const role = operation === 'add' ? Role.bonus : Role.factor;
    for (const { source, effect, amount } of play.credits ?? []) {
      const slot = isRelic(source) ? source - FIRST_RELIC : undefined;
      if (effect.role === role) this[operation]('relic', nameOf(world, source), amount, slot);
    }
  }
}

// Each factor is one small function, which the total multiplies and the breakdown lists. Bots score millions of hands,
// and this keeps all wording out of their way.

function statOf({ action }: Play): number {
  return action === 'attack' ? Status.strength : Status.dexterity;
}

function extraPoints(world: World, play: Play): number {
  return play.action === 'special'
    ? ELEMENTAL_BONUS[play.largestSuit]
    : POINTS_PER_STAT * stacksOf(world, HERO, statOf(play));
}

function actionShare({ action }: Play): number {
  if (action === 'attack') return 1;
  return action === 'defend' ? DEFEND_SHARE : SPECIAL_SHARE;
}

/** `active` has one bit for each status that a fighter has. */
function statusFactor(active: number, status: number, factor: number): number {
  return active & (1 << status) ? factor : 1;
}

/** Steps one and two: the cards, the hand and the action, then the relics' flat bonuses. */
function innerTotal(world: World, play: Play): number {
  const total = roundDown(
    (play.points + HAND_BONUS[play.hand] + extraPoints(world, play)) * HAND_MULTIPLIER[play.hand],
  );
  return roundDown(total * actionShare(play)) + play.flatBonus;
}

function statusMultiplier(onHero: number, onEnemy: number): number {
  return (
    statusFactor(onHero, Status.focus, FOCUS_MULTIPLIER) *
    statusFactor(onHero, Status.weak, WEAK_MULTIPLIER) *
    statusFactor(onEnemy, Status.vulnerable, VULNERABLE_MULTIPLIER)
  );
}

/** The Block that `play` gives, or the damage that it deals to `enemy`. The fight, previews and bots all use this. */
export function totalOf(world: World, play: Play, enemy: number, ledger: Ledger | null): number {
  if (ledger !== null) itemise(world, play, enemy, ledger);
  const level = world.Progress.level[HERO];
  const { active } = world.Statuses;
  const total = innerTotal(world, play) * play.multiplier;
  if (play.action === 'defend')
    return roundDown(total * statusFactor(active[HERO], Status.frail, FRAIL_MULTIPLIER) * VIGOR[level]);
  const statuses = statusMultiplier(active[HERO], active[enemy]);
  const mastery = masteryMultiplier(play.hand, world.Mastery.level[play.hand]);
  return roundDown(total * mastery * statuses * elementMultiplier(world, play.element, enemy) * MIGHT[level]);
}

function itemise(world: World, play: Play, enemy: number, ledger: Ledger): void {
  const { action, hand } = play;
  const level = world.Progress.level[HERO];
  const { active } = world.Statuses;
  const stat = statOf(play);
  ledger.add('base', 'Cards', play.points);
  ledger.add('handBonus', 'Hand bonus', HAND_BONUS[hand]);
  if (action === 'special') ledger.add('elemental', 'Elemental bonus', extraPoints(world, play));
  else ledger.add('status', `${STATUSES[stat].name} ${stacksOf(world, HERO, stat)}`, extraPoints(world, play));
  ledger.multiply('multiplier', 'Hand', HAND_MULTIPLIER[hand]);
  ledger.multiply('multiplier', action === 'defend' ? 'Defend' : 'Special', actionShare(play));
  ledger.credit(world, play, 'add');
  ledger.credit(world, play, 'multiply');
  if (action === 'defend') {
    ledger.multiply('status', 'Frail', statusFactor(active[HERO], Status.frail, FRAIL_MULTIPLIER));
    ledger.multiply('multiplier', 'Vigor', VIGOR[level]);
    return;
  }
  const element = elementMultiplier(world, play.element, enemy);
  const mastery = world.Mastery.level[hand];
  ledger.multiply('multiplier', `Mastery ${mastery}`, masteryMultiplier(hand, mastery));
  ledger.multiply('status', 'Focus', statusFactor(active[HERO], Status.focus, FOCUS_MULTIPLIER));
  ledger.multiply('status', 'Weak', statusFactor(active[HERO], Status.weak, WEAK_MULTIPLIER));
  ledger.multiply('status', 'Vulnerable', statusFactor(active[enemy], Status.vulnerable, VULNERABLE_MULTIPLIER));
  ledger.multiply('elemental', `${element > 1 ? 'Weak to' : 'Resists'} ${SUIT_NAMES[play.element]}`, element);
  ledger.multiply('multiplier', 'Might', MIGHT[level]);
}
