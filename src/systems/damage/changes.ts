import { HERO, NOBODY } from '../../components/entities.ts';
import type { Change } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { CREATURES } from '../../content/floors.ts';
import { MOST_SUMMONS } from '../../content/formations.ts';
import { clamp } from '../../rules/arithmetic.ts';
import type { Effect } from '../../rules/effects.ts';
import { describeResult } from '../../rules/result-phrases.ts';
import { MOST_GINTO } from '../../rules/run.ts';
import { DEBUFFS, Status } from '../../rules/statuses.ts';
import { countLivingMinions, creatureOf, isAlive, isLivingMinion, lineOf, nameOf, who } from '../shared/fighters.ts';
import { moveName, shownMove, styleOf } from '../shared/intents.ts';
import { endMeddling } from '../shared/marks.ts';
import { renewEnemy, spawnEnemy, usualStats } from '../shared/spawning.ts';
import { clearStatuses, EVERY_STATUS, loseStack } from '../shared/stacks.ts';
import { addCharges } from './hand.ts';
import { commitLastingGain } from './lasting-gains.ts';
import { commitMeddling } from './meddling.ts';
import { postNotice, wantsNotice } from './notices.ts';
import { revive } from './second-wind.ts';
import { addStatus, fade, upkeep } from './statuses.ts';
import { addBlock, growHero, hurt, hurtLine, kill, rescaleHero, restore, strikeHero } from './wounds.ts';

const MOST_DISCARDS = 99;
const STATS = (1 << Status.strength) | (1 << Status.dexterity);

function summon(world: World, id: string): void {
  if (countLivingMinions(world) >= MOST_SUMMONS) return;
  const creature = CREATURES.all[CREATURES.code(id)];
  const minion = spawnEnemy(world, creature, usualStats(world.Progress.level[HERO], creature), 'front');
  if (minion !== NOBODY) world.log?.push({ type: 'summon', who: who(world, minion) });
}

/** The fallen come back in their places, as new creatures with nothing left of what killed them. */
function raiseMinions(world: World): void {
  for (const enemy of lineOf(world)) {
    const isFallenMinion = !isAlive(world, enemy) && creatureOf(world, enemy).rank === 'minion';
    if (!isFallenMinion || countLivingMinions(world) >= MOST_SUMMONS) continue;
    renewEnemy(world, enemy);
    world.log?.push({ type: 'summon', who: who(world, enemy) });
  }
}

function changeDiscards({ Fight }: World, amount: number): number {
  const before = Fight.discards[HERO];
  Fight.discards[HERO] = clamp(before + amount, 0, MOST_DISCARDS);
  return Fight.discards[HERO] - before;
}

/** Returns how much really changed hands. */
function changeGinto(world: World, amount: number, source: number): number {
  const { ginto } = world.Inventory;
  const change = clamp(amount, -ginto[HERO], Math.max(0, MOST_GINTO - ginto[HERO]));
  if (change === 0) return 0;
  ginto[HERO] += change;
  world.log?.push({ type: 'ginto', source: nameOf(world, source), amount: change });
  return change;
}

/** Returns how much really happened, which is what a notice shows. */
function commitEffect(world: World, change: Change, effect: Effect): number {
  const { kind, source, target, amount } = change;
  switch (kind) {
    case 'strike':
      strikeHero(world, source, amount, effect);
      return amount;
    case 'block':
      addBlock(world, target, amount, source);
      return amount;
    case 'status':
      addStatus(world, target, effect.status, amount, source);
      return amount;
    case 'heal':
      return restore(world, target, amount, source);
    case 'ginto':
      return changeGinto(world, amount, source);
    case 'steal':
      return changeGinto(world, -amount, source);
    case 'damage':
      if (target === HERO || effect.to === 'foes') hurt(world, target, amount, false, source);
      else hurtLine(world, target, amount, source);
      return amount;
    case 'loseHp': {
      const paid = Math.min(amount, world.Health.current[target] - 1);
      hurt(world, target, paid, true, source);
      return paid;
    }
    case 'cleanse': {
      const shed = world.Statuses.active[target] & DEBUFFS;
      clearStatuses(world, target, shed);
      return shed;
    }
    case 'maxHp':
      return growHero(world, effect.amount);
    case 'discards':
      return changeDiscards(world, amount);
    case 'charges':
      return addCharges(world, amount);
    case 'summon':
      if (effect.creature !== null) summon(world, effect.creature.id);
      return amount;
    case 'dismiss':
      for (const enemy of lineOf(world)) if (isLivingMinion(world, enemy)) kill(world, enemy);
      return amount;
    case 'raiseFallen':
      raiseMinions(world);
      return amount;
    case 'purge':
      if ((world.Statuses.active[target] & STATS) !== 0)
        postNotice(world, source, 'Drained your Strength and Dexterity');
      clearStatuses(world, target, STATS);
      return 0;
    case 'grow':
    case 'wither':
    case 'train':
    case 'master':
    case 'brew':
      return commitLastingGain(world, change, effect);
    default:
      commitMeddling(world, change, effect);
      return 0;
  }
}

function announceMove(world: World, enemy: number): void {
  const move = shownMove(world, enemy);
  if (move !== null)
    world.log?.push({ type: 'move', who: who(world, enemy), name: moveName(world, move), style: styleOf(world, move) });
}

function commitChore(world: World, { kind, target }: Change): void {
  if (kind === 'upkeep') upkeep(world, target);
  else if (kind === 'fade') fade(world, target);
  else if (kind === 'rescale') rescaleHero(world);
  else if (kind === 'calm') calm(world);
  else if (kind === 'announce') announceMove(world, target);
  else if (kind === 'rage') addStatus(world, target, Status.rage, 1, NOBODY);
  else if (kind === 'spendStun') loseStack(world, target, Status.stun);
  else if (kind === 'revive') revive(world);
  else kill(world, target);
}

function calm(world: World): void {
  world.Health.block[HERO] = 0;
  endMeddling(world);
  clearStatuses(world, HERO, EVERY_STATUS);
}

/** The dead take nothing more, though a dying leader still takes its minions with it, and a last curse still lands. */
function reachesTarget(world: World, { kind, target }: Change): boolean {
  return isAlive(world, target) || kind === 'dismiss' || kind === 'mark' || kind === 'revive' || kind === 'rescale';
}

/** Commits every queued change in order, those that they queue in turn included. */
export function commitChanges(world: World): void {
  const { pending } = world;
  for (let index = 0; index < pending.changeCount; index++) {
    const change = pending.changes[index];
    const { effect, source } = change;
    if (!reachesTarget(world, change)) continue;
    if (effect === null) {
      commitChore(world, change);
      continue;
    }
    const result = commitEffect(world, change, effect);
    if (result !== 0 && wantsNotice(world, source))
      postNotice(world, source, describeResult(effect.kind, result, effect.status));
  }
  pending.changeCount = 0;
}
