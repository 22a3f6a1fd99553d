import { codesOf } from './catalog.ts';

export const TIER_IDS = ['struggling', 'learning', 'thriving', 'mastering'] as const;
export type TierId = (typeof TIER_IDS)[number];
export const Tier = codesOf(TIER_IDS);

export const ENCOUNTER_IDS = ['common', 'elite', 'boss'] as const;
export type EncounterId = (typeof ENCOUNTER_IDS)[number];

export interface TierRules {
  highestPps: number;
  bonusMultiplier: number;
  penaltyMultiplier: number;
  smallestDelta: number;
  largestDelta: number;
  expectedTurns: number;
  efficientTurns: number;
  inefficientTurns: number;
  enemyHealth: number;
  enemyDamage: number;
  aiComplexity: number;
  shopPrices: number;
  ginto: number;
  restBias: number;
}

const TIERS: TierRules[] = [
  {
    highestPps: 1.3,
    bonusMultiplier: 1.5,
    penaltyMultiplier: 0.5,
    smallestDelta: -0.5,
    largestDelta: 0.8,
    expectedTurns: 9,
    efficientTurns: 6,
    inefficientTurns: 11,
    enemyHealth: 0.8,
    enemyDamage: 0.8,
    aiComplexity: 0.5,
    shopPrices: 0.8,
    ginto: 1.2,
    restBias: 0.3,
  },
  {
    highestPps: 2.8,
    bonusMultiplier: 1,
    penaltyMultiplier: 1,
    smallestDelta: -0.5,
    largestDelta: 0.6,
    expectedTurns: 6,
    efficientTurns: 4,
    inefficientTurns: 8,
    enemyHealth: 1,
    enemyDamage: 1,
    aiComplexity: 1,
    shopPrices: 1,
    ginto: 1,
    restBias: 0.2,
  },
  {
    highestPps: 4.2,
    bonusMultiplier: 0.8,
    penaltyMultiplier: 1.2,
    smallestDelta: -0.5,
    largestDelta: 0.6,
    expectedTurns: 4,
    efficientTurns: 3,
    inefficientTurns: 6,
    enemyHealth: 1.1,
    enemyDamage: 1.1,
    aiComplexity: 1.3,
    shopPrices: 1.1,
    ginto: 0.9,
    restBias: 0.15,
  },
  {
    highestPps: 5,
    bonusMultiplier: 0.5,
    penaltyMultiplier: 1.5,
    smallestDelta: -0.6,
    largestDelta: 0.5,
    expectedTurns: 3,
    efficientTurns: 2,
    inefficientTurns: 5,
    enemyHealth: 1.15,
    enemyDamage: 1.15,
    aiComplexity: 1.5,
    shopPrices: 1.2,
    ginto: 0.8,
    restBias: 0.1,
  },
];

export const HIGHEST_PPS = 5;

/** Every constant of the difficulty adjustment. The debug panel edits a copy. */
export const DIFFICULTY_RULES = {
  startingPps: 2.5,
  calibration: { enabled: true, fights: 3, tracksPps: true },
  weights: { common: 1, elite: 1.1, boss: 1.2 } satisfies Record<EncounterId, number>,
  health: { excellent: 0.35, good: 0.15, moderate: -0.2, poor: -0.4, perfect: 0.25 },
  hand: { excellent: 0.25, good: 0.1 },
  turns: { efficient: 0.2, inefficient: -0.2 },
  damage: { highRatio: 1.3, high: 0.2, lowRatio: 0.7, low: -0.15 },
  discards: { threshold: 0.85, saved: 0.08 },
  clutch: { held: 0.2, won: 0.15 },
  comeback: { enabled: true, below: 1.2, base: 0.12, perWin: 0.05, mostFromStreak: 0.15 },
  tiers: TIERS,
};

export type DifficultyRules = typeof DIFFICULTY_RULES;
