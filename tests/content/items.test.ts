import { describe, expect, test } from 'vitest';
import { ENCHANTMENTS } from '../../src/content/enchantments.ts';
import { UTILITY_POTIONS } from '../../src/content/potions.ts';
import { attack, battle, defend, dummy, FLUSH, PAIR, special, TWO, totals } from '../support/battle.ts';
import { idsOf, newRun } from '../support/run.ts';

describe('enchantments', () => {
  /** On the first card of the hand, a plain Attack of 61. */
  const CASES = [
    ['keen', { hands: [{ total: 69 }] }],
    ['warded', { hero: { block: 1 } }],
    ['gilded', { hero: { ginto: 1 } }],
    ['inked', { hero: { statuses: { strength: 1 } } }],
    ['wild', { hands: [{ type: 'flush' }] }, '2 apoy'],
    ['echoing', { hands: [{ total: 68 }] }],
    ['venomous', { enemies: [{ statuses: { poison: 4 } }] }],
    ['obsidian', { hands: [{ total: 79 }], hero: { hp: 148 } }],
    ['heirloom', { hands: [{ total: 61 }] }],
  ];

  test.each(CASES)('%s, played', (enchantment, expected, card = '2 lupa') => {
    const rest = FLUSH.slice(1);
    expect(battle({ deck: [{ card, enchantment }, ...rest] }, attack([card, ...rest]))).toMatchObject(expected);
  });

  test('only an Heirloom works from the hand', () => {
    const kept = ['heirloom', 'obsidian'].map((enchantment) => ({ card: '2 apoy', enchantment }));
    expect(totals(battle({ deck: [...PAIR, ...kept] }, attack(PAIR)))).toEqual([22]);
  });

  test('each has a case', () => expect(CASES.map(([id]) => id)).toEqual(ENCHANTMENTS.ids.slice(1)));
});

describe('utility potions', () => {
  /** Each is followed by a Pair, against a dummy that hits for 10 a hero at 100 HP. */
  const CASES = [
    ['tuba', { hands: [{ total: 34 }] }],
    ['lambanog', { hands: [{ total: 40 }] }],
    ['salabat', { hero: { hp: 102 } }],
    ['barako', { hero: { discards: 6 } }],
    ['lana', { hero: { hp: 100, block: 21 } }],
    ['kamangyan', { hero: { charges: 3 } }],
    ['sukang_sili', { hands: [{ total: 30 }] }],
    ['pampatulog', { hero: { hp: 100 } }],
  ];

  test.each(CASES)('%s', (potion, expected) => {
    const setting = { hero: { hp: 100, potions: [potion] }, enemies: [dummy(10)] };
    expect(battle(setting, { potion }, attack(PAIR))).toMatchObject(expected);
  });

  test('each has a case', () => expect(CASES.map(([id]) => id)).toEqual(idsOf(UTILITY_POTIONS)));
});

describe('heroes', () => {
  test.each([
    ['babaylan', 52, { maxHp: 150, discards: 3, ginto: 0 }],
    ['mandirigma', 42, { maxHp: 150, discards: 2, ginto: 0 }],
    [
      'manlalakbay',
      40,
      { hp: 140, maxHp: 140, discards: 4, ginto: 20, potions: [expect.anything(), expect.anything()] },
    ],
  ])('the %s starts with %i cards', (hero, size, expected) => {
    const view = newRun({ hero }).view();
    expect(view.deck).toHaveLength(size);
    expect(view.hero).toMatchObject({ puppet: hero, ...expected });
  });

  test.each([
    [undefined, [special(PAIR)], [12]],
    ['babaylan', [special(PAIR)], [18]],
    ['mandirigma', [defend(PAIR), attack(PAIR), special(PAIR)], [16, 24, 6]],
    ['manlalakbay', [attack(FLUSH)], [58]],
  ])('the gift of %s', (id, commands, expected) => {
    expect(totals(battle({ hero: { id, ginto: 100 } }, ...commands))).toEqual(expected);
  });

  test('the Babaylan heals after a win, once the fight has been rated', () => {
    const win = (id) => battle({ hero: { id, hp: 134 }, enemies: [dummy(0, 1)] }, attack(PAIR)).game.view();
    const [plain, babaylan] = [win(undefined), win('babaylan')];
    expect([plain.hero.hp, babaylan.hero.hp]).toEqual([134, 142]);
    expect(babaylan.difficulty.lastFight.components).toEqual(plain.difficulty.lastFight.components);
  });

  test('the Manlalakbay sells his spare discards', () => {
    expect(battle({ hero: { id: 'manlalakbay' }, enemies: [dummy(0, 1)] }, attack(TWO)).hero.ginto).toBe(14);
  });
});
