import { HERO } from '../components/entities.ts';
import { Outcome } from '../components/fight.ts';
import type { World } from '../components/world.ts';
import { type FightMetrics, SIGNAL_IDS, scoreFight } from '../rules/difficulty.ts';
import { TIER_IDS } from '../rules/difficulty-rules.ts';
import { HAND_IDS } from '../rules/poker.ts';
import { encounterOf, turnsFought } from './shared/fights.ts';
import { storeDifficulty } from './shared/tiers.ts';

function measureFight(world: World): FightMetrics {
  const { Metrics, Fight } = world;
  return {
    encounter: encounterOf(world),
    victory: Fight.outcome[HERO] === Outcome.won,
    maxHealth: Metrics.maxHealth[HERO],
    startHealth: Metrics.startHealth[HERO],
    endHealth: world.Health.current[HERO],
    damageReceived: Metrics.damageReceived[HERO],
    enemyHealth: Metrics.enemyHealth[HERO],
    damageDealt: Metrics.damageDealt[HERO],
    turns: turnsFought(world),
    bestHand: HAND_IDS[Metrics.bestHand[HERO]],
    discardsUsed: Metrics.discardsUsed[HERO],
    discardsAvailable: Metrics.discardsUsed[HERO] + Fight.discards[HERO],
  };
}

/** Scores an outcome exactly once, before any reward or healing. */
export function ddaSystem(world: World): void {
  const { Difficulty, pending } = world;
  const simulated = pending.simulatedFight;
  pending.simulatedFight = null;
  if (Difficulty.enabled[HERO] === 0) return;

  const was = Difficulty.tier[HERO];
  const before = {
    pps: Difficulty.pps[HERO],
    tier: simulated ? was : world.Fight.tier[HERO],
    fights: Difficulty.fights[HERO],
    streak: Difficulty.streak[HERO],
  };
  const update = scoreFight(before, simulated ?? measureFight(world), world.difficultyRules);
  const { pps, tier, delta, components } = update;
  storeDifficulty(world, update);
  Difficulty.lastDelta[HERO] = delta;
  for (let signal = 0; signal < SIGNAL_IDS.length; signal++)
    Difficulty.lastSignals[signal] = components[SIGNAL_IDS[signal]];
  world.log?.push({ type: 'difficulty', pps, tier: TIER_IDS[tier], was: TIER_IDS[was], delta, components });
}
