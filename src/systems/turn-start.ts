import { HERO, NOBODY } from '../components/entities.ts';
import { Stage } from '../components/fight.ts';
import { Step } from '../components/pending.ts';
import type { World } from '../components/world.ts';
import { POTIONS } from '../content/potions.ts';
import { SPECIAL_EFFECTS } from '../content/tuning.ts';
import { FACE_IDS, HAND_SIZE } from '../rules/cards.ts';
import type { Command, CommandOf } from '../rules/commands.ts';
import { gain } from '../rules/effects.ts';
import { OVER_TIME, STATUS_IDS, Status, TIMED } from '../rules/statuses.ts';
import { Trigger } from '../rules/triggers.ts';
import { removePotion } from './shared/belongings.ts';
import { queueEffect, queueEffects } from './shared/effects.ts';
import { foremost, hasStatus, livingPlaces, targetAt, who } from './shared/fighters.ts';
import { openMetrics } from './shared/fights.ts';
import { clearMarks, queueHeldMarks, queuePlayedMarks } from './shared/marks.ts';
import { gatherDeck, refillHand, selectedCards, spendCards } from './shared/piles.ts';
import { readPlay } from './shared/reading.ts';
import { aimPlay } from './shared/scoring.ts';
import { queueChore, raise, request, UNSETTLED } from './shared/steps.ts';

function playHand(world: World, { cards, action, target }: CommandOf<'play'>): void {
  const { pending } = world;
  const { play } = pending;
  for (let position = 0; position < HAND_SIZE; position++) play.cards[position] = world.Piles.hand[position];
  play.credits = world.log === null ? null : [];
  readPlay(world, play, cards, !world.isForecast);
  queuePlayedMarks(world, play);
  spendCards(world, cards);
  if (action === 'special') world.Inventory.charges[HERO]--;

  raise(world, Trigger.readHand);
  raise(world, aimPlay(play, action, targetAt(world, action === 'attack' ? target : undefined)));
  raise(world, Trigger.afterHand);
  pending.handIsPending = true;
  world.Fight.stage[HERO] = Stage.onHit;
  request(world, Step.commit | Step.advance);
}

function discard(world: World, { cards }: CommandOf<'discard'>): void {
  world.log?.push({
    type: 'discard',
    cards: selectedCards(world.Piles.hand, cards).map((card) => FACE_IDS[world.Card.face[card]]),
  });
  world.Fight.discards[HERO]--;
  world.Metrics.discardsUsed[HERO]++;
  spendCards(world, cards);
  refillHand(world);
  raise(world, Trigger.discard);
}

function usePotion(world: World, { slot, target }: CommandOf<'potion'>): void {
  const potion = POTIONS.all[world.Inventory.potions[slot]];
  world.log?.push({ type: 'potion', name: potion.name });
  removePotion(world, slot);
  if (potion.kind === 'damage') {
    world.Fight.threwPotion[HERO] = 1;
    world.pending.play.target = targetAt(world, target);
  }
  queueEffect(world, potion.effect, HERO, HERO);
}

function takeCommand(world: World, command: Command): void {
  world.pending.play.target = NOBODY;
  const { kind } = command;
  if (kind === 'play') playHand(world, command);
  else if (kind === 'discard') discard(world, command);
  else if (kind === 'potion') usePotion(world, command);
  else request(world, kind === 'debug' ? Step.edit : Step.choose);
}

// A chore that would change nothing is not queued, which often saves a tick.

function needsUpkeep({ Statuses, Health }: World, fighter: number): boolean {
  const active = Statuses.active[fighter];
  return (active & OVER_TIME) !== 0 || ((active & (1 << Status.steadfast)) === 0 && Health.block[fighter] > 0);
}

function needsFading({ Statuses }: World, fighter: number): boolean {
  return ((Statuses.active[fighter] & TIMED) | Statuses.fresh[fighter]) !== 0;
}

function queueForEnemies(world: World, chore: 'upkeep' | 'fade'): void {
  for (let rest = livingPlaces(world); rest !== 0; rest &= rest - 1) {
    const enemy = foremost(world, rest);
    const isDue = chore === 'upkeep' ? needsUpkeep(world, enemy) : needsFading(world, enemy);
    if (isDue) queueChore(world, chore, enemy);
  }
}

function queueTraining(world: World): void {
  const { training } = world.Inventory;
  for (let status = 0; status < training.length; status++) {
    if (training[status] > 0) queueEffect(world, gain(STATUS_IDS[status], training[status]), HERO, NOBODY);
  }
}

function startTurn(world: World): number {
  const turn = ++world.Fight.turn[HERO];
  world.log?.push({ type: 'turn', turn });
  if (needsUpkeep(world, HERO)) queueChore(world, 'upkeep', HERO);
  return Stage.turnRelics;
}

function awaitHero(world: World): number {
  raise(world, Trigger.turnStart);
  refillHand(world);
  if (!hasStatus(world, HERO, Status.stun)) return Stage.input;
  world.log?.push({ type: 'stunned', who: who(world, HERO) });
  queueChore(world, 'spendStun', HERO);
  return Stage.turnEnd;
}

function afterHit(world: World): number {
  const { play } = world.pending;
  if (play.action === 'attack') raise(world, Trigger.hit);
  if (play.action === 'special') queueEffects(world, SPECIAL_EFFECTS[play.element], HERO, HERO);
  return Stage.turnEnd;
}

/** Does one stage of the round, and returns the next. */
function runStage(world: World, stage: number): number {
  switch (stage) {
    case Stage.onHit:
      return afterHit(world);
    case Stage.turnEnd:
      world.pending.play.target = NOBODY;
      queueHeldMarks(world);
      raise(world, Trigger.turnEnd);
      return Stage.enemyUpkeep;
    case Stage.enemyUpkeep:
      // Marks and bargains last for one turn of the hero's.
      clearMarks(world);
      world.Offers.count[HERO] = 0;
      queueForEnemies(world, 'upkeep');
      return Stage.enemyActions;
    case Stage.enemyActions:
      request(world, Step.enemiesAct);
      return Stage.roundEnd;
    case Stage.roundEnd:
      if (needsFading(world, HERO)) queueChore(world, 'fade', HERO);
      queueForEnemies(world, 'fade');
      request(world, Step.telegraph);
      return Stage.turnStart;
    case Stage.turnStart:
      return startTurn(world);
    case Stage.turnRelics:
      return awaitHero(world);
    case Stage.fightStart:
      gatherDeck(world);
      queueTraining(world);
      raise(world, Trigger.combatStart);
      return Stage.firstRound;
    default:
      openMetrics(world);
      request(world, Step.telegraph);
      return Stage.turnStart;
  }
}

const WORK_FOR_OTHERS = UNSETTLED | Step.enemiesAct | Step.telegraph;

/** Moves the round on until a stage leaves work for another system, or the hero must choose. */
function advanceRound(world: World): void {
  const { Fight, pending } = world;
  let stage = Fight.stage[HERO];
  while (stage !== Stage.input && stage !== Stage.over) {
    if ((pending.steps & WORK_FOR_OTHERS) !== 0) {
      request(world, Step.advance);
      break;
    }
    stage = runStage(world, stage);
  }
  Fight.stage[HERO] = stage;
}

/** Takes a command or advances the round, and queues the steps that follow. */
export function turnStartSystem(world: World, steps: number): void {
  const { command } = world.pending;
  if ((steps & Step.command) !== 0 && command !== null) takeCommand(world, command);
  else advanceRound(world);
}
