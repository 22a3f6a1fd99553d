import { BOSS, HERO, NOBODY } from '../../components/entities.ts';
import { Outcome, Stage } from '../../components/fight.ts';
import { Step } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { NO_AURA } from '../../content/auras.ts';
import { TUNING } from '../../content/tuning.ts';
import { roundNearest } from '../../rules/arithmetic.ts';
import { ginto, heal } from '../../rules/effects.ts';
import { floorOf } from '../../rules/levels.ts';
import { Mode, Phase, Room } from '../../rules/run.ts';
import { Trigger } from '../../rules/triggers.ts';
import { queueEffect } from '../shared/effects.ts';
import { livingPlaces, nameOf } from '../shared/fighters.ts';
import { encounterOf, openMetrics } from '../shared/fights.ts';
import { addOffer, openOffers, rollDeckChange, rollMastery, rollPotion } from '../shared/offers.ts';
import { queueChore, raise, request } from '../shared/steps.ts';
import { fightRules, hardshipsOf } from '../shared/tiers.ts';

const FULL_HEAL = heal(1, 'health');
const ONE_GINTO = ginto(1);

export function payGinto(world: World): void {
  const amount = roundNearest(TUNING.ginto[encounterOf(world)] * fightRules(world).ginto * hardshipsOf(world).ginto);
  queueEffect(world, ONE_GINTO, HERO, NOBODY, amount);
}

export function endRun(world: World, victory: boolean): void {
  openOffers(world, victory ? Phase.victory : Phase.defeat);
  world.Fight.stage[HERO] = Stage.over;
  world.log?.push({ type: 'runEnd', victory });
}

function closeFight(world: World): void {
  const { Progress, Tally, Fight } = world;
  Fight.stage[HERO] = Stage.over;
  world.Piles.stacked[HERO] = 0;
  Progress.fightsThisFloor[HERO]++;
  Tally.fightsWon[HERO]++;
  const worth = TUNING.scoreMultipliers[Fight.tier[HERO]] * (1 + TUNING.scorePerTrial * Progress.trial[HERO]);
  Tally.score[HERO] += roundNearest(TUNING.score[encounterOf(world)] * floorOf(Progress.level[HERO]) * worth);
  raise(world, Trigger.victory);
  queueChore(world, 'calm', HERO);
  if (Progress.room[HERO] === Room.boss) queueEffect(world, FULL_HEAL, HERO, NOBODY);
  else payGinto(world);
  request(world, Step.spoils);
}

function takeSecondWind(world: World): boolean {
  const { mode, secondWinds } = world.Progress;
  if (mode[HERO] !== Mode.story) {
    if (secondWinds[HERO] === 0) return false;
    secondWinds[HERO]--;
  }
  world.Tally.secondWinds[HERO]++;
  world.log?.push({ type: 'secondWind' });
  queueChore(world, 'revive', HERO);
  request(world, Step.rally);
  return true;
}

export function resolveOutcome(world: World): void {
  if (world.Fight.outcome[HERO] === Outcome.won) closeFight(world);
  else if (!takeSecondWind(world)) endRun(world, false);
}

/** Back on her feet, the hero fights on. If she took the last enemy with her, the fight stays scored as a defeat. */
export function rally(world: World): void {
  if (livingPlaces(world) === 0) {
    closeFight(world);
    return;
  }
  world.Fight.outcome[HERO] = Outcome.open;
  openMetrics(world);
  request(world, Step.advance);
}

export function offerSpoils(world: World): void {
  const { Progress } = world;
  if (Progress.room[HERO] === Room.boss) {
    Progress.bossesDefeated[HERO]++;
    Progress.pact[HERO] = NO_AURA;
    world.log?.push({ type: 'bossVictory', floor: floorOf(Progress.level[HERO]), name: nameOf(world, BOSS) });
    openOffers(world, Phase.bossReward);
    return;
  }
  openOffers(world, Phase.reward);
  addOffer(world, rollMastery(world));
  addOffer(world, rollDeckChange(world));
  addOffer(world, rollPotion(world));
}
