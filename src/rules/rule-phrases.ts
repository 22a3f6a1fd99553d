import { SUIT_NAMES } from './cards.ts';
import type { Condition } from './conditions.ts';
import type { Measure, Voice } from './effect-phrases.ts';
import { effectsPhrase } from './effect-phrases.ts';
import type { Effect } from './effects.ts';
import { listed, sentence } from './phrases.ts';
import { HANDS, handInWords } from './poker.ts';
import type { Rule } from './triggers.ts';

const TRIGGER_PHRASES: Record<Rule['on'], string> = {
  acquire: 'when you take this',
  combatStart: 'at the start of a fight',
  turnStart: 'at the start of your turn',
  readHand: 'when you play a hand',
  attack: 'when you Attack',
  defend: 'when you Defend',
  special: 'when you use a Special',
  damageHand: 'when you Attack or use a Special',
  afterHand: 'after you play a hand',
  hit: 'after your Attack lands',
  turnEnd: 'at the end of your turn',
  enemyAttack: 'when an enemy attacks',
  transform: 'at half health',
  death: 'when it dies',
  discard: 'when you discard',
  struck: 'each time an enemy hits you or your Block',
  victory: 'when you win a fight',
  always: 'while you hold this',
};

const ACTION_PHRASES = ['an Attack', 'a Defend', 'a Special'];
const ORDINALS = ['', '', 'second ', 'third ', 'fourth '];

/** What follows "a hand", or null for a condition that is about something else. */
function handClause({ kind, value }: Condition): string | null {
  switch (kind) {
    case 'flush':
      return 'that is a Flush or five of one suit';
    case 'handAtLeast':
      return `that is ${handInWords(value)} or better`;
    case 'handIn':
      return `that is ${listed(
        HANDS.flatMap((_, hand) => (value & (1 << hand) ? handInWords(hand) : [])),
        'or',
      )}`;
    case 'fiveCards':
      return 'of five cards';
    case 'atMostCards':
      return value === 1 ? 'of one card' : `of ${value} cards or fewer`;
    case 'everySuit':
      return 'that has all four suits';
    case 'element':
      return `whose element is ${SUIT_NAMES[value]}`;
    case 'action':
      return `as ${ACTION_PHRASES[value]}`;
    case 'repeatedHand':
      return 'of the same type as your last';
    case 'changedHand':
      return 'of a different type from your last';
    default:
      return null;
  }
}

const OTHER_CLAUSES: Partial<Record<Condition['kind'], string>> = {
  noBlock: ', if you have no Block',
  hasBlock: ', if you have Block',
  noDiscards: ', if you have no discards left',
  targetHasDebuff: ' an enemy that has a debuff',
  firstAttack: ' for the first time in a fight',
  isTarget: ' on it',
  transformed: ', once it has transformed',
  bargainRefused: ', if you refused its bargains',
};

function causePhrase({ on, when }: Rule, voice: Voice): string {
  const trigger = on === 'death' && voice === 'hero' ? 'when an enemy dies' : TRIGGER_PHRASES[on];
  if (when === undefined) return trigger;
  if (when.kind === 'everyNthTurn') return trigger.replace('your turn', `every ${ORDINALS[when.value]}turn`);
  const clause = handClause(when);
  if (clause === null) return `${trigger}${OTHER_CLAUSES[when.kind]}`;
  return trigger.endsWith('a hand') ? `${trigger} ${clause}` : `${trigger} with a hand ${clause}`;
}

/** One sentence for each cause. */
export function describeRules(rules: readonly Rule[], measure: Measure, voice: Voice): string[] {
  const byCause = new Map<string, Effect[]>();
  for (const rule of rules) {
    const cause = causePhrase(rule, voice);
    byCause.set(cause, [...(byCause.get(cause) ?? []), rule.effect]);
  }
  const subject = voice === 'enemy' ? 'it ' : '';
  return Array.from(byCause, ([cause, effects]) =>
    sentence(`${cause}, ${subject}${effectsPhrase(effects, measure, voice)}`),
  );
}
