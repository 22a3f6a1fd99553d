import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../src/game/index.ts';
import { HAND_IDS, readCards } from '../../src/rules/poker.ts';
import { attack, battle, cards, dummy, range, scenario } from '../support/battle.ts';
import { anyHand } from '../support/hands.ts';
import { FIXED_SEED } from '../support/random-play.ts';
import { newRun } from '../support/run.ts';
import { nameHand } from '../support/specification.ts';

test('all 2,598,960 hands fall into the textbook counts', () => {
  const faces = Uint8Array.from(range(0, 51));
  const hand = new Uint16Array(5);
  const reading = { shape: 0 };
  const counts = HAND_IDS.map(() => 0);
  function deal(position, from) {
    if (position === 5) {
      readCards(reading, faces, hand, 0b11111);
      counts[reading.shape]++;
      return;
    }
    for (let card = from; card < 52; card++) {
      hand[position] = card;
      deal(position + 1, card + 1);
    }
  }
  deal(0, 0);
  expect(Object.fromEntries(HAND_IDS.map((id, code) => [id, counts[code]]))).toEqual({
    high_card: 1_302_540,
    pair: 1_098_240,
    two_pair: 123_552,
    three_of_a_kind: 54_912,
    straight: 10_200,
    flush: 5_108,
    full_house: 3_744,
    four_of_a_kind: 624,
    straight_flush: 36,
    five_of_a_kind: 0,
    royal_flush: 4,
  });
});

test.each([
  ['A apoy, 2 lupa, 3 apoy, 4 apoy, 5 apoy', 'straight'],
  ['10 apoy, J lupa, Q apoy, K apoy, A apoy', 'straight'],
  ['Q apoy, K lupa, A apoy, 2 apoy, 3 apoy', 'high_card'],
  ['A lupa, 2 lupa, 3 lupa, 4 lupa, 5 lupa', 'straight_flush'],
  ['5 lupa, 6 lupa, 7 lupa, 8 lupa', 'high_card'],
  ['K lupa, K lupa', 'pair'],
  ['K lupa, K lupa, K lupa, 2 lupa, 3 lupa', 'flush'],
  ['K lupa, K lupa, K lupa, 2 lupa, 2 lupa', 'full_house'],
  ['K lupa, K lupa, K lupa, K lupa, K lupa', 'four_of_a_kind'],
])('%s is %s', (hand, type) => {
  expect(battle({}, attack(cards(hand))).hands[0].type).toBe(type);
});

test('hands with duplicates read as the rule book says, with the Crown and without', async () => {
  const game = new Game();
  const readsRight = fc.property(anyHand, fc.boolean(), (deck, hasCrown) => {
    const hero = { relics: hasCrown ? ['diwatas_crown'] : [] };
    const { hands } = scenario({ hero, deck, enemies: [dummy()], commands: [attack(deck)] }, game);
    expect(hands[0].type).toBe(nameHand(deck, hasCrown));
  });
  await fc.assert(readsRight, { ...FIXED_SEED, numRuns: 1000 });
});

test('a run starts with 52 different cards, 8 in hand, 3 discards and 150 HP', () => {
  const { deck, fight, hero } = newRun().view();
  expect(new Set(deck.map((card) => card.name)).size).toBe(52);
  expect([deck.length, fight.hand.length, fight.drawPile.length]).toEqual([52, 8, 44]);
  expect(hero).toMatchObject({ discards: 3, hp: 150, maxHp: 150 });
});
