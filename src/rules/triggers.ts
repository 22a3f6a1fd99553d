import { codesOf } from './catalog.ts';
import type { Effect } from './effects.ts';
import { Hand, type HandId } from './poker.ts';

export const TRIGGER_IDS = [
  'acquire',
  'combatStart',
  'turnStart',
  'readHand',
  'attack',
  'defend',
  'special',
  'afterHand',
  'hit',
  'turnEnd',
  'enemyAttack',
  'transform',
  'death',
] as const;
export type TriggerId = (typeof TRIGGER_IDS)[number];
export const Trigger = codesOf(TRIGGER_IDS);

export interface Condition {
  readonly kind:
    | 'noBlock'
    | 'hasBlock'
    | 'flush'
    | 'handAtLeast'
    | 'fiveCards'
    | 'repeatedHand'
    | 'targetHasDebuff'
    | 'firstAttack';
  readonly value: number;
}

export const noBlock: Condition = { kind: 'noBlock', value: 0 };
export const hasBlock: Condition = { kind: 'hasBlock', value: 0 };
export const isFlush: Condition = { kind: 'flush', value: 0 };
export const fiveCards: Condition = { kind: 'fiveCards', value: 0 };
export const repeatedHand: Condition = { kind: 'repeatedHand', value: 0 };
export const targetHasDebuff: Condition = { kind: 'targetHasDebuff', value: 0 };
export const firstAttack: Condition = { kind: 'firstAttack', value: 0 };
export const handAtLeast = (hand: HandId): Condition => ({ kind: 'handAtLeast', value: Hand[hand] });

export interface Rule {
  readonly on: TriggerId;
  readonly when?: Condition;
  readonly effect: Effect;
}

/** The rules of one relic, creature or enchantment, sorted by trigger so that firing one is a lookup. */
export interface Rulebook {
  readonly rules: readonly Rule[];
  readonly byTrigger: readonly (readonly Rule[])[];
  /** One bit for each trigger that has a rule. */
  readonly listens: number;
}

export function rulebook(written: readonly Rule[]): Rulebook {
  const rules = written.map(({ on, when, effect }) => ({ on, when, effect }));
  return {
    rules,
    byTrigger: TRIGGER_IDS.map((trigger) => rules.filter((rule) => rule.on === trigger)),
    listens: rules.reduce((mask, rule) => mask | (1 << Trigger[rule.on]), 0),
  };
}
