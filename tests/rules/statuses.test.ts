import { expect, test } from 'vitest';
import { MIGHT } from '../../src/content/curves.ts';
import { STATUSES, Status } from '../../src/game/index.ts';
import {
  attack,
  battle,
  defend,
  dummy,
  hitsOnHero,
  ofType,
  PAIR,
  playOne,
  range,
  TWO,
  times,
} from '../support/battle.ts';

const perStack = (status) => STATUSES[Status[status]].perStack;
const wait = (turns) => times(turns, attack(TWO));

test('Strength and Dexterity last the fight', () => {
  const statuses = { strength: 2, dexterity: 1 };
  expect(battle({ hero: { statuses } }, ...wait(5)).hero.statuses).toEqual(statuses);
});

test.each(['vulnerable', 'weak', 'frail'])('%s loses a stack each round, except the one in which it came', (status) => {
  const setting = { hero: { statuses: { [status]: 2 } }, enemies: [dummy(0, 99, { [status]: 2 })] };
  const stacks = range(1, 3).map((turns) => battle(setting, ...wait(turns)));
  expect(stacks.map(({ hero }) => hero.statuses[status])).toEqual([2, 1, undefined]);
  expect(stacks.map(({ enemies }) => enemies[0].statuses[status])).toEqual([2, 1, undefined]);
});

test('a timed status that was only topped up this round still loses a stack', () => {
  const vulnerable = (...commands) => battle({ hero: { relics: ['amomongo_claw'] } }, ...commands).enemies[0].statuses;
  expect(vulnerable(...wait(3))).toEqual({ vulnerable: 1 });
  expect(vulnerable(...wait(3), defend(TWO))).toEqual({});
});

test.each([
  ['a Weak enemy', {}, { weak: 2 }, 15],
  ['a Vulnerable hero', { vulnerable: 2 }, {}, 31],
  ['both, rounded once', { vulnerable: 2 }, { weak: 2 }, 23],
])('%s: the hit is shown as it lands', (_, statuses, ailments, damage) => {
  const { game, enemies } = battle({ hero: { statuses }, enemies: [dummy(21, 99, ailments)] });
  expect([enemies[0].intent, hitsOnHero(playOne(game))[0].amount]).toEqual([damage, damage]);
});

test('one Stun skips one action of an enemy', () => {
  const setting = { enemies: [dummy(10, 99, { stun: 1 })] };
  expect(battle(setting).enemies[0].intent).toBe(0);
  expect(range(1, 3).map((turns) => battle(setting, ...wait(turns)).hero.hp)).toEqual([150, 140, 130]);
});

test('one Stun skips one action of the hero', () => {
  const result = battle({ hero: { statuses: { stun: 1 } }, enemies: [dummy(10)] });
  expect([result.turn, result.hero.hp, result.hero.statuses]).toEqual([2, 140, {}]);
});

test.each(['burn', 'poison'])("%s acts at the start of its bearer's turn, then loses a stack", (status) => {
  const result = battle({ hero: { statuses: { [status]: 3 } }, enemies: [dummy(0, 99, { [status]: 3 })] }, ...wait(1));
  expect(result.hero).toMatchObject({ hp: 150 - (3 + 2) * perStack(status), statuses: { [status]: 1 } });
  expect(result.enemies[0]).toMatchObject({ hp: 99 - 2 - 3 * perStack(status), statuses: { [status]: 2 } });
});

test('Regeneration heals, then loses a stack', () => {
  const { hero } = battle({ hero: { hp: 50, statuses: { regeneration: 2 } } }, ...wait(3));
  expect([hero.hp, hero.statuses]).toEqual([50 + (2 + 1) * perStack('regeneration'), {}]);
});

test('an enemy that its Poison kills never acts', () => {
  const result = battle({ enemies: [dummy(50, 1, { poison: 5 })] }, defend(PAIR));
  expect([result.phase, hitsOnHero(result.events)]).toEqual(['reward', []]);
});

test('damage over time grows with Vigor on the hero and with Might on enemies', () => {
  const setting = { level: 20, hero: { statuses: { poison: 1 } }, enemies: [dummy(0, 1e6, { poison: 50 })] };
  const [onHero, onEnemy] = ofType(battle(setting, defend(TWO)).events, 'damage');
  expect(onHero.amount).toBe(3 * perStack('poison'));
  expect(Math.abs(onEnemy.amount - 50 * perStack('poison') * MIGHT[20])).toBeLessThan(1);
});

test("an enemy's Block absorbs its Burn before it wears off, as the tooltip says", () => {
  const king = { id: 'goblin_king', hp: 190, statuses: { burn: 9 } };
  const { events } = battle({ enemies: [king] }, ...times(3, defend(TWO)));
  const burns = ofType(events, 'damage').filter(({ source }) => source === 'Burn');
  expect(burns.map(({ blocked }) => blocked > 0)).toEqual([false, false, true]);
});
