import { describe, expect, test } from 'vitest';
import {
  attack,
  battle,
  cards,
  defend,
  discard,
  dummy,
  hitsOnHero,
  ofType,
  PAIR,
  playOne,
  range,
  scenario,
  TRIPS,
  TWO,
  times,
  totals,
} from '../support/battle.ts';
import { newRun, winFight } from '../support/run.ts';

const health = ({ enemies }) => enemies.map((enemy) => enemy.hp);

test('a round keeps its order', () => {
  const relics = ['tiyanak_tear', 'tidal_amulet', 'amomongo_claw', 'umalagads_spirit'];
  const { game } = battle({ hero: { hp: 100, relics, statuses: { poison: 5 } }, enemies: [dummy(10)] });
  const story = playOne(game)
    .filter(({ type }) => type !== 'notice')
    .map(({ type, source }) => (source ? `${type} by ${source}` : type));
  expect(story).toEqual([
    'hand',
    "block by Umalagad's Spirit",
    'damage by Babaylan',
    'status by Amomongo Claw',
    'heal by Tidal Amulet',
    'move',
    'damage by Dummy',
    'turn',
    'damage by Poison',
    'status by Tiyanak Tear',
  ]);
});

test('Block absorbs first, and what is left is halved, rounded down', () => {
  expect(battle({ enemies: [dummy(9)] }, defend(PAIR)).hero).toMatchObject({ hp: 150, block: 3 });
  expect(battle({ enemies: [dummy(9)] }, defend(PAIR), attack(TWO)).hero).toMatchObject({ hp: 144, block: 0 });
});

test('Block and statuses end with the fight', () => {
  const { game } = battle({ hero: { statuses: { strength: 3, poison: 9 } } }, defend(PAIR));
  winFight(game);
  expect(game.view().hero).toMatchObject({ block: 0, statuses: [] });
});

describe('cards', () => {
  test('a discard is replaced at once and costs no turn', () => {
    const result = battle({ enemies: [dummy(10)] }, discard(TRIPS));
    expect(result).toMatchObject({ turn: 1, hero: { hp: 150, discards: 2 }, hand: times(8, '3 hangin') });
  });

  test('three discards last the whole fight', () => {
    expect(() => battle({}, discard(TWO), attack(TWO), discard(TWO), discard(TWO), discard(TWO))).toThrow(
      'commands[4]: there are no discards left',
    );
  });

  test('every card is drawn once before the spent ones are shuffled back, and none is ever lost', () => {
    const { game } = scenario({ enemies: [dummy()] });
    const played = range(1, 44).map(() => ofType(playOne(game), 'hand')[0].cards[0]);
    expect(new Set(played).size).toBe(44);
    expect(game.view().fight).toMatchObject({ drawPile: [], spentCount: 44 });
    for (const _ of range(1, 30)) game.submit({ kind: 'play', cards: 0b11111, action: 'defend' });
    const { hand, drawPile, spentCount } = game.view().fight;
    expect(hand).toHaveLength(8);
    expect(new Set([...hand.map((card) => card.index), ...drawPile]).size + spentCount).toBe(52);
  });

  test('a deck of one card can be played and discarded for ever', () => {
    const result = battle({ deck: TWO }, attack(TWO), discard(TWO), attack(TWO), defend(TWO));
    expect(result).toMatchObject({ turn: 4, hand: TWO });
  });

  test('the view does not give away the order of the draw pile', () => {
    const { drawPile } = newRun().view().fight;
    expect(drawPile).toEqual(drawPile.toSorted((a, b) => a - b));
  });
});

describe('an Attack', () => {
  test('hits the front enemy unless another is chosen', () => {
    expect(health(battle({ enemies: times(2, dummy(0, 100)) }, attack(PAIR), attack(TWO, 1)))).toEqual([80, 98]);
  });

  test('carries its surplus backwards only, past the dead', () => {
    const enemies = [dummy(0, 50), dummy(0, 5), dummy(0, 2), dummy(0, 5), dummy(0, 50)];
    expect(health(battle({ enemies }, attack(TWO, 2), attack(PAIR, 1)))).toEqual([50, 0, 0, 0, 40]);
  });

  test("carries it unchanged, with the target's Vulnerable and nobody else's", () => {
    const vulnerable = { vulnerable: 2 };
    expect(health(battle({ enemies: [dummy(0, 5, vulnerable), dummy(0, 99)] }, attack(PAIR)))).toEqual([0, 74]);
    expect(health(battle({ enemies: [dummy(0, 5), dummy(0, 99, vulnerable)] }, attack(PAIR)))).toEqual([0, 84]);
  });

  test('marks only its target', () => {
    const result = battle({ hero: { relics: ['amomongo_claw'] }, enemies: [dummy(0, 5), dummy()] }, attack(PAIR));
    expect(result.enemies[1].statuses).toEqual({});
  });

  test('reports its overkill, which difficulty does not count', () => {
    const result = battle({ enemies: [dummy(0, 5)] }, attack(cards('K apoy')));
    expect([totals(result), result.game.view().tally.damageDealt]).toEqual([[7], 5]);
  });

  test('that kills an enemy stops its intent, while every living enemy acts once', () => {
    const { events } = battle({ enemies: [dummy(1), dummy(20, 2), dummy(4)] }, attack(TWO, 1));
    expect(hitsOnHero(events).map((hit) => hit.amount)).toEqual([1, 4]);
  });
});
