import { describe, expect, test } from 'vitest';
import { BUILDS } from '../../src/content/relics.ts';
import {
  attack,
  battle,
  cards,
  defend,
  discard,
  dummy,
  FLUSH,
  notices,
  PAIR,
  ROYAL,
  STRAIGHT,
  special,
  TRIPS,
  TWO,
  times,
  totals,
  withRelics,
} from '../support/battle.ts';
import { edit, idsOf } from '../support/run.ts';

const hit = (text) => attack(cards(text));
const scores = (...expected) => ({ hands: expected.map((total) => ({ total })) });
const makes = (type) => ({ hands: [{ type }] });
const foe = (statuses) => ({ enemies: [dummy(0, 1e6, statuses)] });
const KEEN_KING = { card: 'K apoy', enchantment: 'keen' };

/** The relic, what is played, what must follow, and any setting. Unaided, PAIR deals 20, STRAIGHT 52 and FLUSH 61. */
const CASES = [
  ['tinalak_cloth', [hit('2 lupa, 4 lupa, 6 lupa, 9 lupa')], makes('flush')],
  ['kanlaon_ember', [attack(STRAIGHT)], scores(59)],
  ['mutya_of_the_spring', [attack(STRAIGHT)], { ...scores(57), hero: { hp: 102 } }, { hero: { hp: 100 } }],
  [
    'amihan_and_habagat',
    [hit('2 apoy, 4 hangin, 6 apoy, 9 hangin, K apoy')],
    { hands: [{ type: 'flush', total: 73 }] },
  ],
  ['pis_syabit', times(3, attack(FLUSH)), scores(61, 61, 62)],
  ['bahaghari', [hit('2 lupa, 4 lupa, 6 lupa, J apoy, K tubig')], makes('flush')],
  ['tinikling_poles', [hit('A lupa, 3 apoy, 5 lupa, 6 apoy, 8 tubig')], makes('straight')],
  ['terrace_stone', [attack(STRAIGHT), attack(PAIR), ...times(2, attack(STRAIGHT))], scores(52, 20, 52, 53)],
  ['sungka_shells', [hit('5 apoy, 9 apoy')], scores(20)],
  ['bamboo_ladder', [hit('5 apoy, 6 lupa, 7 apoy, 8 tubig')], makes('straight')],
  ['kulintang', [attack(STRAIGHT), attack(FLUSH)], scores(83, 61)],
  ['vinta_sail', [hit('2 apoy, 4 tubig, 6 lupa, 8 hangin'), attack(STRAIGHT)], scores(22, 52)],
  ['datus_gong', [attack(PAIR)], scores(37)],
  ['golden_sash', [attack(PAIR)], scores(21)],
  ['twin_bulul', [attack(PAIR), attack(TRIPS)], scores(25, 37)],
  ['rajahs_kris', [attack(PAIR)], scores(22)],
  ['talas_star', [hit('A apoy')], scores(12)],
  ['sandugo_cup', [attack(TRIPS), attack(PAIR)], scores(44, 20)],
  ['balisong', [attack(TRIPS), attack(FLUSH)], scores(88, 61)],
  ['sumpit', [attack(PAIR), attack(TRIPS)], scores(130, 37)],
  ['arnis_sticks', times(3, attack(ROYAL)), scores(201, 201, 202)],
  ['binukots_veil', [attack(TRIPS), attack(PAIR)], scores(46, 20)],
  ['salakot', [attack(PAIR)], { ...scores(23), hero: { block: 3 } }],
  ['mortar_and_pestle', [...times(3, attack(PAIR)), attack(TWO), attack(PAIR)], scores(20, 20, 24, 2, 20)],
  ['spiked_kalasag', [defend(PAIR), attack(PAIR)], scores(16, 32)],
  ['pawikan_shell', [defend(PAIR)], scores(28)],
  ['rattan_thorns', [defend(PAIR)], { enemies: [{ hp: 98 }] }, { enemies: [dummy(5, 100)] }],
  ['idjang_stone', [defend(PAIR), attack(TWO)], { hero: { block: 26 } }],
  ['bernardo_carpios_chain', [defend(FLUSH), attack(PAIR)], scores(48, 22)],
  ['carabao_horn', [defend(PAIR), attack(PAIR), attack(PAIR)], scores(16, 40, 20)],
  ['dalit_vial', times(2, attack(FLUSH)), { ...scores(61, 68), enemies: [{ statuses: { poison: 8 } }] }, foe({})],
  ['santelmos_lamp', [defend(STRAIGHT), attack(FLUSH)], { ...scores(41, 62), enemies: [{ hp: 999_932 }] }, foe({})],
  ['kulam_doll', [attack(PAIR)], scores(28), foe({ weak: 2, poison: 3 })],
  ['barang_beetles', [attack(PAIR)], { ...scores(24), enemies: [{ statuses: { poison: 21 } }] }, foe({ poison: 10 })],
  ['markupos_crest', [attack(PAIR)], scores(29), foe({ poison: 10 })],
  ['apolakis_brand', [attack(PAIR)], scores(22)],
  ['alkansiya', [], { hero: { ginto: 48 } }, { hero: { ginto: 45 } }],
  ['piloncitos', [attack(PAIR)], scores(24), { hero: { ginto: 109 } }],
  ['barter_ring', [discard(PAIR)], { hero: { ginto: 2 } }],
  ['golden_tara', [attack(PAIR)], { hero: { ginto: 2 } }],
  ['biringan_banknote', [attack(PAIR)], { ...scores(25), hero: { ginto: 8 } }, { hero: { ginto: 10 } }],
  [
    'albularyos_satchel',
    [attack(PAIR)],
    { ...scores(21), hero: { potions: ['tuba', expect.any(String)] } },
    { hero: { potions: ['tuba'] }, enemies: [dummy(0, 1)] },
  ],
  ['bilao', [discard(TWO), attack(PAIR)], scores(27)],
  ['walis_tingting', [attack(PAIR)], scores(23)],
  ['baybayin_scroll', [hit('K apoy')], scores(30), { deck: [KEEN_KING] }],
  ['lingling_o', [attack(FLUSH)], scores(62), { deck: [...FLUSH, KEEN_KING, KEEN_KING] }],
  ['empty_palayok', [attack(PAIR), ...times(3, discard(TWO)), attack(PAIR)], scores(20, 24)],
  ['mayaris_mirror', [attack(PAIR)], scores(26), { hero: { relics: ['sigbin_heart', 'mayaris_mirror'] } }],
  ['agung', [special(PAIR)], { ...scores(18), hero: { charges: 1 } }],
  ['lightning_tooth', [special(PAIR), attack(PAIR)], scores(24, 20)],
  ['betel_offering', [special(PAIR), attack(FLUSH)], scores(12, 62)],
  ['bathalas_breath', [special(PAIR)], { ...scores(21), hero: { charges: 1 } }],
  ['manunggul_jar', [attack(TWO), attack(ROYAL)], scores(2, 203), { enemies: [dummy(0, 1), dummy()] }],
  ['anitun_tabus_fan', [special(cards('K hangin, K hangin'))], { ...scores(17), hero: { discards: 4 } }],
  ['black_chick', [attack(PAIR)], { ...scores(25), hero: { hp: 147 } }],
  ['lam_angs_rooster', [attack(TWO)], { hero: { hp: 36, maxHp: 120, statuses: {} } }, { enemies: [dummy(500)] }],
  ['tabak_of_the_last_stand', [attack(PAIR)], scores(25), { hero: { hp: 75 } }],
  ['sitans_seal', [attack(PAIR)], { ...scores(26), hero: { discards: 1 } }],
  ['seventh_moon', [attack(PAIR)], scores(49)],
  ['black_rice', [attack(PAIR)], { ...scores(25), hand: [...times(6, '3 hangin'), 'face down', '3 hangin'] }],
];

test.each(CASES)('%s', (id, commands, expected, setting = {}) => {
  expect(battle({ ...setting, hero: { relics: [id], ...setting.hero } }, ...commands)).toMatchObject(expected);
});

test('every relic of the later acts has a case', () => {
  expect(CASES.map(([id]) => id)).toEqual(idsOf(Object.values(BUILDS).flat()));
});

describe('relics together', () => {
  test('three bends make a straight flush of four scattered cards', () => {
    const relics = ['tinalak_cloth', 'tinikling_poles', 'bamboo_ladder'];
    expect(withRelics(relics, hit('3 lupa, 5 lupa, 7 lupa, 9 lupa'))).toMatchObject(makes('straight_flush'));
  });

  test('a bent straight still does not wrap, or cross a gap of two', () => {
    const result = withRelics(
      ['tinikling_poles'],
      hit('Q apoy, K lupa, A apoy, 2 lupa, 3 apoy'),
      hit('2 apoy, 3 lupa, 4 apoy, 5 lupa, 8 apoy'),
    );
    expect(result.hands.map(({ type }) => type)).toEqual(['high_card', 'high_card']);
  });

  test('a King that scores again multiplies again', () => {
    expect(totals(withRelics(['datus_gong', 'rajahs_kris'], attack(PAIR)))).toEqual([46]);
  });

  test('a growing relic shows its value, and a later copy starts from nothing', () => {
    const { game } = withRelics(['terrace_stone'], attack(STRAIGHT), attack(STRAIGHT));
    edit(game, 'grantRelic', { id: 'terrace_stone' });
    expect(game.view().hero.relics.map(({ counter }) => counter)).toEqual(['×1.03', '×1']);
  });

  test('a relic that changed nothing posts no notice', () => {
    expect(notices(withRelics(['terrace_stone', 'tinalak_cloth', 'datus_gong'], attack(TRIPS)))).toEqual([]);
  });
});
