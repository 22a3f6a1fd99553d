import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CREATURES } from '../../src/content/floors.ts';
import { TUNING } from '../../src/content/tuning.ts';
import { Game, Hand, NO_ELEMENT, WEAK_TO } from '../../src/game/index.ts';
import {
  attack,
  battle,
  cards,
  defend,
  dummy,
  FLUSH,
  ledger,
  PAIR,
  scenario,
  special,
  sum,
  times,
  totals,
} from '../support/battle.ts';
import { anyHand } from '../support/hands.ts';
import { FIXED_SEED } from '../support/random-play.ts';
import { BOSSES, groupSizes, HAND_TABLE, nameHand, POINTS, rankIn, SUITS, suitIn } from '../support/specification.ts';

const MILLION = 1_000_000;
const decimal = (value) => [Math.round(value * MILLION), MILLION];

/** Multiplies by every fraction, then rounds down once. */
function exactly(whole, ...fractions) {
  const product = (side) => fractions.reduce((total, fraction) => total * BigInt(fraction[side]), 1n);
  return Number((BigInt(whole) * product(0)) / product(1));
}

function exactTotal({ hand, action, floor, stat, flats, cigars, mastery, isHindered, isVulnerable }) {
  const [bonus, tenths] = HAND_TABLE[nameHand(hand)];
  const extra = action === 'special' ? [1, 3, 6, 10, 15][groupSizes(hand.map(suitIn))[0] - 1] : 3 * stat;
  const scored = exactly(sum(hand.map((card) => POINTS[rankIn(card)])) + bonus + extra, [tenths, 10]);
  const inner = exactly(scored, [{ attack: 10, defend: 8, special: 6 }[action], 10]);
  const flat = flats * (action === 'special' ? 5 : 3);
  const hindrance = isHindered ? [3, 4] : [1, 1];
  if (action === 'defend') return exactly(inner + flat, hindrance, [BOSSES[floor].damage, 15]);
  return exactly(
    inner + flat,
    [action === 'attack' ? 1 + cigars : 1, 1],
    decimal(1 + TUNING.masteryPerLevel[Hand[nameHand(hand)]] * mastery),
    hindrance,
    isVulnerable ? [3, 2] : [1, 1],
    decimal(TUNING.might[floor]),
  );
}

test('every total equals exact arithmetic', async () => {
  const game = new Game();
  const plays = fc.record({
    hand: anyHand,
    action: fc.constantFrom('attack', 'defend', 'special'),
    floor: fc.nat(9),
    stat: fc.nat(40),
    flats: fc.nat(3),
    cigars: fc.nat(3),
    mastery: fc.nat(12),
    isHindered: fc.boolean(),
    isVulnerable: fc.boolean(),
  });
  const isExact = fc.property(plays, (play) => {
    const { hand, action, stat } = play;
    const flatRelic = { attack: 'sigbin_heart', defend: 'duwende_charm', special: 'mangangaway_wand' }[action];
    const hero = {
      charges: 1,
      relics: [...times(play.flats, flatRelic), ...times(play.cigars, 'kapres_cigar')],
      mastery: { [nameHand(hand)]: play.mastery },
      statuses: { ...(stat > 0 && { strength: stat, dexterity: stat }), ...(play.isHindered && { weak: 1, frail: 1 }) },
    };
    const enemies = [dummy(0, 1e12, play.isVulnerable ? { vulnerable: 1 } : {})];
    const { level } = BOSSES[play.floor];
    const result = scenario({ level, hero, enemies, deck: hand, commands: [{ play: hand, action }] }, game);
    expect(totals(result)).toEqual([exactTotal(play)]);
  });
  await fc.assert(isExact, { ...FIXED_SEED, numRuns: 1500 });
});

test('45 × 2.8 is 126', () => {
  const relics = times(10, 'babaylans_talisman');
  expect(battle({ hero: { relics } }, attack(cards('8 apoy'))).hands).toEqual([{ type: 'royal_flush', total: 126 }]);
});

test('Strength helps only Attack, Dexterity only Defend, and Weak and Frail hinder only their own', () => {
  const under = (statuses) => totals(battle({ hero: { statuses } }, attack(PAIR), defend(PAIR), special(PAIR)));
  expect(under({})).toEqual([20, 16, 12]);
  expect(under({ strength: 2 })).toEqual([27, 16, 12]);
  expect(under({ dexterity: 2 })).toEqual([20, 21, 12]);
  expect(under({ weak: 9 })).toEqual([15, 16, 9]);
  expect(under({ frail: 9 })).toEqual([20, 12, 12]);
});

test('the breakdown lists each part in the order applied', () => {
  const hero = { relics: ['kapres_cigar', 'sigbin_heart'], statuses: { strength: 1, weak: 1 } };
  const result = battle({ hero }, attack(PAIR));
  expect(ledger(result)).toEqual([
    'base +14',
    'handBonus +3',
    'status +3',
    'multiplier ×1.2',
    'relic +3',
    'relic ×2',
    'status ×0.75',
  ]);
  expect(totals(result)).toEqual([40]);
  expect(ledger(battle({}, special(FLUSH)))).toEqual([
    'base +21',
    'handBonus +15',
    'elemental +15',
    'multiplier ×1.7',
    'multiplier ×0.6',
  ]);
});

describe.each(SUITS.map((suit, element) => [suit, element]))('a creature of %s', (own, element) => {
  const { id } = CREATURES.all.find((each) => each.element === element && each.traits.rules.length === 0);
  const weakness = SUITS[WEAK_TO[element]];
  const kings = (...suits) =>
    totals(battle({ enemies: [{ id, hp: 999 }, dummy()] }, attack(suits.map((suit) => `K ${suit}`))));

  test('takes ×1.5 from its weakness, ×0.75 from its own element and ×1 from the others', () => {
    for (const suit of SUITS) expect(kings(suit, suit)).toEqual([{ [weakness]: 30, [own]: 15 }[suit] ?? 20]);
  });

  test('meets the largest suit, and no element when suits tie', () => {
    expect(kings(weakness, weakness, own)).toEqual([69]);
    expect(kings(weakness, own)).toEqual([20]);
  });
});

test('a dummy has no element', () => {
  expect(battle({}).game.view().fight.enemies[0].element).toBe(NO_ELEMENT);
});
