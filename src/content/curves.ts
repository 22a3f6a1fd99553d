import { power, root, roundTo } from '../rules/arithmetic.ts';
import { DEEPEST_LEVEL, LEVELS_PER_FLOOR } from '../rules/levels.ts';
import { FLOORS } from './floors.ts';
import { TUNING } from './tuning.ts';

/**
 * A value for every level: exactly the given one at each boss, geometric in between, and growing past the last
 * boss as it did on the last floor.
 */
function curveThrough(atBosses: readonly number[], firstLevelShare = 1): Float64Array {
  const curve = new Float64Array(DEEPEST_LEVEL + 1);
  const rampSteps = LEVELS_PER_FLOOR - 1;
  for (let level = 1; level <= LEVELS_PER_FLOOR; level++) {
    curve[level] = atBosses[0] * (1 - ((1 - firstLevelShare) * (LEVELS_PER_FLOOR - level)) / rampSteps);
  }
  let growth = 1;
  for (let start = LEVELS_PER_FLOOR; start < DEEPEST_LEVEL; start += LEVELS_PER_FLOOR) {
    const end = atBosses[start / LEVELS_PER_FLOOR] ?? curve[start] * growth;
    growth = end / curve[start];
    const step = root(growth, LEVELS_PER_FLOOR);
    for (let row = 1; row < LEVELS_PER_FLOOR; row++) curve[start + row] = curve[start] * power(step, row);
    curve[start + LEVELS_PER_FLOOR] = end;
  }
  return curve;
}

const bossHealth = FLOORS.map((floor) => floor.bossHp);
const bossDamage = FLOORS.map((floor) => floor.bossDamage);

/** What a boss would have at each level. Every other enemy is a share of these. */
export const BOSS_HEALTH = curveThrough(bossHealth, TUNING.firstLevelShare);
export const BOSS_DAMAGE = curveThrough(bossDamage, TUNING.firstLevelShare);

/** Multiplies max HP and Defend, so that a boss's average hit is always a tenth of base HP. */
export const VIGOR = curveThrough(bossDamage.map((damage) => damage / bossDamage[0]));

/** Multiplies damage. Two decimals, so that the breakdown shows the very number used. */
export const MIGHT = curveThrough(TUNING.might).map((might) => roundTo(might, 100));

/** Multiplies flat Block and healing from relics: Vigor to the power ¾, or a few relics would cancel every hit. */
export const GRACE = VIGOR.map((vigor) => Math.sqrt(vigor * Math.sqrt(vigor)));
