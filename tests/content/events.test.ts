import { expect, test } from 'vitest';
import { EVENTS } from '../../src/content/events.ts';
import { Game } from '../../src/game/index.ts';
import { enter } from '../support/run.ts';

/** By choice: what changes, from 90 of 150 HP, 100 Ginto and one charge, and what is offered next. */
const OUTCOMES = {
  anthill: [{ hp: 23 }, { hp: -18, ginto: 28 }],
  tattooist: [
    { hp: -18, next: 'enchant:inked' },
    { hp: -12, next: 'enchant:warded' },
  ],
  spirit_house: [
    { ginto: -22, next: 'relic' },
    { hp: -38, next: 'relic' },
  ],
  ferry: [{ next: 'remove' }, { ginto: 12 }],
  smoker: [{ hp: -12, charges: 2 }, { next: 'resuit:apoy' }],
  spring: [{ hp: 4, maxHp: 4 }, { hp: 45 }],
  crossroads: [{ next: 'resuit:hangin' }, { hp: -30, next: 'relic' }],
  forge: [
    { ginto: -10, next: 'enchant:keen' },
    { ginto: -5, next: 'enchant:gilded' },
  ],
  burial_jar: [
    { hp: 12, charges: 1 },
    { hp: -27, ginto: 40 },
  ],
  banquet: [{ ginto: -8, next: 'rerank:K' }, { next: 'copy' }],
  dreamweaver: [{ ginto: -12, next: 'enchant:wild' }, { next: 'resuit:tubig' }],
  echo_cave: [{ maxHp: -5, next: 'enchant:echoing' }, { charges: 1 }],
  old_master: [
    { hp: -38, training: 1 },
    { hp: -18, training: 2 },
  ],
  epic: [{ hp: -30, mastery: 1 }, { hp: 30 }],
  serpent_tree: [
    { hp: -15, next: 'enchant:venomous' },
    { hp: -8, next: 'remove' },
  ],
  black_glass: [
    { hp: -23, next: 'enchant:obsidian' },
    { hp: -8, ginto: 18 },
  ],
  grandmother: [{ ginto: -15, next: 'enchant:heirloom' }, { hp: 38 }],
  omen_bird: [
    { ginto: -10, next: 'rerank:A' },
    { maxHp: -8, mastery: 1 },
  ],
  landslide: [{ hp: -16, maxHp: 7 }, { next: 'resuit:lupa' }],
  healers: [
    { charges: -1, next: 'rerank:Q' },
    { hp: 60, ginto: -14 },
  ],
  deathbed: [{ next: 'relic:black_chick' }, { hp: -8, charges: 2 }],
  lower_half: [{ ginto: 22 }, { hp: -45, next: 'relic' }],
  bulls_jewel: [{ hp: -45, maxHp: -10, next: 'relic' }, { ginto: 10 }],
  gold_house: [
    { maxHp: -10, ginto: 55 },
    { hp: 6, maxHp: 6, ginto: -20 },
  ],
  drained_pond: [{ hp: -27, next: 'potion:major_damage' }, { hp: 18 }],
  tuba_gatherer: [
    { ginto: -8, next: 'potion:lambanog' },
    { hp: -23, potions: 2 },
  ],
  moon_pots: [
    { hp: -27, maxHp: 3, charges: 2 },
    { ginto: 35, charges: -1 },
  ],
  toll_gate: [
    { ginto: -55, next: 'relic' },
    { hp: -23, ginto: 30 },
  ],
  house_post: [
    { hp: 54, maxHp: -6 },
    { hp: -9, next: 'copy' },
  ],
  fine_print: [
    { maxHp: -18, training: 2 },
    { ginto: -40, mastery: 2 },
  ],
};

function standing(game) {
  const { hp, maxHp, ginto, charges, potions } = game.view().hero;
  const [mastery, training] = [game.world.Mastery.level, game.world.Inventory.training].map((cells) =>
    cells.reduce((sum, cell) => sum + cell),
  );
  return { hp, maxHp, ginto, charges, potions: potions.length, mastery, training };
}

function outcomeOf(game, offer) {
  const before = standing(game);
  game.submit({ kind: 'take', offer });
  const changes = Object.entries(standing(game)).map(([key, value]) => [key, value - before[key]]);
  const next = game.sight.phase === 'relicChoice' ? 'relic' : game.view().offers[0]?.id;
  return { ...Object.fromEntries(changes.filter(([, change]) => change !== 0)), next };
}

test('there are thirty events, and each has a case', () => {
  expect([EVENTS.ids.length, EVENTS.ids]).toEqual([30, Object.keys(OUTCOMES)]);
});

const spare = new Game();

test.each(Object.entries(OUTCOMES))('%s', (id, outcomes) => {
  const game = enter('event', { hero: { hp: 72, ginto: 90 } }, (each) => each.view().event.id === id);
  expect(game.view().offers.every(({ lines }) => lines.length > 0)).toBe(true);
  expect(game.view().offers.map(({ index }) => outcomeOf(spare.copy(game), index))).toEqual(outcomes);
});
