import { cardOfElement } from '../rules/counters.ts';
import { block, cleanse, type Effect, heal, inflict, per, to } from '../rules/effects.ts';

/** The values that balance sets. The fixed ones live in `rules`, and in the boss table. */
export const TUNING = {
  /** At each boss's level. Boss HP grows 425-fold; what Might does not supply, the build must. */
  might: [1, 1.2, 1.2, 1.85, 1.9, 2, 2.3, 2.3, 2.3, 2.7],
  /** Enemies on level 1, as a share of their strength at level 10. */
  firstLevelShare: 0.9,
  levelHeal: 0.12,
  /** By hand type. The highest hands gain least, or a deck of one rank would outgrow every other build. */
  masteryPerLevel: [0.15, 0.14, 0.13, 0.12, 0.12, 0.11, 0.11, 0.06, 0.06, 0.06, 0.06],

  startingCharges: 1,
  mostCharges: 3,
  sparksPerCharge: 4,
  /** By hand type. A Special earns none. */
  sparks: [0, 0, 0, 0, 1, 1, 1, 2, 4, 4, 4],

  /** By floor: the lasting Block that a monster or an elite starts with, in multiples of its damage stat. */
  monsterArmour: [13, 17, 8.5, 3.75, 6, 4, 1.75, 5, 10.5, 10],
  eliteArmour: [8, 11.5, 5, 1.5, 3, 0, 0, 1.5, 5, 4],
  /** What an enemy behind the front one hits for. */
  backRowShare: 0.4,
  enrageTurn: 8,
  bossEnrageTurn: 9,

  ginto: { common: 10, elite: 15, boss: 25 },
  score: { common: 100, elite: 200, boss: 500 },
  /** By tier: playing well pays, so that losing on purpose does not. */
  scoreMultipliers: [0.5, 1, 1.5, 2],
  scorePerTrial: 0.1,
  /** By tier: the weights of common, uncommon and rare relics in an offer. */
  rarityWeights: [
    [82, 17, 1],
    [78, 20, 2],
    [38, 37, 25],
    [36, 38, 26],
  ],
  bossRarityWeights: [0, 0, 1],
  relicPrices: { common: 30, uncommon: 45, rare: 60 },
  /** By act: how often its relics come up, once it has opened. Whole numbers. */
  actWeights: [1, 2, 2],
  /** A relic that she holds already is rolled again this often, or the best one would be stacked in every run. */
  rollsToAvoidACopy: 2,
  sellShare: 0.5,
  rerollPrice: 12,
  rerollPriceStep: 4,
  utilityPotionShare: 0.4,
  /** Minor, Normal, Major. */
  potionWeights: [5, 4, 1],

  eliteShareOfFights: 0.2,
  /** Events, shops and treasure, among the rooms that are neither fights nor campfires. */
  quietRoomWeights: [62, 26, 12],
} as const;

/** What a Special adds, by the hand's element. */
export const SPECIAL_EFFECTS: readonly (readonly Effect[])[] = [
  [per(cardOfElement, to('foes', inflict('burn', 1)))],
  [per(cardOfElement, heal(0.03, 'health')), cleanse()],
  [to('foes', inflict('vulnerable', 2)), per(cardOfElement, block(2, 'vigor'))],
  [to('foes', inflict('weak', 2))],
  [],
];
