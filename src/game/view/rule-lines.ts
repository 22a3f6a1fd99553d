import type { Measure, Voice } from '../../rules/effect-phrases.ts';
import type { Effect } from '../../rules/effects.ts';
import { describeRules } from '../../rules/rule-phrases.ts';
import type { Rule } from '../../rules/triggers.ts';

interface Wording {
  readonly voice: Voice;
  readonly amounts: readonly (readonly [Effect, number])[];
  readonly lines: string[];
}

const lastWordings = new WeakMap<readonly Rule[], Wording>();

/** Every view words the same rules again. The words change only with the amounts in them, so they are kept until then. */
export function ruleLines(rules: readonly Rule[], measure: Measure, voice: Voice): string[] {
  const last = lastWordings.get(rules);
  if (last?.voice === voice && last.amounts.every(([effect, amount]) => measure(effect) === amount)) return last.lines;
  const amounts: [Effect, number][] = [];
  const noting: Measure = (effect) => {
    const amount = measure(effect);
    amounts.push([effect, amount]);
    return amount;
  };
  const lines = describeRules(rules, noting, voice);
  lastWordings.set(rules, { voice, amounts, lines });
  return lines;
}
