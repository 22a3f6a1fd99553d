import { describe, expect, test } from 'vitest';
import { dailySeed, Game, HERO_IDS, loadRun, MODE_IDS, saveRun } from '../../src/game/index.ts';
import { attack, battle, dummy, ofType, playOne, scenario, TWO, withRelics } from '../support/battle.ts';
import { dice, randomCommand } from '../support/random-play.ts';
import { findRun, idsOf, leave, newRun, take, walkUntil } from '../support/run.ts';

function rest(setting = {}, game = new Game()) {
  scenario({ level: 10, ...setting, hero: { ginto: 70, ...setting.hero } }, game);
  walkUntil(game, ({ phase }) => phase === 'restArea');
  return game;
}

const offerNamed = (game, id) => game.view().offers.find((offer) => offer.id === id);
const open = (game, group) => game.view().offers.filter((offer) => offer.group === group && offer.uses > 0).length;

describe('the rest area', () => {
  test('sells relics and potions for half their price', () => {
    const game = rest({ hero: { relics: ['lucky_charm', 'kapres_cigar'] } });
    expect(game.view().hero.relics.map(({ sellPrice }) => sellPrice)).toEqual([15, 30]);
    game.submit({ kind: 'sell', item: 'relic', slot: 0 });
    game.submit({ kind: 'sell', item: 'potion', slot: 0 });
    expect(game.view().hero).toMatchObject({ ginto: 122, relics: [{ id: 'kapres_cigar' }] });
    expect(game.whyIllegal({ kind: 'sell', item: 'relic', slot: 1 })).toBe('there is no such relic');
  });

  test('rerolls only the stock, for more each time', () => {
    const game = rest();
    take(game, offerNamed(game, 'upgrade:vitality'));
    const before = game.view().offers;
    game.submit({ kind: 'reroll' });
    const { offers, reroll, hero } = game.view();
    expect([hero.ginto, hero.maxHp, reroll.price, offers.slice(8)]).toEqual([83, 156, 16, before.slice(8)]);
    expect(idsOf(offers)).not.toEqual(idsOf(before));
  });

  test.each([
    ['strength', 1],
    ['dexterity', 4],
  ])('allows one upgrade: %s', (stat, stacks) => {
    const game = rest();
    take(game, offerNamed(game, `upgrade:${stat}`));
    expect(['goods', 'upgrade', 'pact'].map((group) => open(game, group))).toEqual([9, 0, 2]);
    leave(game);
    expect(game.view().hero.statuses).toMatchObject([{ id: stat, stacks }]);
  });

  test.each([
    ['pact_of_gold', { hero: { ginto: 135 } }, '+3 Fury'],
    ['pact_of_skill', { hands: { 1: { mastery: 2 } } }, '−2 discards'],
    ['pact_of_blood', { hero: { maxHp: 164 } }, '+8 Poison'],
    ['pact_of_iron', { floor: { pact: { id: 'pact_of_iron' } } }, '2 cards hexed'],
    ['pact_of_night', { hands: { 1: { mastery: 2 } } }, '2 draws face down'],
  ])('%s pays now, and falls due at the boss only', (id, reward, price) => {
    const game = findRun((seed, each) => offerNamed(rest({ seed }, each), id) !== undefined);
    const { name } = offerNamed(game, id);
    take(game, offerNamed(game, id));
    const view = game.view();
    expect([{ ...view, hands: { ...view.hands } }, open(game, 'pact')]).toMatchObject([reward, 0]);
    const events = [...walkUntil(game, ({ level }) => level === 20), ...playOne(game)];
    expect(ofType(events, 'notice').find((notice) => notice.name === name).text).toBe(price);
    walkUntil(game, ({ level }) => level === 21);
    expect(game.view().floor.pact).toBeNull();
  });

  test('nothing is sold or rerolled in a fight', () => {
    const { game } = withRelics(['sigbin_heart']);
    expect(
      [{ kind: 'sell', item: 'relic', slot: 0 }, { kind: 'reroll' }].map((command) => game.whyIllegal(command)),
    ).not.toContain(null);
  });
});

describe('modes', () => {
  const at = (trial, setting) => scenario({ trial: trial || undefined, ...setting });
  const sigbin = { level: 100, enemies: [{ id: 'sigbin', damage: 100 }, dummy()] };
  const afterWin = (trial) => battle({ trial, hero: { hp: 50 }, enemies: [dummy(0, 1)] }, attack(TWO));

  test.each([
    [1, (trial) => at(trial, sigbin).enemies[0].maxHp, 24_792, 26_032],
    [2, (trial) => rest({ trial }).view().reroll.price, 12, 13],
    [3, (trial) => at(trial, sigbin).enemies[0].damage, 100, 105],
    [4, (trial) => at(trial).game.view().fight.turnsUntilRage, 7, 6],
    [5, (trial) => at(trial, { level: 10 }).enemies[0].hp, 200, 210],
    [
      6,
      (trial) =>
        ofType(
          walkUntil(afterWin(trial).game, ({ level }) => level === 2),
          'heal',
        )[0].amount,
      18,
      14,
    ],
    [7, (trial) => afterWin(trial).hero.ginto, 10, 9],
    [8, (trial) => at(trial, { level: 100 }).enemies[0].damage, 4500, 4725],
    [9, (trial) => at(trial, { enemies: [{ id: 'kapre' }] }).hero.discards, 3, 2],
    [10, (trial) => at(trial).game.view().hero.secondWinds, 1, 0],
  ])('Trial %i adds a hardship, and the last keeps it', (trial, measure, before, after) => {
    expect([trial - 1, trial, 10].map(measure)).toEqual([before, after, after]);
  });

  test('no Trial takes a discard from a boss fight, or hurries its rage', () => {
    const [plain, last] = [0, 10].map((trial) => at(trial, { level: 10 }).game.sight);
    expect([last.discards, last.turnsUntilRage]).toEqual([plain.discards, plain.turnsUntilRage]);
  });

  test('the Daily is the same for everyone', () => {
    const seed = dailySeed('2031-05-17T23:59:00Z');
    const view = newRun({ seed, mode: 'daily', hero: 'mandirigma', adaptive: true }).view();
    expect(view).toEqual(newRun({ seed: dailySeed('2031-05-17'), mode: 'daily' }).view());
    expect(view.difficulty.enabled).toBe(false);
  });

  test('there is no Trial 11', () => expect(() => newRun({ mode: 'trial', trial: 11 })).toThrow(RangeError));
});

test.each(HERO_IDS.flatMap((hero) => MODE_IDS.map((mode) => [hero, mode])))(
  'random play as the %s in %s mode matches a twin reloaded after every command, and the appraiser',
  (hero, mode) => {
    const [game, twin] = [newRun({ hero, mode, trial: 10 }), new Game()];
    const roll = dice(hero + mode);
    while (!game.isOver && game.sight.level <= 110) {
      const command =
        roll(3) === 0 && game.sight.phase === 'fight'
          ? { kind: 'debug', edit: { kind: 'winFight' } }
          : randomCommand(game, roll);
      const preview = command.kind === 'play' ? game.preview(command) : null;
      if (preview?.hand && command.action !== 'special')
        expect(game.appraiser.total(command.cards, command.action, command.target)).toBe(preview.hand.total);
      loadRun(JSON.parse(JSON.stringify(saveRun(game))), twin);
      expect(JSON.stringify(twin.submit(command))).toBe(JSON.stringify(game.submit(command)));
      expect(Buffer.compare(twin.world.bytes, game.world.bytes)).toBe(0);
    }
  },
);
