import { clamp, roundTo } from './arithmetic.ts';
import { type DifficultyRules, type EncounterId, HIGHEST_PPS, Tier, type TierRules } from './difficulty-rules.ts';
import { Hand, type HandId } from './poker.ts';

export interface FightMetrics {
  encounter: EncounterId;
  victory: boolean;
  maxHealth: number;
  startHealth: number;
  endHealth: number;
  damageReceived: number;
  enemyHealth: number;
  damageDealt: number;
  turns: number;
  bestHand: HandId;
  discardsUsed: number;
  discardsAvailable: number;
}

export interface DifficultyState {
  /** The Player Performance Score. */
  pps: number;
  tier: number;
  fights: number;
  streak: number;
}

export const SIGNAL_IDS = ['health', 'hand', 'turns', 'damage', 'discards', 'clutch', 'comeback'] as const;
export type SignalId = (typeof SIGNAL_IDS)[number];

export interface DifficultyUpdate extends DifficultyState {
  /** After the tier's clamp, before the PPS range's. */
  delta: number;
  components: Record<SignalId, number>;
}

// Six decimals make 2.5 + 0.3 exactly 2.8, and a sum that cancels exactly 0.
const toSixDecimals = (value: number): number => roundTo(value, 1e6);

export function tierOf(pps: number, fights: number, rules: DifficultyRules): number {
  if (isCalibrating(fights, rules)) return Tier.learning;
  let tier = Tier.struggling;
  while (tier < Tier.mastering && pps > rules.tiers[tier].highestPps) tier++;
  return tier;
}

export function isCalibrating(fights: number, { calibration }: DifficultyRules): boolean {
  return calibration.enabled && fights < calibration.fights;
}

export function freshDifficulty(rules: DifficultyRules): DifficultyState {
  return { pps: rules.startingPps, tier: tierOf(rules.startingPps, 0, rules), fights: 0, streak: 0 };
}

// Each ratio below is a single division of whole numbers, so one that equals its threshold compares equal.

function healthSignal(fight: FightMetrics, { health }: DifficultyRules): number {
  const kept = fight.endHealth / fight.maxHealth;
  const perfect = fight.damageReceived === 0 ? health.perfect : 0;
  if (kept >= 0.9) return health.excellent + perfect;
  if (kept >= 0.7) return health.good + perfect;
  if (kept >= 0.5) return perfect;
  return (kept >= 0.3 ? health.moderate : health.poor) + perfect;
}

function handSignal(fight: FightMetrics, { hand }: DifficultyRules): number {
  const best = Hand[fight.bestHand];
  if (best >= Hand.four_of_a_kind) return hand.excellent;
  return best >= Hand.straight ? hand.good : 0;
}

function turnSignal(fight: FightMetrics, { turns }: DifficultyRules, tier: TierRules): number {
  if (fight.turns <= tier.efficientTurns) return turns.efficient;
  return fight.turns > tier.inefficientTurns ? turns.inefficient : 0;
}

function damageSignal(fight: FightMetrics, { damage }: DifficultyRules, tier: TierRules): number {
  const ratio = (fight.damageDealt * Math.max(1, tier.expectedTurns)) / (Math.max(1, fight.turns) * fight.enemyHealth);
  if (ratio >= damage.highRatio) return damage.high;
  return ratio <= damage.lowRatio ? damage.low : 0;
}

function discardSignal(fight: FightMetrics, { discards }: DifficultyRules): number {
  const budget = Math.max(1, fight.discardsAvailable);
  return (budget - fight.discardsUsed) / budget >= discards.threshold ? discards.saved : 0;
}

function clutchSignal(fight: FightMetrics, { clutch }: DifficultyRules): number {
  const disadvantage = 1 - (2 * fight.startHealth) / fight.maxHealth;
  if (disadvantage <= 0) return 0;
  if (fight.endHealth >= fight.startHealth) return clutch.held * disadvantage;
  return fight.victory ? clutch.won * disadvantage : 0;
}

function comebackSignal(pps: number, streak: number, sum: number, { comeback }: DifficultyRules): number {
  if (!comeback.enabled || pps >= comeback.below || toSixDecimals(sum) <= 0) return 0;
  return comeback.base + Math.min(streak * comeback.perWin, comeback.mostFromStreak);
}

function scaled(signal: number, tier: TierRules): number {
  return signal * (signal > 0 ? tier.bonusMultiplier : tier.penaltyMultiplier);
}

/** Scores one fight, with the tier that it started in. */
export function scoreFight(before: DifficultyState, fight: FightMetrics, rules: DifficultyRules): DifficultyUpdate {
  const tier = rules.tiers[before.tier];
  const streak = fight.victory ? before.streak + 1 : 0;
  const health = scaled(healthSignal(fight, rules), tier);
  const hand = scaled(handSignal(fight, rules), tier);
  const turns = scaled(turnSignal(fight, rules, tier), tier);
  const damage = scaled(damageSignal(fight, rules, tier), tier);
  const discards = scaled(discardSignal(fight, rules), tier);
  const clutch = scaled(clutchSignal(fight, rules), tier);
  const sum = health + hand + turns + damage + discards + clutch;
  const comeback = comebackSignal(before.pps, streak, sum, rules);

  const tracked = rules.calibration.tracksPps || !isCalibrating(before.fights, rules);
  const weighted = tracked ? (sum + comeback) * rules.weights[fight.encounter] : 0;
  const delta = clamp(weighted, tier.smallestDelta, tier.largestDelta);
  const pps = toSixDecimals(clamp(before.pps + delta, 0, HIGHEST_PPS));
  const fights = before.fights + 1;
  return {
    pps,
    tier: tierOf(pps, fights, rules),
    fights,
    streak,
    delta: toSixDecimals(delta),
    components: {
      health: toSixDecimals(health),
      hand: toSixDecimals(hand),
      turns: toSixDecimals(turns),
      damage: toSixDecimals(damage),
      discards: toSixDecimals(discards),
      clutch: toSixDecimals(clutch),
      comeback: toSixDecimals(comeback),
    },
  };
}
