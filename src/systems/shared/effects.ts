import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { BOSS_HEALTH, GRACE, MIGHT, VIGOR } from '../../content/curves.ts';
import { TUNING } from '../../content/tuning.ts';
import { power, roundDown, roundNearest } from '../../rules/arithmetic.ts';
import type { ChangeKind, Effect } from '../../rules/effects.ts';
import {
  FURY_PER_STACK,
  RAGE_PER_STACK,
  STATUSES,
  Status,
  VULNERABLE_MULTIPLIER,
  WEAK_MULTIPLIER,
} from '../../rules/statuses.ts';
import { countOf } from './counting.ts';
import { foeOfHero, foremost, hasStatus, livingPlaces, stacksOf } from './fighters.ts';
import { queueChange } from './steps.ts';

const CHANGES_A_STRIKE = (1 << Status.fury) | (1 << Status.rage) | (1 << Status.weak);

/** What one hit of an enemy's strike deals right now. The intent shows this very number. */
export function strikeDamage(world: World, effect: Effect, enemy: number): number {
  let damage = effect.amount * world.Enemy.damage[enemy];
  if (world.Intent.fromBackRow[enemy] === 1) damage *= TUNING.backRowShare;
  // Nothing that hurts at all is rounded away.
  damage = damage > 0 && damage < 1 ? 1 : roundNearest(damage);
  if ((world.Statuses.active[enemy] & CHANGES_A_STRIKE) !== 0) {
    damage *= 1 + FURY_PER_STACK * stacksOf(world, enemy, Status.fury);
    damage *= power(RAGE_PER_STACK, stacksOf(world, enemy, Status.rage));
    if (hasStatus(world, enemy, Status.weak)) damage *= WEAK_MULTIPLIER;
  }
  if (hasStatus(world, HERO, Status.vulnerable)) damage *= VULNERABLE_MULTIPLIER;
  return roundDown(damage);
}

/** An effect's amount as it is now, for one copy and one count. Tooltips and the systems both ask here. */
export function amountOf(world: World, effect: Effect, owner: number): number {
  const level = world.Progress.level[HERO];
  switch (effect.unit) {
    case 'flat':
      return effect.amount;
    case 'power':
      if (effect.kind === 'strike') return strikeDamage(world, effect, owner);
      return roundNearest(effect.amount * world.Enemy.damage[owner]);
    case 'grace':
      return roundNearest(effect.amount * GRACE[level]);
    case 'health':
      return roundNearest(effect.amount * world.Health.max[owner]);
    case 'vigor':
      return roundNearest(effect.amount * VIGOR[level]);
    case 'bossHealth':
      return roundNearest(effect.amount * BOSS_HEALTH[level]);
  }
}

/** What Burn, Poison or Regeneration does in one turn. It grows with Vigor on the hero, and with Might on enemies. */
export function overTimeAmount(world: World, fighter: number, status: number, stacks: number): number {
  const scale = (fighter === HERO ? VIGOR : MIGHT)[world.Progress.level[HERO]];
  return roundDown(stacks * (STATUSES[status].perStack ?? 0) * scale);
}

/** Leaves an effect for the Damage system. `owner` is whose "self" it means, and `source` gets the credit. */
export function queueEffect(world: World, effect: Effect, owner: number, source: number, copies = 1): void {
  const amount = amountOf(world, effect, owner) * countOf(world, world.pending.play, effect.per, source) * copies;
  if (amount === 0) return;
  const kind = effect.kind as ChangeKind;
  const isForOwnSide = effect.to === 'self' || effect.to === 'allies';
  if (isForOwnSide === (owner === HERO)) {
    for (let hit = 0; hit < effect.hits; hit++) queueChange(world, kind, source, HERO, amount, effect);
  } else if (effect.to === 'self' || effect.to === 'foe') {
    queueChange(world, kind, source, isForOwnSide ? owner : foeOfHero(world, world.pending.play), amount, effect);
  } else {
    for (let rest = livingPlaces(world); rest !== 0; rest &= rest - 1) {
      queueChange(world, kind, source, foremost(world, rest), amount, effect);
    }
  }
}

export function queueEffects(world: World, effects: readonly Effect[], owner: number, source: number): void {
  for (let index = 0; index < effects.length; index++) queueEffect(world, effects[index], owner, source);
}
