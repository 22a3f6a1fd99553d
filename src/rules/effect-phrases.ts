import { Bend } from './bent-hands.ts';
import { FACE_IDS } from './cards.ts';
import type { Counter } from './counters.ts';
import type { Effect } from './effects.ts';
import { block } from './effects.ts';
import { Mark } from './marks.ts';
import { formatFactor, formatNumber, listed, plural, sentence } from './phrases.ts';
import { MOST_DODGE_PERCENT } from './run.ts';
import { STATUSES } from './statuses.ts';

// Tooltips and intents are worded here, from the same effects that the systems apply.

/** Whose effect is being described: the reader's own ("gain 2 Block") or an enemy's ("gains 2 Block"). */
export type Voice = 'hero' | 'enemy';

function strikePhrase(effect: Effect, amount: string): string {
  const hits = effect.hits > 1 ? ` × ${effect.hits}` : '';
  return `for ${amount}${hits}${effect.pierces ? ', through Block' : ''}`;
}

function statusPhrase(effect: Effect, amount: string): [string, string] {
  const { name, harmful } = STATUSES[effect.status];
  const stacks = `${amount} ${name}`;
  if (effect.to === 'self') return ['gain', stacks];
  if (effect.to === 'allies') return ['give', `its side ${stacks}`];
  if (!harmful) return ['give', `${effect.to === 'foes' ? 'every enemy' : 'the enemy'} ${stacks}`];
  return ['inflict', effect.to === 'foes' ? `${stacks} on every enemy` : stacks];
}

const BEND_PHRASES: Record<number, string> = {
  [Bend.shortFlush]: 'four cards of one suit as a Flush',
  [Bend.shortStraight]: 'four ranks in a row as a Straight',
  [Bend.gappedStraight]: 'it as a Straight even with gaps of one rank between cards',
  [Bend.pairedSuits]: 'Apoy with Hangin, or Tubig with Lupa, as one suit for a Flush',
};

const MARK_VERBS: Record<number, string> = {
  [Mark.frozen]: 'freeze',
  [Mark.burning]: 'ignite',
  [Mark.hexed]: 'hex',
  [Mark.blessed]: 'bless',
};

function factorPhrase({ kind, per }: Effect, factor: number): string {
  return per !== null && kind !== 'compound' ? `+${formatNumber(100 * (factor - 1))}%` : formatFactor(factor);
}

function cardsPhrase({ cards }: Effect): string {
  return cards === null ? 'this card' : `each ${cards.name}`;
}

function verbAndObject(effect: Effect, value: number): [string, string] {
  const amount = formatNumber(Math.abs(value));
  const gainOrLose = value < 0 ? 'lose' : 'gain';
  const toSide = effect.to === 'allies';
  switch (effect.kind) {
    case 'addDamage':
      return ['add', `${amount} damage`];
    case 'addBlock':
      return ['add', `${amount} Block`];
    case 'multiply':
    case 'compound':
      return ['deal', `${factorPhrase(effect, value)} damage`];
    case 'multiplyBlock':
      return ['gain', `${factorPhrase(effect, value)} Block`];
    case 'bend':
      return ['count', BEND_PHRASES[effect.variant]];
    case 'wild':
      return ['count', `${cardsPhrase(effect)} as any suit for a Flush`];
    case 'retrigger':
      return ['score', `${cardsPhrase(effect)} ${['again', 'twice more'][value - 1] ?? `${amount} more times`}`];
    case 'mirror':
      return ['count', 'it as another copy of your first relic'];
    case 'raiseHand':
      return ['raise', `it ${plural(value, 'row')} up the hand table`];
    case 'allowFiveOfAKind':
      return ['count', 'five cards of one rank as Five of a Kind'];
    case 'dodge':
      return ['gain', `a ${amount}% chance to dodge each hit (${MOST_DODGE_PERCENT}% at most)`];
    case 'strike':
      return ['hit', strikePhrase(effect, amount)];
    case 'damage':
      return ['deal', `${amount} damage${effect.to === 'foes' ? ' to every enemy' : ''}`];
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
      return [gainOrLose, `${amount} max HP`];
    case 'ginto':
      return [gainOrLose, `${amount} Ginto`];
    case 'steal':
      return ['steal', `up to ${amount} Ginto`];
    case 'discards':
      return [gainOrLose, plural(Math.abs(value), 'discard')];
    case 'charges':
      return [gainOrLose, plural(Math.abs(value), 'Special charge')];
    case 'summon':
      return ['summon', `one ${effect.creature?.name}`];
    case 'dismiss':
      return ['take', 'its minions with it'];
    case 'raiseFallen':
      return ['raise', 'its fallen minions'];
    case 'purge':
      return ['drain', 'all your Strength and Dexterity'];
    case 'mark':
      return [MARK_VERBS[effect.variant], `${plural(value, 'card')} in your hand`];
    case 'veil':
      return ['turn', `the next ${value === 1 ? 'card' : `${amount} cards`} that you draw face down`];
    case 'silence':
      return ['silence', "that hand's element until your next hand is played"];
    case 'swallow':
      return ['swallow', 'your rarest relic until the fight ends'];
    case 'bargain':
      return ['offer', `you ${plural(value, 'bargain')}`];
    case 'grow':
      return ['cut', `${amount} ${value === 1 ? 'notch' : 'notches'} in this`];
    case 'wither':
      return ['lose', 'every notch in this'];
    case 'train':
      return ['start', `every fight from now on with ${amount} more ${STATUSES[effect.status].name}`];
    case 'master':
      return ['gain', `${plural(value, 'level')} of mastery in your most played hand`];
    case 'brew':
      return ['gain', 'a random potion if you have room'];
  }
}

function counterPhrase({ of, group, status, every }: Counter, measure: Measure): string {
  switch (of) {
    case 'cardsPlayed':
      return 'card played';
    case 'cardsHeld':
      return 'card still in hand';
    case 'largestSuit':
      return 'card of that suit';
    case 'groupPlayed':
      return `${group.name} scored`;
    case 'groupHeld':
      return `${group.name} left in your hand`;
    case 'timesPlayed':
      return 'time that you have dealt damage with that hand type this run';
    case 'targetStacks':
      return `${STATUSES[status].name} on the target`;
    case 'targetDebuffs':
      return 'kind of debuff on the target';
    case 'minions':
      return 'living minion';
    case 'notches':
      return 'notch in this';
    case 'ginto':
      return `${every} Ginto that you hold`;
    case 'block':
      return `${formatNumber(measure(block(every, 'vigor')))} Block that you have`.replace(/^1 /, 'point of ');
    case 'discardsLeft':
      return 'discard that you have left';
    case 'potions':
      return 'potion that you hold';
    case 'emptySlots':
      return 'empty relic slot';
    case 'cardsShed':
      return `card that your deck has fewer than ${FACE_IDS.length}`;
    case 'enchantments':
      return 'enchanted card in your deck';
    case 'wounds':
      return `${every}% of your HP that is missing`;
  }
}

/** Gives an effect's amount as it is right now, with the level's scaling. */
export type Measure = (effect: Effect) => number;

function describeEffect(effect: Effect, measure: Measure, voice: Voice): string {
  const [verb, object] = verbAndObject(effect, measure(effect));
  const counted = effect.per ? ` for each ${counterPhrase(effect.per, measure)}` : '';
  const rider = effect.rider ? ` and ${describeEffect(effect.rider, measure, voice)}` : '';
  const eachHit = rider && effect.hits > 1 ? ' with each hit' : '';
  const thirdPerson = /[sx]$/.test(verb) ? `${verb}es` : `${verb}s`;
  return `${voice === 'enemy' ? thirdPerson : verb} ${object}${counted}${rider}${eachHit}`;
}

export function effectsPhrase(effects: readonly Effect[], measure: Measure, voice: Voice): string {
  const clauses: string[][] = [];
  let wasPlainGain = false;
  for (const effect of effects) {
    // Gains in a row share their verb, unless a count would seem to apply to them all.
    const [verb, object] = verbAndObject(effect, measure(effect));
    const isPlainGain = verb === 'gain' && effect.per === null;
    if (isPlainGain && wasPlainGain) clauses.at(-1)?.push(object);
    else clauses.push([describeEffect(effect, measure, voice)]);
    wasPlainGain = isPlainGain;
  }
  return clauses.map((clause) => listed(clause, 'and')).join(', and ');
}

export function describeEffects(effects: readonly Effect[], measure: Measure, voice: Voice): string {
  return sentence(effectsPhrase(effects, measure, voice));
}
