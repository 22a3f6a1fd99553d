import { expect, test } from 'vitest';
import { RELICS } from '../../src/content/relics.ts';
import { TUNING } from '../../src/content/tuning.ts';
import { floorOf, Game, HERO_KEY, readAs } from '../../src/game/index.ts';
import { BOTS } from '../../src/lab/bots.ts';
import { levelChange, quantile, rate, winRateChange } from '../../src/lab/sim/estimates.ts';
import { OVERRIDES } from '../../src/lab/sim/overrides-format.ts';
import { playBatch } from '../../src/lab/sim/runner.ts';
import { grantOf } from '../../src/lab/sim/study.ts';
import { summarize } from '../../src/lab/sim/summary.ts';
import { count, emptyTally, sumOf } from '../../src/lab/sim/tally.ts';
import { playStudy } from '../../src/lab/sim/totals.ts';

const SEEDS = ['a', 'b', 'c', 'd'];

/** Counts the same things as the recorder does, but from the events that a player is shown. */
function countFromEvents(bot, seeds) {
  const tally = emptyTally();
  const game = new Game();
  for (const seed of seeds) {
    const events = game.start({ seed });
    for (; !events.some(({ type }) => type === 'runEnd'); tally.commands++) events.push(...game.submit(bot(game)));
    let [room, floor, turn, hands, lastBlow] = ['fight', tally.floors[0], 0, 0, ''];
    const closeFight = () => turn > 0 && room !== 'boss' && room !== 'elite' && count(floor.fightTurns, turn);
    for (const event of events) {
      if (event.type === 'level' || event.type === 'runEnd') closeFight();
      if (event.type === 'level')
        [room, floor, turn, hands] = [event.room, tally.floors[floorOf(event.level) - 1], 0, 0];
      if (event.type === 'turn') turn = event.turn;
      if (event.type === 'hand' && event.action !== 'defend') hands++;
      if (event.type === 'bossVictory') count(floor.bossHands, hands);
      if (event.type === 'damage' && event.who.key === HERO_KEY && event.hp === 0) lastBlow = event.source;
      if (event.type === 'runEnd' && event.victory) tally.wins++;
      if (event.type === 'runEnd' && !event.victory) count(tally.causesOfDeath, lastBlow);
    }
  }
  return tally;
}

test.each(['random', 'novice'])("the tally of %s's runs agrees with their events", (bot) => {
  const essentials = ({ wins, commands, causesOfDeath, floors }) => ({
    wins,
    commands,
    causesOfDeath,
    floors: floors.map(({ fightTurns, bossHands }) => ({ fightTurns, bossHands })),
  });
  expect(essentials(playBatch({ bot }, SEEDS).tally)).toEqual(essentials(countFromEvents(BOTS[bot], SEEDS)));
});

test('the summary accounts for every run and every fight', () => {
  const { tally, endings } = playBatch({ bot: 'novice' }, SEEDS);
  const { wins, meanLevel, deathsByFloor, tierShare } = summarize(tally);
  const total = (values) => values.reduce((sum, value) => sum + value);
  expect(wins + total(deathsByFloor)).toBe(SEEDS.length);
  expect(meanLevel).toBe(total(endings.map(({ level }) => level)) / SEEDS.length);
  expect(total(Object.values(tierShare))).toBeCloseTo(1);
});

test('tallies add up to the same text in any order', () => {
  const parts = SEEDS.toReversed().map((seed) => playBatch({ bot: 'random' }, [seed]).tally);
  const whole = sumOf(emptyTally(), playBatch({ bot: 'random' }, SEEDS).tally);
  expect(JSON.stringify(parts.reduce((one, other) => sumOf(one, other)))).toBe(JSON.stringify(whole));
});

test('a grant changes a run only from its level on', () => {
  const grants = RELICS.ids.slice(0, 6).map((relic) => ({ relic, level: 2 }));
  const [plain, gifted] = [[], grants].map((given) => playBatch({ bot: 'novice', grants: given }, SEEDS).tally);
  expect(gifted.levels.slice(0, 2)).toEqual(plain.levels.slice(0, 2));
  expect(gifted.digest).not.toBe(plain.digest);
});

test('the last act’s relics reach a hero whose slots are full', () => {
  const play = (grants) => playBatch({ bot: 'casual', mode: 'story', grants }, ['a']).tally.digest;
  expect(play([grantOf('biringan_banknote'), grantOf('kulintang')])).not.toBe(play([]));
});

test('a relic is granted when its act opens, or while it still fits', () => {
  for (const { id, act } of RELICS.all) expect(grantOf(id).level).toBe([1, 31, 60][act - 1]);
});

test('a run that branches off for a gift ends as if it had been played from the start', () => {
  const setup = { bot: 'casual', grants: [{ relic: 'agung', level: 15 }] };
  const gifts = ['kapres_cigar', 'black_chick', 'kulintang'].map((relic) => grantOf(relic));
  const { endings, gifted } = playBatch(setup, SEEDS, gifts);
  const fromTheStart = gifts.map((gift) =>
    playBatch({ ...setup, grants: [...setup.grants, gift] }, SEEDS).endings.map((ending, run) =>
      endings[run].level < gift.level ? null : ending,
    ),
  );
  expect(gifted).toEqual(fromTheStart);
  expect(gifted[0]).not.toEqual(endings);
  expect(endings).toEqual(playBatch(setup, SEEDS).endings);
});

test('a relic is paired only on the seeds that reach its level', async () => {
  const endAt = (level) => level && { level, won: level === 100 };
  const play = async () => ({
    tally: emptyTally(),
    endings: [100, 10, 50, 70].map(endAt),
    gifted: [[60, null, 100, 100].map(endAt)],
  });
  const study = { setup: { bot: 'novice' }, variants: [], relics: [{ relic: 'any', level: 31 }] };
  const { relics } = await playStudy(study, SEEDS, play);
  expect(relics).toEqual([{ runs: 3, gained: 2, lost: 1, levels: 40, squaredLevels: 5000 }]);
});

test('a median falls between two middle values', () => {
  expect([{ 2: 1, 10: 1 }, { 10: 1, 3: 2 }, {}].map((counts) => quantile(counts, 0.5))).toEqual([6, 3, null]);
});

test('intervals have the widths of their formulas, even with nothing to go on', () => {
  const near = (value, low, high) => ({ value, low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
  expect(rate(50, 100)).toEqual(near(0.5, 0.4038, 0.5962));
  expect(rate(0, 20)).toEqual(near(0, 0, 0.1611));
  expect(winRateChange({ runs: 98, gained: 0, lost: 0 })).toEqual(near(0, -0.0196, 0.0196));
  expect(winRateChange({ runs: 98, gained: 30, lost: 10 })).toEqual(near(20 / 98, 0.0808, 0.3192));
  expect(levelChange({ runs: 2, levels: 4, squaredLevels: 10 })).toEqual(near(2, 0.04, 3.96));
});

test('the present tuning is a valid file of overrides', () => {
  expect(readAs(OVERRIDES, structuredClone(TUNING))).toEqual(TUNING);
});

test.each([
  [{ mihgt: [] }, 'mihgt: is not a known field'],
  [{ might: [1, 2] }, 'might: must have 10 entries, not 2'],
  [{ ginto: { boss: '30' } }, 'ginto.boss: must be a number, not "30"'],
  [{ levelHeal: 10 }, 'levelHeal: must be from 0 to 1, not 10'],
  [{ potionWeights: [0, 0, 0] }, 'potionWeights: must have a weight above 0'],
  [{ startingCharges: 3, mostCharges: 2 }, 'startingCharges: must not be more than mostCharges'],
  [[], 'must be an object, not a list'],
])('the overrides %j are refused', (overrides, message) => {
  expect(() => readAs(OVERRIDES, overrides)).toThrow(message);
});
