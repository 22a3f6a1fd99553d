import { codesOf } from './catalog.ts';
import type { Condition } from './conditions.ts';
import type { Effect } from './effects.ts';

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
  'discard',
  'struck',
  'victory',
  'always',
] as const;
export type TriggerId = (typeof TRIGGER_IDS)[number];
export const Trigger = codesOf(TRIGGER_IDS);

export interface Rule {
  /** `damageHand` stands for both `attack` and `special`. */
  readonly on: TriggerId | 'damageHand';
  readonly when?: Condition;
  readonly effect: Effect;
}

/** Several effects with one trigger and one condition. They are worded as one sentence. */
export function together(cause: Omit<Rule, 'effect'>, ...effects: Effect[]): Rule[] {
  return effects.map((effect) => ({ ...cause, effect }));
}

function firesOn({ on }: Rule, trigger: TriggerId): boolean {
  return on === trigger || (on === 'damageHand' && (trigger === 'attack' || trigger === 'special'));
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
  const byTrigger = TRIGGER_IDS.map((trigger) => rules.filter((rule) => firesOn(rule, trigger)));
  return {
    rules,
    byTrigger,
    listens: byTrigger.reduce((mask, fired, trigger) => (fired.length > 0 ? mask | (1 << trigger) : mask), 0),
  };
}

export function hasEffect({ rules }: Rulebook, kind: Effect['kind']): boolean {
  return rules.some((rule) => rule.effect.kind === kind);
}
