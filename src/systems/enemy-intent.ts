import { BOSS, HERO } from '../components/entities.ts';
import { Step } from '../components/pending.ts';
import type { World } from '../components/world.ts';
import type { Move } from '../content/creatures/creature.ts';
import { lowestBit } from '../rules/arithmetic.ts';
import type { Effect } from '../rules/effects.ts';
import { Status } from '../rules/statuses.ts';
import { Trigger } from '../rules/triggers.ts';
import { queueEffects } from './shared/effects.ts';
import { creatureOf, foremost, hasStatus, livingPlaces, phaseOf, who } from './shared/fighters.ts';
import { turnsFought } from './shared/fights.ts';
import { effectsOf, enrageTurn, moveDamage, shownMove } from './shared/intents.ts';
import { queueChore, raise } from './shared/steps.ts';
import { fightRules } from './shared/tiers.ts';

/** Every amount is fixed before any lands, so each enemy does exactly what it showed. */
function act(world: World, enemy: number): void {
  const move = shownMove(world, enemy);
  if (move === null) return;
  if (hasStatus(world, enemy, Status.stun)) {
    world.log?.push({ type: 'stunned', who: who(world, enemy) });
    queueChore(world, 'spendStun', enemy);
    return;
  }
  if (world.log !== null) queueChore(world, 'announce', enemy);
  queueEffects(world, effectsOf(world, move), enemy, enemy);
}

function effectAppeal(world: World, enemy: number, effect: Effect): number {
  const { Health } = world;
  if (effect.kind === 'status' && effect.to === 'foe') return hasStatus(world, HERO, effect.status) ? -1 : 0.5;
  if (effect.kind === 'heal' || effect.kind === 'block') return 1 - (2 * Health.current[enemy]) / Health.max[enemy];
  return 0;
}

/** How good a move looks, given the Block that the hero will have left and what already ails her. */
function appeal(world: World, enemy: number, move: Move): number {
  const { Health } = world;
  const block = Health.block[HERO] / 2;
  const damage = moveDamage(world, enemy, move);
  if (damage - block >= Health.current[HERO]) return Number.POSITIVE_INFINITY;
  // A blow that Block would swallow is better kept for later.
  let total = damage === 0 ? 0 : Math.sign(damage - block);
  for (const effect of move.effects) total += effectAppeal(world, enemy, effect);
  return total;
}

/** AI complexity 1.3 weighs its next two moves, and 1.5 all that it has left. */
function lookahead(complexity: number): number {
  if (complexity >= 1.5) return Number.POSITIVE_INFINITY;
  return complexity >= 1.3 ? 2 : 1;
}

function mostAppealing(world: World, enemy: number, left: number, choices: number): number {
  const { moves } = creatureOf(world, enemy);
  let best = lowestBit(left);
  let bestAppeal = Number.NEGATIVE_INFINITY;
  for (let rest = left, weighed = 0; rest !== 0 && weighed < choices; rest &= rest - 1) {
    const index = lowestBit(rest);
    const needsWindUp = index > 0 && moves[index - 1].windsUp;
    if (needsWindUp) continue;
    weighed++;
    const value = appeal(world, enemy, moves[index]);
    if (value <= bestAppeal) continue;
    best = index;
    bestAppeal = value;
  }
  return best;
}

/** Each move comes once in a pass, in whatever order, so a cleverer enemy still averages its damage stat. */
function chooseMove(world: World, enemy: number, choices: number): number {
  const { Intent } = world;
  const pattern = creatureOf(world, enemy).patterns[phaseOf(world, enemy)];
  if (shownMove(world, enemy)?.windsUp) return Intent.move[enemy];
  if ((pattern & ~Intent.used[enemy]) === 0) Intent.used[enemy] = 0;

  const left = pattern & ~Intent.used[enemy];
  return choices === 1 ? lowestBit(left) : mostAppealing(world, enemy, left, choices);
}

function telegraph(world: World, enemy: number, isFront: boolean, choices: number, isEnraged: boolean): void {
  const { Intent } = world;
  const isDummy = creatureOf(world, enemy).rank === 'dummy';
  Intent.fromBackRow[enemy] = isFront || enemy === BOSS || isDummy ? 0 : 1;
  const move = chooseMove(world, enemy, choices);
  Intent.move[enemy] = move + 1;
  Intent.used[enemy] |= 1 << move;
  if (isEnraged && !isDummy) queueChore(world, 'rage', enemy);
}

function telegraphAll(world: World): void {
  const living = livingPlaces(world);
  const choices = lookahead(fightRules(world).aiComplexity);
  const isEnraged = turnsFought(world) + 1 >= enrageTurn(world);
  for (let rest = living; rest !== 0; rest &= rest - 1) {
    telegraph(world, foremost(world, rest), rest === living, choices, isEnraged);
  }
}

function actAll(world: World): void {
  world.pending.dodgePercent = 0;
  raise(world, Trigger.enemyAttack);
  for (let rest = livingPlaces(world); rest !== 0; rest &= rest - 1) act(world, foremost(world, rest));
}

/** Has the enemies do what they showed, or show what they will do next. */
export function enemyIntentSystem(world: World, steps: number): void {
  if ((steps & Step.enemiesAct) !== 0) actAll(world);
  else telegraphAll(world);
}
