import { HERO, NOBODY } from '../../components/entities.ts';
import { Step } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { HARDSHIPS } from '../../content/modes-info.ts';
import { TUNING } from '../../content/tuning.ts';
import { heal } from '../../rules/effects.ts';
import { DEEPEST_LEVEL, FINAL_LEVEL, floorOf, isBossLevel, LEVELS_PER_FLOOR } from '../../rules/levels.ts';
import { Phase, ROOM_IDS, Room } from '../../rules/run.ts';
import { queueEffect } from '../shared/effects.ts';
import { gainLevel } from '../shared/levels.ts';
import { offerRelics, openOffers, rollRareRelic, rollRelic } from '../shared/offers.ts';
import { openRestArea } from '../shared/shops.ts';
import { request } from '../shared/steps.ts';
import { endRun, offerSpoils, payGinto, rally, resolveOutcome } from './outcomes.ts';
import { enterRoom } from './rooms.ts';

/** By Trial. */
const LEVEL_HEALS = HARDSHIPS.map(({ levelHeal }) => heal(TUNING.levelHeal * levelHeal, 'health'));

function arrive(world: World): void {
  const { level, room } = world.Progress;
  world.log?.push({ type: 'level', level: level[HERO], room: ROOM_IDS[room[HERO]] });
  queueEffect(world, LEVEL_HEALS[world.Progress.trial[HERO]], HERO, NOBODY);
  request(world, Step.enter);
}

function offerBossRelics(world: World): void {
  payGinto(world);
  offerRelics(world, rollRareRelic);
}

function descend(world: World): void {
  const bossLevel = floorOf(world.Progress.level[HERO]) * LEVELS_PER_FLOOR;
  if (bossLevel === DEEPEST_LEVEL) endRun(world, true);
  else gainLevel(world, bossLevel + 1);
}

/** What follows each thing that the hero can finish with. */
function moveOn(world: World): void {
  const phase = world.Progress.phase[HERO];
  const room = world.Progress.room[HERO];
  const level = world.Progress.level[HERO];
  if (phase === Phase.bossReward || phase === Phase.potionSwap) {
    if (level === FINAL_LEVEL || level === DEEPEST_LEVEL) endRun(world, true);
    else offerBossRelics(world);
  } else if (phase === Phase.victory) offerBossRelics(world);
  else if (phase === Phase.reward && room === Room.elite) offerRelics(world, rollRelic);
  else if (phase === Phase.relicChoice && room === Room.boss) openRestArea(world);
  else if (phase === Phase.restArea || isBossLevel(level)) descend(world);
  else openOffers(world, Phase.map);
}

/**
 * Turns a scored outcome into rewards, levels, floors and the next encounter. It takes several ticks, so that
 * Damage can commit the healing between one step and the next.
 */
export function floorTransitionSystem(world: World, steps: number): void {
  if ((steps & Step.outcome) !== 0) resolveOutcome(world);
  else if ((steps & Step.rally) !== 0) rally(world);
  else if ((steps & Step.spoils) !== 0) offerSpoils(world);
  else if ((steps & Step.leave) !== 0) moveOn(world);
  else if ((steps & Step.arrive) !== 0) arrive(world);
  else enterRoom(world);
}
