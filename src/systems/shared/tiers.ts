import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import type { Hardships } from '../../content/modes-info.ts';
import { HARDSHIPS } from '../../content/modes-info.ts';
import { type DifficultyState, freshDifficulty, tierOf } from '../../rules/difficulty.ts';
import { Tier, type TierRules } from '../../rules/difficulty-rules.ts';

/** The tier as it is now: shops and new maps use this. */
export function currentRules(world: World): TierRules {
  return world.difficultyRules.tiers[world.Difficulty.tier[HERO]];
}

/** The tier from before this fight: its enemies and its Ginto use this. */
export function fightRules(world: World): TierRules {
  return world.difficultyRules.tiers[world.Fight.tier[HERO]];
}

export function storeDifficulty({ Difficulty }: World, { pps, tier, fights, streak }: DifficultyState): void {
  Difficulty.pps[HERO] = pps;
  Difficulty.tier[HERO] = Difficulty.enabled[HERO] === 1 ? tier : Tier.learning;
  Difficulty.fights[HERO] = fights;
  Difficulty.streak[HERO] = streak;
}

export function resetDifficulty(world: World): void {
  storeDifficulty(world, freshDifficulty(world.difficultyRules));
  world.Difficulty.lastDelta[HERO] = 0;
  world.Difficulty.lastSignals.fill(0);
}

/** Sets the score outright and ends calibration, so that its tier applies from the next fight. */
export function setPps(world: World, pps: number): void {
  const rules = world.difficultyRules;
  const fights = Math.max(world.Difficulty.fights[HERO], rules.calibration.fights);
  storeDifficulty(world, { pps, tier: tierOf(pps, fights, rules), fights, streak: 0 });
}

export function hardshipsOf(world: World): Hardships {
  return HARDSHIPS[world.Progress.trial[HERO]];
}
