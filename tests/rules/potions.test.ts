import { expect, test } from 'vitest';
import { POTIONS } from '../../src/content/potions.ts';
import { battle, dummy, times } from '../support/battle.ts';
import { edit } from '../support/run.ts';

const QUALITIES = ['minor', 'normal', 'major'];
const shareOf = (potion) => POTIONS.all[POTIONS.code(potion)].effect.amount;

test.each(QUALITIES)('a %s healing potion restores its share of max HP, and costs no turn', (quality) => {
  const potion = `${quality}_healing`;
  const result = battle({ level: 20, hero: { hp: 1, potions: [potion] }, enemies: [dummy(10)] }, { potion });
  expect(Math.abs(result.hero.hp - 1 - 450 * shareOf(potion))).toBeLessThan(1);
  expect(result).toMatchObject({ turn: 1, hero: { potions: [] } });
});

test.each(QUALITIES)(
  "a %s damage potion deals its share of a boss's HP at this level, as its tooltip says",
  (quality) => {
    const potion = `${quality}_damage`;
    const setting = { level: 20, hero: { potions: [potion], relics: ['kapres_cigar'] }, enemies: [dummy(0, 1000)] };
    const dealt = 1000 - battle(setting, { potion }).enemies[0].hp;
    expect(Math.abs(dealt - 650 * shareOf(potion))).toBeLessThan(1);
    expect(battle(setting).game.view().hero.potions[0].lines[0]).toContain(` ${dealt} damage`);
  },
);

test('healing stops at max HP', () => {
  expect(battle({ hero: { hp: 149, potions: ['major_healing'] } }, { potion: 'major_healing' }).hero.hp).toBe(150);
});

test('only one damage potion may be thrown in each fight', () => {
  const { game } = battle({ hero: { potions: times(2, 'minor_damage') } }, { potion: 'minor_damage' });
  expect(game.whyIllegal({ kind: 'potion', slot: 0 })).toMatch(/only one/);
  edit(game, 'jump', { level: 1 });
  expect(game.whyIllegal({ kind: 'potion', slot: 0 })).toBeNull();
});

test('a damage potion can be aimed, and can win the fight', () => {
  const hero = { potions: ['major_damage'] };
  const aimed = battle({ hero, enemies: times(2, dummy(0, 1)) }, { potion: 'major_damage', target: 1 });
  expect(aimed.enemies.map((enemy) => enemy.hp)).toEqual([1, 0]);
  expect(battle({ hero, enemies: [dummy(0, 1)] }, { potion: 'major_damage' }).phase).toBe('reward');
});
