import { SUIT_NAMES } from './cards.ts';
import type { Counter, Effect } from './effects.ts';
import { HANDS } from './poker.ts';
import { MOST_DODGE_PERCENT } from './run.ts';
import { STATUSES } from './statuses.ts';
import type { Condition, Rule, TriggerId } from './triggers.ts';

// Tooltips, intents and notices are all worded here, from the same effects that the systems apply.

export function formatNumber(value: number): string {
  return Math.abs(value) < 1e6
    ? value.toLocaleString('en-US')
    : value.toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
}

export function formatFactor(factor: number): string {
  return `×${formatNumber(Math.round(factor * 100) / 100)}`;
}

export function formatPercent(share: number): string {
  return `${formatNumber(Math.round(share * 100))}%`;
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** Whose effect is being described: the reader's own ("gain 2 Block") or an enemy's ("gains 2 Block"). */
export type Voice = 'hero' | 'enemy';

function strikePhrase(effect: Effect, amount: string): string {
  const hits = effect.hits > 1 ? ` × ${effect.hits}` : '';
  return `for ${amount}${hits}${effect.pierces ? ', through Block' : ''}`;
}

function statusPhrase(effect: Effect, amount: string): [string, string] {
  const stacks = `${amount} ${STATUSES[effect.status].name}`;
  if (effect.to === 'self') return ['gain', stacks];
  if (effect.to === 'allies') return ['give', `its side ${stacks}`];
  return ['inflict', effect.to === 'foes' ? `${stacks} on every enemy` : stacks];
}

function verbAndObject(effect: Effect, value: number): [string, string] {
  const amount = formatNumber(value);
  const toSide = effect.to === 'allies';
  switch (effect.kind) {
    case 'addDamage':
      return ['add', `${amount} damage`];
    case 'addBlock':
      return ['add', `${amount} Block`];
    case 'multiply':
      return ['deal', `${formatFactor(value)} damage`];
    case 'raiseHand':
      return ['raise', `it ${plural(value, 'row')} up the hand table`];
    case 'allowFiveOfAKind':
      return ['count', 'five cards of one rank as Five of a Kind'];
    case 'dodge':
      return ['gain', `a ${amount}% chance to dodge each hit (${MOST_DODGE_PERCENT}% at most)`];
    case 'strike':
      return ['hit', strikePhrase(effect, amount)];
    case 'damage':
      return ['deal', `${amount} damage`];
    case 'loseHp':
      return ['lose', `${amount} HP`];
    case 'heal':
      return ['heal', toSide ? `its side for ${amount} HP each` : `${amount} HP`];
    case 'block':
      return toSide ? ['give', `its side ${amount} Block each`] : ['gain', `${amount} Block`];
    case 'status':
      return statusPhrase(effect, amount);
    case 'cleanse':
      return ['shed', 'every debuff'];
    case 'maxHp':
      return ['gain', `${amount} max HP`];
    case 'ginto':
      return ['gain', `${amount} Ginto`];
    case 'steal':
      return ['steal', `up to ${amount} Ginto`];
    case 'discards':
      return ['gain', plural(value, 'discard')];
    case 'charges':
      return ['gain', plural(value, 'Special charge')];
    case 'summon':
      return ['summon', `one ${effect.creature?.name}`];
    case 'dismiss':
      return ['take', 'its minions with it'];
  }
}

function counterPhrase(counter: Counter): string {
  switch (counter.of) {
    case 'cardsPlayed':
      return 'card played';
    case 'cardsHeld':
      return 'card still in hand';
    case 'largestSuit':
      return 'card of that suit';
    case 'suitPlayed':
      return `${SUIT_NAMES[counter.suit]} card played`;
  }
}

/** Gives an effect's amount as it is right now, with the level's scaling. */
export type Measure = (effect: Effect) => number;

export function describeEffect(effect: Effect, measure: Measure, voice: Voice): string {
  const [verb, object] = verbAndObject(effect, measure(effect));
  const counted = effect.per ? ` for each ${counterPhrase(effect.per)}` : '';
  const rider = effect.rider ? ` and ${describeEffect(effect.rider, measure, voice)}` : '';
  const eachHit = rider && effect.hits > 1 ? ' with each hit' : '';
  return `${verb}${voice === 'enemy' ? 's' : ''} ${object}${counted}${rider}${eachHit}`;
}

export function describeEffects(effects: readonly Effect[], measure: Measure, voice: Voice): string {
  return sentence(effects.map((effect) => describeEffect(effect, measure, voice)).join(', and '));
}

const TRIGGER_PHRASES: Record<TriggerId, string> = {
  acquire: 'when you take this',
  combatStart: 'at the start of a fight',
  turnStart: 'at the start of your turn',
  readHand: 'when you play a hand',
  attack: 'when you Attack',
  defend: 'when you Defend',
  special: 'when you use a Special',
  afterHand: 'after you play a hand',
  hit: 'after your Attack lands',
  turnEnd: 'at the end of your turn',
  enemyAttack: 'when an enemy attacks',
  transform: 'at half health',
  death: 'when it dies',
};

function conditionPhrase(condition: Condition): string {
  switch (condition.kind) {
    case 'noBlock':
      return ', if you have no Block';
    case 'hasBlock':
      return ', if you have Block';
    case 'flush':
      return ' that is a Flush or five of one suit';
    case 'handAtLeast':
      return ` that is a ${HANDS[condition.value].name} or better`;
    case 'fiveCards':
      return ' of five cards';
    case 'repeatedHand':
      return ' of the same type as your last';
    case 'targetHasDebuff':
      return ' an enemy that has a debuff';
    case 'firstAttack':
      return ' for the first time in a fight';
  }
}

export function describeRule({ on, when, effect }: Rule, measure: Measure, voice: Voice): string {
  const subject = voice === 'enemy' ? 'it ' : '';
  const condition = when ? conditionPhrase(when) : '';
  return sentence(`${TRIGGER_PHRASES[on]}${condition}, ${subject}${describeEffect(effect, measure, voice)}`);
}

/** A few words for what really happened, such as "+1 Strength". */
export function describeResult(kind: string, amount: number, status: number): string {
  const signed = `+${formatNumber(amount)}`;
  switch (kind) {
    case 'addDamage':
      return `${signed} damage`;
    case 'addBlock':
    case 'block':
      return `${signed} Block`;
    case 'multiply':
      return `${formatFactor(amount)} damage`;
    case 'status':
      return `${signed} ${STATUSES[status].name}`;
    case 'heal':
      return `${signed} HP`;
    case 'maxHp':
      return `${signed} max HP`;
    case 'ginto':
      return `${signed} Ginto`;
    case 'steal':
      return `−${formatNumber(amount)} Ginto`;
    case 'discards':
      return `+${plural(amount, 'discard')}`;
    case 'charges':
      return `+${plural(amount, 'charge')}`;
    case 'cleanse':
      return 'Cleansed';
    default:
      return `−${formatNumber(amount)} HP`;
  }
}
