import { expect, test } from 'vitest';
import { TUNING } from '../../src/content/tuning.ts';
import { attack, battle, cards, dummy, PAIR, ROYAL, special, TWO, times, totals } from '../support/battle.ts';
import { edit, newRun, winFight } from '../support/run.ts';

const pairOf = (suit) => cards(`K ${suit}, K ${suit}`);

test('a Special hits every enemy, each by its own statuses, and carries no surplus', () => {
  const result = battle({ enemies: [dummy(0, 5), dummy(0, 99), dummy(0, 99, { vulnerable: 1 })] }, special(PAIR));
  expect(result.enemies.map((enemy) => enemy.hp)).toEqual([0, 87, 81]);
});

test('its total is what the front enemy takes, whichever enemy is aimed at', () => {
  const enemies = [dummy(), dummy(0, 99, { vulnerable: 1 })];
  expect(totals(battle({ enemies }, special(PAIR)))).toEqual([12]);
  expect(totals(battle({ enemies }, special(PAIR, 1)))).toEqual([12]);
});

test.each([
  ['apoy', 'burn'],
  ['lupa', 'vulnerable'],
  ['hangin', 'weak'],
])('%s gives every enemy %s', (suit, status) => {
  const { events } = battle({ enemies: times(2, dummy()) }, special(pairOf(suit)));
  const marked = events.filter((event) => event.status === status).map(({ who }) => who.key);
  expect(marked).toEqual(['enemy-1', 'enemy-2']);
});

test('Tubig heals, and cleanses debuffs only', () => {
  const { hero } = battle({ hero: { hp: 50, statuses: { weak: 5, frail: 5, strength: 1 } } }, special(pairOf('tubig')));
  expect(hero.hp).toBeGreaterThan(50);
  expect(hero.statuses).toEqual({ strength: 1 });
});

test('a hand with no element adds nothing', () => {
  const { hero, enemies } = battle({ hero: { hp: 50 } }, special(PAIR));
  expect([hero.hp, enemies[0].statuses]).toEqual([50, {}]);
});

test('a run starts with one charge, which a Special spends', () => {
  expect(newRun().view().hero.charges).toBe(1);
  expect(() => battle({}, special(TWO), special(TWO))).toThrow('commands[1]: there is no Special charge left');
});

test.each([0, 2])('%i charges are kept between fights', (charges) => {
  const { game } = battle({ hero: { charges } });
  winFight(game);
  edit(game, 'jump', { level: 11 });
  expect(game.view().hero.charges).toBe(charges);
});

test('strong hands earn charges, up to the limit, and weak ones do not', () => {
  const after = (hand) => battle({ hero: { charges: 0 } }, ...times(30, attack(hand))).hero.charges;
  expect([after(ROYAL), after(TWO)]).toEqual([TUNING.mostCharges, 0]);
});
