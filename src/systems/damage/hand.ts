import { HERO } from '../../components/entities.ts';
import type { Credit, Play } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { TUNING } from '../../content/tuning.ts';
import { clamp } from '../../rules/arithmetic.ts';
import { FACE_IDS } from '../../rules/cards.ts';
import { Role } from '../../rules/effects.ts';
import { HAND_IDS, HANDS, Hand, handInWords } from '../../rules/poker.ts';
import { describeResult } from '../../rules/result-phrases.ts';
import { Status } from '../../rules/statuses.ts';
import { foremost, hasStatus, isAlive, livingPlaces } from '../shared/fighters.ts';
import { selectedCards } from '../shared/piles.ts';
import { Ledger, totalOf } from '../shared/scoring.ts';
import { loseStack } from '../shared/stacks.ts';
import { postNotice } from './notices.ts';
import { addBlock, hurt, hurtLine } from './wounds.ts';

/** Null when the credit made no difference to this hand. */
function creditText(play: Play, { effect: { kind, role }, amount }: Credit): string | null {
  if (kind === 'raiseHand') return play.hand > play.natural ? `Raised to ${HANDS[play.hand].name}` : null;
  if (kind === 'allowFiveOfAKind') return play.hand === Hand.five_of_a_kind ? HANDS[play.hand].name : null;
  if (kind === 'bend' || kind === 'wild') return amount > 0 ? `Made ${handInWords(play.natural)}` : null;
  return amount === (role === Role.factor ? 1 : 0) ? null : describeResult(kind, amount, 0);
}

function announce(world: World, play: Play, total: number, ledger: Ledger): void {
  world.log?.push({
    type: 'hand',
    action: play.action,
    hand: HAND_IDS[play.hand],
    cards: selectedCards(play.cards, play.selection).map((card) => FACE_IDS[world.Card.face[card]]),
    element: play.element,
    total,
    ledger: ledger.lines,
  });
  for (const credit of play.credits ?? []) {
    const text = creditText(play, credit);
    if (text !== null) postNotice(world, credit.source, text);
  }
}

/** Fixes the hand's totals before any of its own triggers can change them, and returns the one that it shows. */
export function scoreHand(world: World): number {
  const { play, handDamage } = world.pending;
  const ledger = world.log === null ? null : new Ledger();
  const total = totalOf(world, play, play.target, ledger);
  if (ledger !== null) announce(world, play, total, ledger);
  if (play.action === 'special') {
    const { enemies, length } = world.Line;
    for (let place = 0; place < length[HERO]; place++) {
      handDamage[enemies[place]] = totalOf(world, play, enemies[place], null);
    }
  }
  if (play.action !== 'defend' && hasStatus(world, HERO, Status.focus)) loseStack(world, HERO, Status.focus);
  return total;
}

/** Returns how many were really gained. */
export function addCharges(world: World, amount: number): number {
  const { charges } = world.Inventory;
  const gained = clamp(amount, -charges[HERO], TUNING.mostCharges - charges[HERO]);
  charges[HERO] += gained;
  if (gained !== 0) world.log?.push({ type: 'charge', amount: gained });
  return gained;
}

function earnSparks(world: World, hand: number): void {
  const { sparks, charges } = world.Inventory;
  if (charges[HERO] === TUNING.mostCharges) return;
  sparks[HERO] += TUNING.sparks[hand];
  if (sparks[HERO] < TUNING.sparksPerCharge) return;
  sparks[HERO] -= TUNING.sparksPerCharge;
  addCharges(world, 1);
}

function recordHand(world: World, play: Play, total: number): void {
  const { Fight, Metrics, Tally } = world;
  Fight.lastHand[HERO] = 1 << play.hand;
  if (play.action === 'attack') Fight.attacks[HERO]++;
  // Defends are left out, or stalling behind them would feed whatever grows with this count.
  if (play.action !== 'defend') world.Mastery.played[play.hand]++;
  Metrics.bestHand[HERO] = Math.max(Metrics.bestHand[HERO], play.natural);
  if (play.action !== 'special') earnSparks(world, play.hand);
  if (play.action !== 'defend' && total > Tally.bestHit[HERO]) {
    Tally.bestHit[HERO] = total;
    Tally.bestHitHand[HERO] = play.hand;
  }
}

export function landHand(world: World, total: number): void {
  const { play, handDamage } = world.pending;
  recordHand(world, play, total);
  if (play.action === 'defend') {
    addBlock(world, HERO, total, 'Defend');
  } else if (play.action === 'attack') {
    if (isAlive(world, play.target)) hurtLine(world, play.target, total, HERO);
  } else {
    for (let rest = livingPlaces(world); rest !== 0; rest &= rest - 1) {
      const enemy = foremost(world, rest);
      hurt(world, enemy, handDamage[enemy], false, HERO);
    }
  }
}
