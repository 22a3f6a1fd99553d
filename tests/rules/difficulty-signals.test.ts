import { describe, expect, test } from 'vitest';
import { scoreFightLog } from '../../src/game/index.ts';
import { battle, ofType, times } from '../support/battle.ts';
import { edit, PPS } from '../support/run.ts';
import { PLAIN_FIGHT } from '../support/specification.ts';

const fight = (changes) => ({ ...PLAIN_FIGHT, ...changes });
const FLAWLESS = fight({ endHealth: 100, damageReceived: 0, turns: 1, bestHand: 'royal_flush', discardsUsed: 0 });
const DREADFUL = fight({ victory: false, endHealth: 0, damageReceived: 100, damageDealt: 1, turns: 20 });

/** Scores fights one after another in the real system, from a score that is past calibration. */
function from(pps, ...fights) {
  const { game } = battle({ pps });
  return fights.map((metrics) => ofType(edit(game, 'simulateFight', { metrics }), 'difficulty')[0]);
}

test('a plain fight moves nothing', () => {
  expect(scoreFightLog([PLAIN_FIGHT])).toMatchObject([{ pps: 2.5, tier: 'learning', delta: 0 }]);
});

describe.each([
  { tier: 'struggling', bonus: 1.5, penalty: 0.5, turns: [9, 6, 11], clamp: [-0.5, 0.8] },
  { tier: 'learning', bonus: 1, penalty: 1, turns: [6, 4, 8], clamp: [-0.5, 0.6] },
  { tier: 'thriving', bonus: 0.8, penalty: 1.2, turns: [4, 3, 6], clamp: [-0.5, 0.6] },
  { tier: 'mastering', bonus: 0.5, penalty: 1.5, turns: [3, 2, 5], clamp: [-0.6, 0.5] },
])('at $tier', ({ tier, bonus, penalty, turns: [expected, efficient, inefficient], clamp }) => {
  test.each([
    ['health', { endHealth: 90 }, 0.35],
    ['health', { endHealth: 89 }, 0.15],
    ['health', { endHealth: 70 }, 0.15],
    ['health', { endHealth: 69 }, 0],
    ['health', { endHealth: 50 }, 0],
    ['health', { endHealth: 49 }, -0.2],
    ['health', { endHealth: 30 }, -0.2],
    ['health', { endHealth: 29 }, -0.4],
    ['health', { endHealth: 100, damageReceived: 0 }, 0.6],
    ['health', { endHealth: 40, damageReceived: 0 }, 0.05],
    ['health', { endHealth: 10, damageReceived: 0 }, -0.15],
    ['hand', { bestHand: 'three_of_a_kind' }, 0],
    ['hand', { bestHand: 'straight' }, 0.1],
    ['hand', { bestHand: 'full_house' }, 0.1],
    ['hand', { bestHand: 'four_of_a_kind' }, 0.25],
    ['turns', { turns: efficient }, 0.2],
    ['turns', { turns: efficient, victory: false }, 0.2],
    ['turns', { turns: efficient + 1 }, 0],
    ['turns', { turns: inefficient }, 0],
    ['turns', { turns: inefficient + 1 }, -0.2],
    ['damage', { turns: expected, damageDealt: 130 }, 0.2],
    ['damage', { turns: expected, damageDealt: 129 }, 0],
    ['damage', { turns: expected, damageDealt: 71 }, 0],
    ['damage', { turns: expected, damageDealt: 70 }, -0.15],
    ['damage', { turns: 0 }, 0.2],
    ['discards', { discardsUsed: 0 }, 0.08],
    ['discards', { discardsUsed: 0, discardsAvailable: 0 }, 0.08],
    ['discards', { discardsUsed: 3, discardsAvailable: 20 }, 0.08],
    ['discards', { discardsUsed: 1, discardsAvailable: 6 }, 0],
    ['clutch', { startHealth: 50, endHealth: 50 }, 0],
    ['clutch', { startHealth: 25, endHealth: 25 }, 0.1],
    ['clutch', { startHealth: 25, endHealth: 24 }, 0.075],
    ['clutch', { startHealth: 25, endHealth: 0, victory: false }, 0],
  ])('%s for %j is %d before scaling', (signal, changes, value) => {
    const [{ components }] = from(PPS[tier], fight(changes));
    expect(components[signal]).toBeCloseTo(value * (value > 0 ? bonus : penalty), 6);
  });

  test('one fight moves the score only so far', () => {
    const deltaOf = (metrics) => from(PPS[tier], { ...metrics, encounter: 'boss' })[0].delta;
    // At struggling, the worst fight there is falls short of the clamp.
    expect(deltaOf(DREADFUL)).toBeCloseTo(Math.max(clamp[0], -0.75 * penalty * 1.2), 6);
    expect(deltaOf(FLAWLESS)).toBe(clamp[1]);
  });
});

test.each([
  ['common', 0.35],
  ['elite', 0.385],
  ['boss', 0.42],
])('a %s fight turns 0.35 into %d', (encounter, delta) => {
  expect(scoreFightLog([fight({ encounter, endHealth: 95 })])[0].delta).toBe(delta);
});

test('each tier includes its upper bound', () => {
  const tiers = [0, 1.3, 1.300001, 2.8, 2.800001, 4.2, 4.200001, 5].map((pps) => battle({ pps }).dda.tier);
  expect(tiers).toEqual(Object.keys(PPS).flatMap((tier) => [tier, tier]));
});

test('0.1 added to 2.5 three times is exactly 2.8, and still learning', () => {
  expect(scoreFightLog(times(3, fight({ bestHand: 'flush' }))).at(-1)).toMatchObject({ pps: 2.8, tier: 'learning' });
});

test('the score stays from 0 to 5, and delta is reported from before that', () => {
  expect(from(4.9, FLAWLESS)).toMatchObject([{ pps: 5, delta: 0.5 }]);
  expect(from(0.1, DREADFUL)).toMatchObject([{ pps: 0, delta: -0.375 }]);
});

test('three fights are played at learning while the score is tracked, and a reset starts again', () => {
  expect(scoreFightLog([...times(3, FLAWLESS), { ...FLAWLESS, reset: true }])).toMatchObject([
    { pps: 3.1, tier: 'learning' },
    { pps: 3.7, tier: 'learning' },
    { pps: 4.3, tier: 'mastering', delta: 0.6 },
    { pps: 3.1, tier: 'learning' },
  ]);
});

describe('comeback', () => {
  const small = fight({ turns: 9, discardsUsed: 0 });
  const comebacks = (pps, ...fights) => from(pps, ...fights).map(({ components }) => components.comeback);

  test('is 0.12, and 0.05 a win in the streak up to 0.15', () => {
    expect(comebacks(0, ...times(4, small))).toEqual([0.17, 0.22, 0.27, 0.27]);
  });

  test('needs a score below 1.2', () => {
    expect([...comebacks(1.199999, small), ...comebacks(1.2, small)]).toEqual([0.17, 0]);
  });

  test('needs a positive sum, and one that cancels exactly is not', () => {
    expect(comebacks(0.5, DREADFUL)).toEqual([0]);
    // Health −0.2 and turns −0.1, against a hand of 0.15 and a clutch of 0.15.
    const even = fight({ startHealth: 25, endHealth: 25, bestHand: 'straight', turns: 12, damageDealt: 133 });
    expect(from(0.5, even)).toMatchObject([{ pps: 0.5, components: { health: -0.2, clutch: 0.15, comeback: 0 } }]);
  });

  test('a defeat with a positive sum earns 0.12, and resets the streak', () => {
    expect(comebacks(0, small, small, { ...small, victory: false }, small)).toEqual([0.17, 0.22, 0.12, 0.17]);
  });
});
