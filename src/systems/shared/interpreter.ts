import { FIRST_RELIC, HERO, HERO_AURA } from '../../components/entities.ts';
import type { Play } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { AURAS } from '../../content/auras.ts';
import { ENCHANTMENTS, PLAIN } from '../../content/enchantments.ts';
import { RELICS } from '../../content/relics.ts';
import { lowestBit, power } from '../../rules/arithmetic.ts';
import type { Effect } from '../../rules/effects.ts';
import { Role } from '../../rules/effects.ts';
import { Mark } from '../../rules/marks.ts';
import type { Rule, Rulebook } from '../../rules/triggers.ts';
import { TRIGGER_IDS } from '../../rules/triggers.ts';
import { holds } from './conditions.ts';
import { countOf, timesScored } from './counting.ts';
import { queueEffect } from './effects.ts';
import { bendPlay, markOf, rankPlay, repeatCards } from './reading.ts';

// The one place where a rule is read, whether a relic, a card or a creature holds it.

/** Copies add up: two that double make a triple. */
export function factorOf({ kind, amount }: Effect, count: number, copies: number): number {
  const bonus = (amount - 1) * copies;
  return kind === 'compound' ? power(1 + bonus, count) : Math.max(0, 1 + bonus * count);
}

/** Changes how the hand is read, and returns the amount to credit. */
function reread(world: World, play: Play, effect: Effect, source: number, copies: number): number {
  // Amounts are floats, and one stored in `play` would slow every table lookup that follows.
  const amount = (effect.amount * copies) | 0;
  if (effect.kind === 'raiseHand') play.rowsRaised += amount;
  else if (effect.kind === 'allowFiveOfAKind') play.allowsFiveOfAKind = true;
  else if (effect.kind === 'retrigger') return repeatCards(world, play, effect, source, amount);
  else return bendPlay(world, play, effect, source);
  rankPlay(play);
  return amount;
}

function apply(world: World, play: Play, effect: Effect, owner: number, source: number, copies: number): void {
  const { role } = effect;
  if (role === Role.change) {
    queueEffect(world, effect, owner, source, copies);
    return;
  }
  let amount = effect.amount * copies;
  if (role === Role.bonus) {
    amount *= countOf(world, play, effect.per, source);
    play.flatBonus += amount;
  } else if (role === Role.factor) {
    amount = factorOf(effect, countOf(world, play, effect.per, source), copies);
    play.multiplier *= amount;
  } else if (role === Role.reading) {
    amount = reread(world, play, effect, source, copies);
  } else {
    world.pending.dodgePercent += amount;
    world.pending.dodgeSource = source;
    return;
  }
  play.credits?.push({ source, effect, amount });
}

/** Modifiers change `play` at once. Other effects are queued, so every condition sees the state from before them. */
export function runRules(
  world: World,
  play: Play,
  rules: readonly Rule[],
  owner: number,
  source: number,
  copies: number,
): void {
  for (let index = 0; index < rules.length; index++) {
    const { when, effect } = rules[index];
    if (when === undefined || holds(world, play, when, owner)) apply(world, play, effect, owner, source, copies);
  }
}

/** By trigger, then by kind: the rules to run, one lookup away. */
function rulesByTrigger(kinds: readonly { readonly rulebook: Rulebook }[]): (readonly Rule[])[][] {
  return TRIGGER_IDS.map((_, trigger) => kinds.map(({ rulebook }) => rulebook.byTrigger[trigger]));
}

const RELIC_RULES = rulesByTrigger(RELICS.all);
const AURA_RULES = rulesByTrigger(AURAS.all);

export function runRelic(world: World, play: Play, trigger: number, relic: number, copies: number): void {
  runRules(world, play, RELIC_RULES[trigger][world.Relic.kind[relic]], HERO, relic, copies);
}

function runAura(world: World, play: Play, trigger: number, aura: number): void {
  runRules(world, play, AURA_RULES[trigger][world.Aura.kind[aura]], HERO, aura, 1);
}

function runEnchantments(world: World, play: Play, trigger: number): void {
  for (let rest = play.scoring | play.held; rest !== 0; rest &= rest - 1) {
    const position = lowestBit(rest);
    const card = play.cards[position];
    if (world.Card.enchantment[card] === PLAIN || markOf(world, card) === Mark.silenced) continue;
    const { rulebook, worksWhileHeld } = ENCHANTMENTS.all[world.Card.enchantment[card]];
    if ((rulebook.listens & (1 << trigger)) === 0) continue;
    if (worksWhileHeld !== ((play.held & (1 << position)) !== 0)) continue;
    for (let times = timesScored(play, position); times > 0; times--) {
      runRules(world, play, rulebook.byTrigger[trigger], HERO, card, 1);
    }
  }
}

/** Runs the hero's rules for a trigger: the cards', the relics' and the auras'. */
export function runHeroRules(world: World, play: Play, trigger: number): void {
  if ((world.Listeners.cards[HERO] & (1 << trigger)) !== 0) runEnchantments(world, play, trigger);
  for (let slots = world.Listeners.relics[trigger]; slots !== 0; slots &= slots - 1) {
    const source = FIRST_RELIC + lowestBit(slots);
    if (source < HERO_AURA) runRelic(world, play, trigger, source, world.Relic.copies[source]);
    else runAura(world, play, trigger, source);
  }
}
