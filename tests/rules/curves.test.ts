import { expect, test } from 'vitest';
import { BOSS_DAMAGE, BOSS_HEALTH, GRACE, MIGHT, VIGOR } from '../../src/content/curves.ts';
import { TUNING } from '../../src/content/tuning.ts';
import { battle, range } from '../support/battle.ts';
import { walkUntil } from '../support/run.ts';
import { BOSSES } from '../support/specification.ts';

test.each([1, 5, 10])('Vigor and Might are exactly 1 on level %i', (level) => {
  expect(battle({ level }).game.view().hero).toMatchObject({ vigor: 1, might: 1, grace: 1, maxHp: 150 });
});

test.each(BOSSES)("$name's average hit is a tenth of base HP", ({ level, damage }) => {
  expect(battle({ level }).hero.maxHp).toBe(10 * damage);
});

test('Vigor grows geometrically between bosses', () => {
  for (const level of range(10, 99)) {
    const [from, to] = BOSSES.slice(Math.floor(level / 10) - 1).map((boss) => boss.damage / 15);
    expect(VIGOR[level]).toBeCloseTo(from * (to / from) ** ((level % 10) / 10), 9);
  }
});

test('Vigor multiplies bonus HP too', () => {
  expect(battle({ level: 20, hero: { relics: ['stone_golem_heart'] } }).hero.maxHp).toBe((150 + 8) * 3);
});

test('the hero keeps her HP fraction as Vigor grows, then heals for the level', () => {
  const { game } = battle({ level: 11, hero: { hp: 50 } });
  const fraction = 50 / game.sight.maxHp;
  const events = walkUntil(game, ({ level }) => level === 12);
  const { hp, amount } = events.findLast((event) => event.type === 'heal');
  expect(hp - amount).toBe(Math.round(fraction * game.sight.maxHp));
  expect(amount).toBe(Math.round(TUNING.levelHeal * game.sight.maxHp));
});

test('relic Block and healing grow, but more slowly than Vigor', () => {
  expect(range(11, 500).filter((level) => GRACE[level] <= GRACE[level - 1] || GRACE[level] >= VIGOR[level])).toEqual(
    [],
  );
});

test('by floor 10 the build must supply at least 8×', () => {
  expect(85_000 / 200 / MIGHT[100]).toBeGreaterThanOrEqual(8);
});

test.each(Object.entries({ BOSS_HEALTH, BOSS_DAMAGE, VIGOR, MIGHT }))(
  '%s stays finite and never falls, down to level 500',
  (_, curve) => {
    expect(range(2, 500).filter((level) => !(curve[level] >= curve[level - 1] && curve[level] < 2 ** 53))).toEqual([]);
  },
);
