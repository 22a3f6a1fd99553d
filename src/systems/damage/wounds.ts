import { BOSS, HERO, NOBODY } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { VIGOR } from '../../content/curves.ts';
import { clamp, roundNearest } from '../../rules/arithmetic.ts';
import type { Effect } from '../../rules/effects.ts';
import { randomBelow, Stream } from '../../rules/random.ts';
import { BASE_MAX_HP, MOST_DODGE_PERCENT } from '../../rules/run.ts';
import { STATUSES, Status, UNDYING_SHARE } from '../../rules/statuses.ts';
import { Trigger } from '../../rules/triggers.ts';
import { queueEffect } from '../shared/effects.ts';
import { hasStatus, livingFrom, nameOf, placeOf, who } from '../shared/fighters.ts';
import { loseStack } from '../shared/stacks.ts';
import { raise } from '../shared/steps.ts';
import { postNotice } from './notices.ts';

/** An entity, or the name of a status. */
export type Cause = number | string;

function causeName(world: World, cause: Cause): string {
  return typeof cause === 'string' ? cause : nameOf(world, cause);
}

export function kill(world: World, fighter: number): void {
  world.Health.current[fighter] = 0;
  world.log?.push({ type: 'death', who: who(world, fighter) });
  if (fighter === HERO) return;
  world.Line.living[HERO] &= ~(1 << placeOf(world, fighter));
  raise(world, Trigger.death, fighter);
}

function dieOrReturn(world: World, fighter: number): void {
  if (!hasStatus(world, fighter, Status.undying)) {
    kill(world, fighter);
    return;
  }
  loseStack(world, fighter, Status.undying);
  world.log?.push({ type: 'revive', who: who(world, fighter) });
  restore(world, fighter, Math.ceil(UNDYING_SHARE * world.Health.max[fighter]), STATUSES[Status.undying].name);
}

function transformIfWounded(world: World): void {
  const { Health, Boss } = world;
  if (Boss.transformed[BOSS] === 1 || 2 * Health.current[BOSS] > Health.max[BOSS]) return;
  Boss.transformed[BOSS] = 1;
  world.log?.push({ type: 'transform', who: who(world, BOSS) });
  raise(world, Trigger.transform, BOSS);
}

/** Block absorbs first, unless the damage pierces. Returns what was left over after a kill. */
export function hurt(world: World, target: number, amount: number, pierces: boolean, cause: Cause): number {
  const { Health, Metrics } = world;
  const blocked = pierces ? 0 : Math.min(Health.block[target], amount);
  const lost = Math.min(Health.current[target], amount - blocked);
  Health.block[target] -= blocked;
  Health.current[target] -= lost;
  if (target === HERO) {
    Metrics.damageReceived[HERO] += lost;
  } else {
    Metrics.damageDealt[HERO] += lost;
    world.Tally.damageDealt[HERO] += lost;
  }
  world.log?.push({
    type: 'damage',
    who: who(world, target),
    source: causeName(world, cause),
    amount: lost,
    blocked,
    hp: Health.current[target],
    block: Health.block[target],
  });
  if (Health.current[target] === 0) dieOrReturn(world, target);
  else if (target === BOSS) transformIfWounded(world);
  return amount - blocked - lost;
}

/** Surplus damage carries on, unchanged, to the living enemies behind. */
export function hurtLine(world: World, target: number, amount: number, cause: Cause): void {
  let left = hurt(world, target, amount, false, cause);
  for (let enemy = target; left > 0;) {
    enemy = livingFrom(world, placeOf(world, enemy) + 1);
    if (enemy === NOBODY) return;
    left = hurt(world, enemy, left, false, cause);
  }
}

export function dodgePercent(world: World): number {
  return Math.min(world.pending.dodgePercent, MOST_DODGE_PERCENT);
}

function dodges(world: World): boolean {
  const chance = dodgePercent(world);
  return chance > 0 && !world.isForecast && randomBelow(world.Random.streams, Stream.dodge, 100) < chance;
}

/** One hit of an enemy's strike on the hero. */
export function strikeHero(world: World, enemy: number, amount: number, strike: Effect): void {
  if (dodges(world)) {
    postNotice(world, world.pending.dodgeSource, 'Dodged');
    world.log?.push({ type: 'dodge', who: who(world, HERO) });
    return;
  }
  hurt(world, HERO, amount, strike.pierces, enemy);
  raise(world, Trigger.struck, enemy);
  if (strike.rider !== null) queueEffect(world, strike.rider, enemy, enemy);
}

/** Returns how much was really healed. */
export function restore(world: World, target: number, amount: number, cause: Cause): number {
  const { current, max } = world.Health;
  const healed = Math.min(amount, max[target] - current[target]);
  if (healed === 0) return 0;
  current[target] += healed;
  world.log?.push({
    type: 'heal',
    who: who(world, target),
    source: causeName(world, cause),
    amount: healed,
    hp: current[target],
  });
  return healed;
}

export function addBlock(world: World, target: number, amount: number, cause: Cause): void {
  const { block } = world.Health;
  block[target] += amount;
  world.log?.push({
    type: 'block',
    who: who(world, target),
    source: causeName(world, cause),
    amount,
    block: block[target],
  });
}

function fullHealth(world: World): number {
  return roundNearest((BASE_MAX_HP + world.Inventory.bonusHp[HERO]) * VIGOR[world.Progress.level[HERO]]);
}

/** Brings max HP up to the level's Vigor, and keeps the hero's fraction of it. A new hero starts whole. */
export function rescaleHero(world: World): void {
  const { current, max } = world.Health;
  const fraction = max[HERO] === 0 ? 1 : current[HERO] / max[HERO];
  max[HERO] = fullHealth(world);
  current[HERO] = clamp(roundNearest(fraction * max[HERO]), 1, max[HERO]);
}

/** However many curses she takes, she keeps this much base HP. */
const LEAST_BASE_HP = 30;

/** Changes base HP, and returns what that is worth at this level. */
export function growHero(world: World, baseHp: number): number {
  const { current, max } = world.Health;
  const { bonusHp } = world.Inventory;
  bonusHp[HERO] = Math.max(bonusHp[HERO] + baseHp, LEAST_BASE_HP - BASE_MAX_HP);
  const growth = fullHealth(world) - max[HERO];
  max[HERO] += growth;
  current[HERO] = clamp(current[HERO] + Math.max(0, growth), 1, max[HERO]);
  return growth;
}
