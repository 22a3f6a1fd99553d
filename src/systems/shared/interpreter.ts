import { FIRST_RELIC, HERO, NOBODY } from '../../components/entities.ts';
import type { Play } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { ENCHANTMENTS, PLAIN } from '../../content/enchantments.ts';
import { RELICS } from '../../content/relics.ts';
import { lowestBit } from '../../rules/arithmetic.ts';
import { MOST_CARDS_PLAYED } from '../../rules/cards.ts';
import type { Effect } from '../../rules/effects.ts';
import { Hand, naturalHand, raiseHand } from '../../rules/poker.ts';
import { DEBUFFS } from '../../rules/statuses.ts';
import type { Condition, Rule } from '../../rules/triggers.ts';
import { countOf, queueEffect } from './effects.ts';

// The one place where a rule is read, whether a relic, a card or a creature holds it.

function holds(world: World, play: Play, condition: Condition): boolean {
  switch (condition.kind) {
    case 'targetHasDebuff':
      return (world.Statuses.active[play.target] & DEBUFFS) !== 0;
    case 'firstAttack':
      return world.Fight.attacks[HERO] === 0;
    case 'handAtLeast':
      return play.hand >= condition.value;
    case 'flush':
      return play.largestSuit === MOST_CARDS_PLAYED || play.hand === Hand.flush;
    case 'fiveCards':
      return play.size === MOST_CARDS_PLAYED;
    case 'repeatedHand':
      return world.Fight.lastHand[HERO] === 1 << play.hand;
    case 'noBlock':
      return world.Health.block[HERO] === 0;
    case 'hasBlock':
      return world.Health.block[HERO] > 0;
  }
}

export function rankPlay(play: Play): void {
  play.natural = naturalHand(play.shape, play.allowsFiveOfAKind);
  play.hand = raiseHand(play.natural, play.rowsRaised, play.allowsFiveOfAKind);
}

function apply(world: World, play: Play, effect: Effect, owner: number, source: number, copies: number): void {
  let amount = effect.amount * copies;
  switch (effect.kind) {
    case 'addDamage':
    case 'addBlock':
      amount *= countOf(world, play, effect.per);
      play.flatBonus += amount;
      break;
    case 'multiply':
      // Copies add up: two that double make a triple.
      amount = 1 + (effect.amount - 1) * copies;
      play.multiplier *= amount;
      break;
    case 'raiseHand':
      play.rowsRaised += amount;
      rankPlay(play);
      break;
    case 'allowFiveOfAKind':
      play.allowsFiveOfAKind = true;
      rankPlay(play);
      break;
    case 'dodge':
      world.pending.dodgePercent += amount;
      world.pending.dodgeSource = source;
      return;
    default:
      queueEffect(world, effect, owner, source, copies);
      return;
  }
  play.credits?.push({ source, kind: effect.kind, amount });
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
    if (when === undefined || holds(world, play, when)) apply(world, play, effect, owner, source, copies);
  }
}

function runRelic(world: World, play: Play, trigger: number, relic: number, copies: number): void {
  runRules(world, play, RELICS.all[world.Relic.kind[relic]].rulebook.byTrigger[trigger], HERO, relic, copies);
}

function runEnchantments(world: World, play: Play, trigger: number): void {
  for (let rest = play.selection; rest !== 0; rest &= rest - 1) {
    const card = play.cards[lowestBit(rest)];
    const enchantment = world.Card.enchantment[card];
    if (enchantment === PLAIN) continue;
    runRules(world, play, ENCHANTMENTS.all[enchantment].rulebook.byTrigger[trigger], HERO, card, 1);
  }
}

/** Runs the hero's rules for a trigger: the played cards' and then the relics', or those of one `subject` relic. */
export function runHeroRules(world: World, play: Play, trigger: number, subject: number = NOBODY): void {
  if (subject >= FIRST_RELIC) {
    runRelic(world, play, trigger, subject, 1);
    return;
  }
  if ((world.Listeners.cards[HERO] & (1 << trigger)) !== 0) runEnchantments(world, play, trigger);
  for (let slots = world.Listeners.relics[trigger]; slots !== 0; slots &= slots - 1) {
    const relic = FIRST_RELIC + lowestBit(slots);
    runRelic(world, play, trigger, relic, world.Relic.copies[relic]);
  }
}
