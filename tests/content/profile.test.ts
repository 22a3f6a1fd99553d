import { expect, test } from 'vitest';
import { FLOORS } from '../../src/content/floors.ts';
import { RELICS } from '../../src/content/relics.ts';
import {
  ACHIEVEMENTS,
  abandonRun,
  advanceProfile,
  codexOf,
  InvalidInput,
  newProfile,
  readProfile,
  statisticsOf,
  unlockedHeroes,
} from '../../src/game/index.ts';
import {
  attack,
  battle,
  dummy,
  FIVE_KINGS,
  ROYAL,
  range,
  scenario,
  TRIPS,
  TWO,
  times,
  withRelics,
} from '../support/battle.ts';
import { idsOf, newRun } from '../support/run.ts';

const DATE = '2031-05-17';

/** Folds a scenario in as if it had been played honestly. */
const fold = ({ game, events }, profile = newProfile()) =>
  advanceProfile(profile, events, { ...game.view(), edited: false }, DATE);
const slay = (level, setting = {}, ...after) =>
  battle(
    { level, enemies: [{ id: FLOORS[(level / 10 - 1) % 10].boss.id, hp: 1 }], ...setting },
    attack(TRIPS),
    ...after,
  );
const win = (setting) => slay(100, setting, { reward: 'healing' });
const fall = (level) => battle({ trial: 10, level, enemies: [dummy(1e12)] }, attack(TWO));

const CASES = [
  ...FLOORS.map(({ boss }, index) => [`defeat_${boss.id}`, () => slay(10 * index + 10)]),
  ...['babaylan', 'mandirigma', 'manlalakbay'].map((id) => [`win_${id}`, () => win({ hero: { id } })]),
  ['win_unfallen', () => win()],
  ['win_daily', () => win({ mode: 'daily' })],
  ['win_trial_5', () => win({ trial: 5 })],
  ['win_trial_10', () => win({ trial: 10 })],
  ['royal_flush', () => battle({}, attack(ROYAL))],
  ['five_of_a_kind', () => withRelics(['diwatas_crown'], attack(FIVE_KINGS))],
  ['quick_boss', () => slay(10)],
  ['heavy_hand', () => battle({ level: 50, hero: { mastery: { royal_flush: 40 } } }, attack(ROYAL))],
  [
    'sky_splitter',
    () => battle({ level: 100, hero: { mastery: { royal_flush: 999 }, statuses: { strength: 99 } } }, attack(ROYAL)),
  ],
  ['full_purse', () => battle({ hero: { ginto: 100 } })],
  ['laden', () => withRelics(times(12, 'sigbin_heart'))],
  ['one_thing_well', () => battle({ hero: { mastery: { pair: 8 } } })],
  ['illuminated', () => battle({ deck: times(10, { card: '2 apoy', enchantment: 'keen' }) })],
  ['travelling_light', () => battle({ deck: times(30, '2 apoy') })],
  ['mastering', () => battle({ pps: 5 })],
  ['deeper_still', () => battle({ level: 150 })],
  ['collector', () => withRelics([RELICS.ids[59]]), { ...newProfile(), relicsMet: RELICS.ids.slice(0, 59) }],
];

test.each(CASES)('%s is earned, once', (id, play, before = newProfile()) => {
  const { profile, achievements } = fold(play(), before);
  expect(idsOf(achievements)).toContain(id);
  expect(fold(play(), profile).achievements).toEqual([]);
});

test('there are thirty achievements, each with a case, and a new run earns none', () => {
  expect([ACHIEVEMENTS.length, idsOf(ACHIEVEMENTS)]).toEqual([30, CASES.map(([id]) => id)]);
  expect(fold(scenario({})).achievements).toEqual([]);
});

test('an edited run earns nothing', () => {
  const [{ game, events }, before] = [win(), newProfile()];
  expect(advanceProfile(before, events, game.view(), DATE).profile).toBe(before);
});

test('heroes and Trials unlock', () => {
  const { profile, unlocks } = fold(slay(30));
  expect([unlocks, unlockedHeroes(profile)]).toMatchObject([[{ id: 'mandirigma' }], ['babaylan', 'mandirigma']]);
  expect(
    [{}, { trial: 3 }, { trial: 10 }, { mode: 'story' }].map((setting) => fold(win(setting)).profile.highestTrial),
  ).toEqual([1, 4, 10, 0]);
});

test('a run that goes on past its victory is one run, and still a win', () => {
  const { profile } = fold(fall(120), fold(win()).profile);
  expect(profile.history).toMatchObject([{ outcome: 'victory', level: 120 }]);
  expect(statisticsOf(profile)).toMatchObject({ runs: 1, wins: 1, deepestLevel: 120, nemesis: 'Dummy' });
});

test('the history keeps the latest thousand, and the totals keep everything', () => {
  const view = newRun().view();
  const profile = range(1, 1002).reduce((each, day) => abandonRun(each, view, `day ${day}`), newProfile());
  expect([profile.history.length, profile.history[0].date, profile.totals.runs]).toEqual([1000, 'day 1002', 1002]);
});

test('a profile survives JSON, and a damaged one is refused', () => {
  const { profile } = fold(fall(5), fold(win()).profile);
  expect(readProfile(JSON.parse(JSON.stringify(profile)))).toEqual(profile);
  for (const damaged of [null, { ...profile, version: 2 }, { ...profile, history: [{}] }])
    expect(() => readProfile(damaged)).toThrow(InvalidInput);
});

test('the codex knows what has been met', () => {
  const codex = codexOf(fold(slay(10, { hero: { relics: ['balisong'] } })).profile);
  expect(Object.values(codex).map((pages) => idsOf(pages.filter(({ isMet }) => isMet)))).toEqual([
    ['balisong'],
    [],
    ['goblin_king'],
  ]);
});
