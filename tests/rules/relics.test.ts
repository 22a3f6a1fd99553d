import { describe, expect, test } from 'vitest';
import { GRACE } from '../../src/content/curves.ts';
import { CREATURES } from '../../src/content/floors.ts';
import { formatNumber, Game } from '../../src/game/index.ts';
import {
  attack,
  battle,
  cards,
  defend,
  discard,
  dummy,
  FIVE_KINGS,
  FLUSH,
  hitsOnHero,
  ledger,
  notices,
  ofType,
  PAIR,
  playOne,
  ROYAL,
  range,
  STRAIGHT,
  STRAIGHT_FLUSH,
  scenario,
  special,
  TRIPS,
  TWO,
  times,
  totals,
  withRelics,
} from '../support/battle.ts';
import { edit, seeds, winFight } from '../support/run.ts';

test.each([
  ['earthwardens_plate', "Earthwarden's Plate", [/start of a fight.* 5 Block/, /start of your turn.* 1 Block/]],
  ['swift_wind_agimat', 'Swift Wind Agimat', [/start of a fight.* 1 discard/]],
  ['ember_fetish', 'Ember Fetish', [/your turn.*no Block.* 2 Strength/, /your turn.*have Block.* 1 Strength/]],
  ['umalagads_spirit', "Umalagad's Spirit", [/ 2 Block for each card played/, /Defend.* 4 Block/]],
  ['babaylans_talisman', "Babaylan's Talisman", [/raise.* 1 row/]],
  ['ancestral_blade', 'Ancestral Blade', [/Flush.* 2 Strength/]],
  ['tidal_amulet', 'Tidal Amulet', [/end of your turn.* 1 HP for each card/]],
  ['sarimanok_feather', 'Sarimanok Feather', [/Straight or better.* 1 Ginto/]],
  ['diwatas_crown', "Diwata's Crown", [/start of a fight.* 5 Block/, /Defend.* 3 Block/, /Five of a Kind/]],
  ['lucky_charm', 'Lucky Charm', [/Straight or better.* 1 Ginto/]],
  ['tikbalangs_hoof', "Tikbalang's Hoof", [/10% chance to dodge/]],
  ['balete_root', 'Balete Root', [/ 2 Block for each Lupa card/]],
  ['sigbin_heart', 'Sigbin Heart', [/Attack.* 3 damage/]],
  ['duwende_charm', 'Duwende Charm', [/Defend.* 3 Block/]],
  ['tiyanak_tear', 'Tiyanak Tear', [/start of your turn.* 1 Strength/]],
  ['amomongo_claw', 'Amomongo Claw', [/Attack.* 1 Vulnerable/]],
  ['bungisngis_grin', 'Bungisngis Grin', [/Attack.*debuff.* 4 damage/]],
  ['kapres_cigar', "Kapre's Cigar", [/Attack.*first.*×2 damage/]],
  ['mangangaway_wand', 'Mangangaway Wand', [/Special.* 5 damage/]],
  ['stone_golem_heart', 'Stone Golem Heart', [/ 8 max HP/]],
])('the tooltip of %s says what its row says', (id, name, lines) => {
  const [tooltip] = withRelics([id]).game.view().hero.relics;
  expect(tooltip).toMatchObject({ name, lines: lines.map((line) => expect.stringMatching(line)) });
});

describe.each([1, 2, 3])('holding %i', (n) => {
  const holding = (id, ...commands) => withRelics(times(n, id), ...commands);

  test('Plate gives 5 Block before the fight and 1 each turn', () => {
    const result = holding('earthwardens_plate', attack(TWO));
    expect(holding('earthwardens_plate').hero.block).toBe(6 * n);
    expect(result.hero.block).toBe(3 * n + n);
    expect(notices(result)).toEqual([5 * n, n, n].map((block) => `Earthwarden's Plate: +${block} Block`));
  });

  test('Swift Wind adds a discard, which the next fight does not add to', () => {
    const result = holding('swift_wind_agimat');
    expect(result.hero.discards).toBe(3 + n);
    expect(notices(result)).toEqual([`Swift Wind Agimat: +${n} discard${n > 1 ? 's' : ''}`]);
    winFight(result.game);
    edit(result.game, 'jump', { level: 1 });
    expect(result.game.view().hero.discards).toBe(3 + n);
  });

  test('Ember Fetish gives 2 Strength without Block and 1 with it', () => {
    const result = holding('ember_fetish', defend(PAIR));
    expect(result.hero.statuses).toEqual({ strength: 3 * n });
    expect(notices(result)).toEqual([`Ember Fetish: +${2 * n} Strength`, `Ember Fetish: +${n} Strength`]);
  });

  test.each([attack, defend, special])('Umalagad gives 2 Block a card after any action (%#)', (action) => {
    expect(notices(holding('umalagads_spirit', action(TRIPS)))).toContain(`Umalagad's Spirit: +${6 * n} Block`);
  });

  test('Umalagad adds 4 to a Defend, and its Block for each card stays out of the total', () => {
    const result = holding('umalagads_spirit', defend(TRIPS));
    expect(totals(result)).toEqual([29 + 4 * n]);
    expect(result.hero.block).toBe(Math.floor((29 + 4 * n + 6 * n) / 2));
    expect(ledger(result)).toContain(`relic +${4 * n}`);
  });

  test('Talisman raises the hand a row', () => {
    const [type, name, total] = [
      ['two_pair', 'Two Pair', 26],
      ['three_of_a_kind', 'Three of a Kind', 36],
      ['straight', 'Straight', 41],
    ][n - 1];
    const result = holding('babaylans_talisman', attack(PAIR));
    expect(result.hands).toEqual([{ type, total }]);
    expect(notices(result)).toEqual([`Babaylan's Talisman: Raised to ${name}`]);
  });

  test('Blade gives 2 Strength after a flush, which helps from the next hand on', () => {
    const result = holding('ancestral_blade', attack(FLUSH), attack(TWO), attack(STRAIGHT));
    expect(totals(result).slice(0, 2)).toEqual([61, 2 + 6 * n]);
    expect(notices(result)).toEqual([`Ancestral Blade: +${2 * n} Strength`]);
  });

  test('Tidal Amulet heals 1 for each card still held', () => {
    const result = battle({ hero: { hp: 50, relics: times(n, 'tidal_amulet') } }, attack(TRIPS));
    expect(result.hero.hp).toBe(50 + 5 * n);
    expect(notices(result)).toEqual([`Tidal Amulet: +${5 * n} HP`]);
  });

  test.each([
    ['sarimanok_feather', 'Sarimanok Feather'],
    ['lucky_charm', 'Lucky Charm'],
  ])('%s pays 1 Ginto for a straight or better', (id, name) => {
    const result = holding(id, attack(TRIPS), attack(STRAIGHT), defend(FLUSH));
    expect(result.hero.ginto).toBe(2 * n);
    expect(notices(result)).toEqual(times(2, `${name}: +${n} Ginto`));
  });

  test('Crown gives 5 Block, adds 3 to a Defend and allows five of a kind', () => {
    const result = holding('diwatas_crown', defend(PAIR), attack(FIVE_KINGS));
    expect(holding('diwatas_crown').hero.block).toBe(5 * n);
    expect(result.hands).toEqual([
      { type: 'pair', total: 16 + 3 * n },
      { type: 'five_of_a_kind', total: 189 },
    ]);
    expect(notices(result)).toEqual(
      [`+${5 * n} Block`, `+${3 * n} Block`, 'Five of a Kind'].map((text) => `Diwata's Crown: ${text}`),
    );
  });

  test('Balete Root gives 2 Block for each Lupa card, outside the total', () => {
    const result = holding('balete_root', attack(PAIR), defend(cards('K lupa, K lupa, 2 apoy')));
    expect(totals(result)).toEqual([20, 17]);
    expect(result.hero.block).toBe(Math.floor((17 + 4 * n) / 2));
    expect(notices(result)).toEqual([`Balete Root: +${4 * n} Block`]);
  });

  test.each([
    ['sigbin_heart', attack, [20 + 3 * n, 16, 12], `Sigbin Heart: +${3 * n} damage`, `relic +${3 * n}`],
    ['duwende_charm', defend, [20, 16 + 3 * n, 12], `Duwende Charm: +${3 * n} Block`, `relic +${3 * n}`],
    ['mangangaway_wand', special, [20, 16, 12 + 5 * n], `Mangangaway Wand: +${5 * n} damage`, `relic +${5 * n}`],
  ])('%s adds to its own action only', (id, action, expected, notice, line) => {
    const result = holding(id, attack(PAIR), defend(PAIR), special(PAIR));
    expect(totals(result)).toEqual(expected);
    expect(notices(result)).toEqual([notice]);
    expect(ledger(holding(id, action(PAIR))).at(-1)).toBe(line);
  });

  test('Tear gives 1 Strength every turn', () => {
    const result = holding('tiyanak_tear', attack(TWO), attack(TWO));
    expect(totals(result)).toEqual([2 + 3 * n, 2 + 6 * n]);
    expect(notices(result)).toEqual(times(3, `Tiyanak Tear: +${n} Strength`));
  });

  test('Claw leaves Vulnerable after an Attack, for the next hand', () => {
    expect(holding('amomongo_claw', attack(PAIR)).enemies[0].statuses).toEqual({ vulnerable: n });
    const result = holding('amomongo_claw', defend(PAIR), special(PAIR), attack(PAIR), attack(PAIR));
    expect(totals(result)).toEqual([16, 12, 20, 30]);
    expect(notices(result)).toEqual(times(2, `Amomongo Claw: +${n} Vulnerable`));
  });

  test('Grin adds 4 to an Attack on an enemy with a debuff', () => {
    const setting = { hero: { relics: times(n, 'bungisngis_grin') }, enemies: [dummy(0, 999, { weak: 9 }), dummy()] };
    const result = battle(setting, attack(PAIR), attack(PAIR, 1), special(PAIR));
    expect(totals(result)).toEqual([20 + 4 * n, 20, 12]);
    expect(notices(result)).toEqual([`Bungisngis Grin: +${4 * n} damage`]);
    expect(ledger(result)).toContain(`relic +${4 * n}`);
  });

  test('Cigar multiplies the first Attack of each fight, whatever came before it', () => {
    const result = holding('kapres_cigar', defend(PAIR), special(PAIR), attack(PAIR), attack(PAIR));
    expect(totals(result)).toEqual([16, 12, 20 * (1 + n), 20]);
    expect(notices(result)).toEqual([`Kapre's Cigar: ×${1 + n} damage`]);
    edit(result.game, 'jump', { level: 1 });
    expect(ledger({ events: playOne(result.game) })).toContain(`relic ×${1 + n}`);
  });

  test('Stone Golem Heart adds 8 max and current HP once, when acquired', () => {
    const { game } = battle({ hero: { hp: 100 } });
    const events = range(1, n).flatMap(() => edit(game, 'grantRelic', { id: 'stone_golem_heart' }));
    expect(game.view().hero).toMatchObject({ hp: 100 + 8 * n, maxHp: 150 + 8 * n });
    expect(notices({ events })).toEqual(times(n, 'Stone Golem Heart: +8 max HP'));
    edit(game, 'jump', { level: 1 });
    expect(game.view().hero.maxHp).toBe(150 + 8 * n);
  });
});

describe('relics together', () => {
  test('Plate and Crown give 11 Block when turn 1 awaits input', () => {
    expect(withRelics(['earthwardens_plate', 'diwatas_crown']).hero.block).toBe(11);
  });

  test.each([[['earthwardens_plate', 'ember_fetish']], [['ember_fetish', 'earthwardens_plate']]])(
    'Ember Fetish looks at Block before Plate adds to it: %s',
    (relics) => {
      expect(battle({ hero: { relics }, enemies: [dummy(20)] }, attack(TWO)).hero.statuses).toEqual({
        strength: 1 + 2,
      });
    },
  );

  test('the three Defend bonuses add up to 10', () => {
    expect(totals(withRelics(['umalagads_spirit', 'diwatas_crown', 'duwende_charm'], defend(PAIR)))).toEqual([26]);
  });

  test('Talisman skips five of a kind without the Crown, and stops silently at royal flush', () => {
    const typeWith = (...relics) => withRelics(relics, attack(STRAIGHT_FLUSH)).hands[0].type;
    expect(typeWith('babaylans_talisman')).toBe('royal_flush');
    expect(typeWith('babaylans_talisman', 'diwatas_crown')).toBe('five_of_a_kind');
    expect(typeWith('diwatas_crown', 'babaylans_talisman')).toBe('five_of_a_kind');
    const royal = withRelics(['babaylans_talisman'], attack(ROYAL));
    expect([totals(royal), notices(royal)]).toEqual([[201], []]);
  });

  test('other relics see the raised hand, and difficulty sees the natural one', () => {
    const hero = { relics: ['babaylans_talisman', 'lucky_charm'] };
    const result = battle({ hero, enemies: [dummy(0, 1)] }, attack(TRIPS));
    expect(notices(result)).toContain('Lucky Charm: +1 Ginto');
    expect(ofType(result.events, 'difficulty')[0].components.hand).toBe(0);
  });

  test('Blade fires for five of a suit whatever they are called, and for a hand raised to a flush', () => {
    const strength = (relics, hand) => withRelics(['ancestral_blade', ...relics], attack(hand)).hero.statuses.strength;
    expect(strength([], STRAIGHT_FLUSH)).toBe(2);
    expect(strength(['babaylans_talisman'], FLUSH)).toBe(2);
    expect(strength(['babaylans_talisman'], STRAIGHT)).toBe(2);
    expect(strength([], FIVE_KINGS)).toBeUndefined();
  });

  test('Claw sets Grin up for the next hand', () => {
    expect(totals(withRelics(['amomongo_claw', 'bungisngis_grin'], attack(PAIR), attack(PAIR)))).toEqual([20, 36]);
  });

  test.each(['weak', 'frail', 'stun', 'burn', 'poison'])('Grin counts %s as a debuff', (status) => {
    const setting = { hero: { relics: ['bungisngis_grin'] }, enemies: [dummy(0, 999, { [status]: 1 })] };
    expect(totals(battle(setting, attack(PAIR)))).toEqual([24]);
  });

  test('a discard sets off no relic', () => {
    expect(
      notices(withRelics(['umalagads_spirit', 'balete_root', 'ancestral_blade', 'lucky_charm'], discard(FLUSH))),
    ).toEqual([]);
  });
});

describe('notices and tooltips tell the truth', () => {
  test('healing shows what was really healed, and nothing at full HP', () => {
    const healing = (hp) => notices(battle({ hero: { hp, relics: ['tidal_amulet'] } }, attack(TWO)));
    expect(healing(148)).toEqual(['Tidal Amulet: +2 HP']);
    expect(healing(150)).toEqual([]);
  });

  test('Claw says nothing when its target died', () => {
    const setting = { hero: { relics: ['amomongo_claw'] }, enemies: [dummy(0, 5), dummy()] };
    expect(notices(battle(setting, attack(PAIR)))).toEqual([]);
  });

  test.each([10, 11, 35, 100])('on level %i the tooltip, the notice and the Block agree', (level) => {
    const result = battle({ level, hero: { relics: ['diwatas_crown'] } });
    const block = formatNumber(result.hero.block);
    expect(result.hero.block).toBe(Math.round(5 * GRACE[level]));
    expect(notices(result)).toEqual([`Diwata's Crown: +${block} Block`]);
    expect(result.game.view().hero.relics[0].lines[0]).toContain(` ${block} Block`);
  });
});

describe("Tikbalang's Hoof", () => {
  test.each([
    [1, 10],
    [3, 30],
    [5, 50],
    [8, 50],
  ])('%i of them dodge %i in a hundred hits', (copies, percent) => {
    const { game } = battle({ hero: { relics: times(copies, 'tikbalangs_hoof') }, enemies: times(5, dummy(1)) });
    expect(game.preview({ kind: 'play', cards: 1, action: 'attack' }).dodgePercent).toBe(percent);
    const rounds = range(1, 1000).map(() => [...edit(game, 'heal'), ...playOne(game)]);
    const events = rounds.flat();
    const dodges = ofType(events, 'dodge').length;
    expect(Math.abs(dodges / 50 - percent)).toBeLessThan(3);
    expect(hitsOnHero(events).length).toBe(5000 - dodges);
    expect(notices({ events })).toEqual(times(dodges, "Tikbalang's Hoof: Dodged"));
    // Rolled for each hit, not once a round.
    expect(rounds.some((round) => ofType(round, 'dodge').length === 1)).toBe(true);
  });

  test('a dodge also avoids what the hit inflicts', () => {
    const { id } = CREATURES.all.find(
      ({ moves: [{ effects }] }) =>
        effects.length === 1 &&
        effects[0].hits === 1 &&
        effects[0].rider?.kind === 'status' &&
        effects[0].rider.to === 'foe',
    );
    const game = new Game();
    const setting = { hero: { relics: times(5, 'tikbalangs_hoof') }, enemies: [{ id, hp: 999, damage: 10 }, dummy()] };
    const results = seeds(40).map((seed) => {
      const { events } = scenario({ ...setting, seed, deck: TWO, commands: [attack(TWO, 1)] }, game);
      return `${ofType(events, 'dodge').length} dodged, ${ofType(events, 'status').filter(({ who }) => who.key === 'hero').length} inflicted`;
    });
    expect(new Set(results)).toEqual(new Set(['1 dodged, 0 inflicted', '0 dodged, 1 inflicted']));
  });
});
