import { expect, test } from 'vitest';
import { RELICS } from '../../src/content/relics.ts';
import { ruleLines } from '../../src/game/view/rule-lines.ts';
import { describeRules } from '../../src/rules/rule-phrases.ts';

test('wording that is kept from an earlier view follows every change of amount or voice', () => {
  for (const { rulebook } of RELICS.all) {
    for (const [amount, voice] of [
      [3, 'hero'],
      [3, 'hero'],
      [7, 'hero'],
      [7, 'enemy'],
    ] as const) {
      const measure = (): number => amount;
      expect(ruleLines(rulebook.rules, measure, voice)).toEqual(describeRules(rulebook.rules, measure, voice));
    }
  }
});
