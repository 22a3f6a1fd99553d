import { describe, expect, test } from 'vitest';
import { HERO } from '../../src/components/entities.ts';
import { countBits, FACE_IDS, Game, HANDS, SELECTIONS } from '../../src/game/index.ts';
import { discardOdds } from '../../src/lab/odds.ts';
import { attack, cards, dummy, scenario } from '../support/battle.ts';

const HAND = cards('2 lupa, 5 lupa, 9 lupa, 7 apoy, 7 tubig, J hangin, K apoy, 3 tubig');
const PILE = cards('4 lupa, K lupa, 7 hangin, 8 apoy, 10 tubig, J apoy, 6 hangin, A tubig, 7 lupa');

const dealt = (deck, relics = [], commands = [], game = new Game()) =>
  scenario({ deck, hero: { relics }, enemies: [dummy()], commands }, game).game;

function subsets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, index) => subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]));
}

/** Deals every possible hand in a real game, and asks about all 218 ways to play it. */
function bruteForce(kept, pool, relics) {
  const game = new Game();
  const draws = subsets(pool, HAND.length - kept.length);
  const chances = Object.fromEntries(HANDS.map(({ id }) => [id, 0]));
  for (const drawn of draws) {
    const { appraiser } = dealt([...kept, ...drawn], relics, [], game);
    const best = Math.max(...SELECTIONS[HAND.length].map((selection) => appraiser.handOf(selection)));
    chances[HANDS[best].id] += 1 / draws.length;
  }
  return chances;
}

function expectChances(odds, expected, digits = 9) {
  for (const { id } of HANDS) expect(odds.chances[id], id).toBeCloseTo(expected[id], digits);
}

describe('the odds of a discard equal brute force', () => {
  test.each([
    [[]],
    [['tinalak_cloth']],
    [['tinikling_poles', 'bamboo_ladder']],
    [['amihan_and_habagat']],
    [['bahaghari']],
  ])('with the relics %j', (relics) => {
    const odds = discardOdds(dealt([...HAND, ...PILE], relics), 0b1110_0000);
    expect(odds.isExact).toBe(true);
    expectChances(odds, bruteForce(HAND.slice(0, 5), PILE, relics));
  });

  test('when the pile runs out, and the discard itself is reshuffled', () => {
    const odds = discardOdds(dealt([...HAND, PILE[0]]), 0b1110_0000);
    expectChances(odds, bruteForce([...HAND.slice(0, 5), PILE[0]], HAND.slice(5), []));
  });

  test('when a card lies face down, which might then be any card not yet seen', () => {
    const odds = PILE.map((_, first) => {
      const pile = [...PILE.slice(first), ...PILE.slice(0, first)];
      const game = dealt([...HAND, ...pile], ['black_rice'], [attack([HAND[7]])]);
      expect(countBits(game.world.Piles.faceDown[HERO])).toBe(1);
      return discardOdds(game, 0b0110_0000);
    });
    const expected = bruteForce(HAND.slice(0, 5), PILE, []);
    for (const each of odds) expectChances(each, expected);
  });
});

test('a draw too large to count is sampled, and comes close', () => {
  const game = dealt([...HAND, ...FACE_IDS.filter((face) => !HAND.includes(face))]);
  const { isExact, chances } = discardOdds(game, 0b1111_1000);
  expect(isExact).toBe(false);
  // Two or more of the ten Lupa cards left, in five draws from 44.
  const flush = 1 - (278_256 + 10 * 46_376) / 1_086_008;
  expect(chances.flush + chances.straight_flush + chances.royal_flush).toBeCloseTo(flush, 1.6);
});
