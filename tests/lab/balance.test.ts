import { expect, test } from 'vitest';
import { playBatch } from '../../src/lab/sim/runner.ts';
import { summarize } from '../../src/lab/sim/summary.ts';
import { seeds } from '../support/run.ts';

// These samples are small, so the bands are far wider than the targets in docs/balance.md. They catch a game that has
// become trivial or hopeless, and leave room for any change that merely deals other cards.

const measure = (bot, runs) => summarize(playBatch({ bot }, seeds(runs)).tally);

function expectWithin(value, least, most) {
  expect(value).toBeGreaterThanOrEqual(least);
  expect(value).toBeLessThanOrEqual(most);
}

test('the novice usually beats the first floor, and hardly ever the game', () => {
  const { beatFloor, wins } = measure('novice', 60);
  expectWithin(beatFloor[0], 0.5, 0.95);
  expectWithin(wins, 0, 3);
});

test('the casual bot gets about two thirds of the way, in fights of a few turns', () => {
  const { meanLevel, fightTurns, wins } = measure('casual', 10);
  expectWithin(meanLevel, 42, 95);
  expectWithin(fightTurns, 3, 6);
  expectWithin(wins, 0, 6);
});

test('the expert goes deep, and no boss is a formality', () => {
  const { meanLevel, bossHands } = measure('expert', 2);
  expectWithin(meanLevel, 58, 100);
  expectWithin(bossHands.slice(0, 5).reduce((total, hands) => total + hands) / 5, 4, 10);
});

test('with no build, the expert does not pass floor 6', () => {
  expect(measure('ascetic', 1).beatFloor[5]).toBe(0);
});
