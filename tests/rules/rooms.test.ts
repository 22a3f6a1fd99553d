import { describe, expect, test } from 'vitest';
import { HERO } from '../../src/components/entities.ts';
import { EVENTS } from '../../src/content/events.ts';
import { GOODS } from '../../src/content/goods.ts';
import { TUNING } from '../../src/content/tuning.ts';
import { Game } from '../../src/game/index.ts';
import { battle, scenario, sum, times } from '../support/battle.ts';
import { edit, enter, findRun, idsOf, leave, offerOf, seeds, take, winFight } from '../support/run.ts';

const DECK_CHANGES = ['remove', 'copy', 'rerank', 'resuit', 'enchant'];

/** A game just after a won fight, with a reward of this kind on offer. */
function rewardedWith(kind, setting = {}) {
  return findRun((seed, game) => {
    scenario({ seed, enemies: [{ hp: 1 }], ...setting }, game);
    winFight(game);
    return offerOf(game, kind) !== undefined;
  });
}

describe('a won fight', () => {
  test('offers hand mastery, a deck change and a potion, all free', () => {
    const game = new Game();
    const changes = seeds(60).map((seed) => {
      scenario({ seed }, game);
      winFight(game);
      const { offers } = game.view();
      expect(offers).toMatchObject([{ kind: 'mastery', price: 0 }, { price: 0 }, { kind: 'potion', price: 0 }]);
      return offers[1].kind;
    });
    expect(new Set(changes)).toEqual(new Set(DECK_CHANGES));
  });

  test('can be walked away from, with its Ginto', () => {
    const { game } = battle({});
    winFight(game);
    leave(game);
    expect(game.view()).toMatchObject({ phase: 'map', offers: [], hero: { ginto: TUNING.ginto.common, potions: [] } });
  });

  test('gives one of the three', () => {
    const game = rewardedWith('mastery');
    const mastery = offerOf(game, 'mastery');
    take(game, mastery);
    const { phase, hands } = game.view();
    expect(phase).toBe('map');
    expect(hands.filter((hand) => hand.mastery > 0).map(({ id, mastery }) => `mastery:${id} ${mastery}`)).toEqual([
      `${mastery.id} 1`,
    ]);
  });

  test('gives nothing else once a deck change is begun', () => {
    const game = rewardedWith('remove');
    const { offers } = game.view();
    take(game, offers[1], { card: 0 });
    expect(() => take(game, offers[0])).toThrow('not on offer');
    expect(() => take(game, offers[2])).toThrow('not on offer');
  });

  test('with full potion slots, asks which to give up', () => {
    const game = rewardedWith('potion', { hero: { potions: times(3, 'major_damage') } });
    const potion = offerOf(game, 'potion');
    expect(() => take(game, potion)).toThrow(/full/);
    take(game, potion, { replace: 0 });
    expect(game.view().hero.potions.map(({ name }) => name)).toEqual([potion.name, ...times(2, 'Major Damage Potion')]);
  });
});

describe('deck changes', () => {
  const deck = ['2 apoy', '2 tubig', ...times(20, '3 hangin')];

  function change(kind) {
    const game = rewardedWith(kind, { deck });
    const offer = offerOf(game, kind);
    const card = offer.id === 'resuit:apoy' ? 1 : 0;
    const before = game.view().deck[card];
    take(game, offer, { card });
    return {
      item: GOODS.all[GOODS.code(offer.id)].item,
      before,
      after: game.view().deck[card],
      deck: game.view().deck,
    };
  }

  test.each([
    ['remove', 21, 0],
    ['copy', 23, 2],
  ])('%s leaves %i cards, and %i of the chosen one', (kind, size, copies) => {
    const { before, deck } = change(kind);
    expect([deck.length, deck.filter(({ name }) => name === before.name).length]).toEqual([size, copies]);
  });

  test('re-ranking keeps the suit, re-suiting keeps the rank, and enchanting keeps both', () => {
    const [ranked, suited, enchanted] = ['rerank', 'resuit', 'enchant'].map(change);
    expect(ranked.after).toMatchObject({ rank: ranked.item, suit: ranked.before.suit });
    expect(suited.after).toMatchObject({ rank: suited.before.rank, suit: suited.item });
    expect(enchanted.after).toEqual({
      ...enchanted.before,
      enchantment: expect.objectContaining({ id: expect.any(String) }),
    });
  });

  test('the deck never drops below 20 cards', () => {
    const game = rewardedWith('remove', { deck: deck.slice(1) });
    const offer = offerOf(game, 'remove');
    take(game, offer, { card: 0 });
    expect(game.view().deck).toHaveLength(20);
    expect(() => take(game, offer, { card: 0 })).toThrow();
    const smallest = rewardedWith('remove', { deck: deck.slice(2) });
    expect(offerOf(smallest, 'remove').objection).toMatch(/below 20/);
  });

  test('the largest deck takes no more copies', () => {
    expect(offerOf(rewardedWith('copy', { deck: times(500, '2 apoy') }), 'copy').objection).toMatch(/past 500/);
  });
});

describe('a shop', () => {
  test('sells each thing once, and stays open', () => {
    const game = enter('shop', { hero: { ginto: 1000 } });
    const { ginto } = game.sight;
    const bought = ['mastery', 'potion'].map((kind) => offerOf(game, kind));
    for (const offer of bought) take(game, offer);
    expect([game.sight.phase, game.sight.ginto]).toEqual(['shop', ginto - sum(bought.map(({ price }) => price))]);
    expect(() => take(game, bought[0])).toThrow('not on offer');
    leave(game);
    expect(game.sight.phase).toBe('map');
  });

  test('gives no credit', () => {
    const game = enter('shop', {}, (shop) => offerOf(shop, 'relic').price > shop.sight.ginto);
    expect(() => take(game, offerOf(game, 'relic'))).toThrow('not enough Ginto');
  });

  test('charges once for a deck change, which covers the cards that it promised and no more', () => {
    const game = enter('shop', { hero: { ginto: 1000 } });
    const { ginto } = game.sight;
    const offer = offerOf(game, 'remove');
    for (const card of times(offer.uses, 0)) take(game, offer, { card });
    expect([game.sight.ginto, game.view().deck.length]).toEqual([ginto - offer.price, 52 - offer.uses]);
    expect(() => take(game, offer, { card: 0 })).toThrow('not on offer');
  });
});

test('a campfire gives one thing, such as rest', () => {
  const game = enter('campfire', { hero: { hp: 10 } });
  const { hp } = game.sight;
  take(
    game,
    game.view().offers.find(({ id }) => id === 'rest'),
  );
  const share = GOODS.all[GOODS.code('rest')].effects[0].amount;
  expect(Math.abs(game.sight.hp - hp - 150 * share)).toBeLessThan(1);
  expect(game.sight.phase).toBe('map');
});

test('treasure is a free choice of one among different relics', () => {
  const game = enter('treasure');
  const { offers } = game.view();
  expect(offers).toMatchObject(times(new Set(idsOf(offers)).size, { kind: 'relic', price: 0 }));
  take(game, offers[1]);
  expect(game.view()).toMatchObject({ phase: 'map', hero: { relics: [{ name: offers[1].name }] } });
});

test('with six relics the hero swaps one, which then stops working', () => {
  const relics = ['swift_wind_agimat', ...times(5, 'lucky_charm')];
  const game = enter('treasure', { hero: { relics } }, (chest) => /sigbin_heart/.test(chest.view().offers[0].id));
  const [offer] = game.view().offers;
  expect(() => take(game, offer)).toThrow(/full/);
  take(game, offer, { replace: 0 });
  edit(game, 'jump', { level: 1 });
  expect(idsOf(game.view().hero.relics)).toEqual(['sigbin_heart', ...relics.slice(1)]);
  expect(game.sight.discards).toBe(3);
});

test('an elite gives its own Ginto, the usual reward, and then a choice of relics', () => {
  const game = enter('elite');
  const { hero, fight, difficulty } = game.view();
  expect(fight.enemies.map(({ rank }) => rank)).toContain('elite');
  winFight(game);
  expect([game.sight.phase, game.sight.ginto]).toEqual([
    'reward',
    hero.ginto + Math.round(TUNING.ginto.elite * difficulty.rules.ginto),
  ]);
  leave(game);
  expect(game.view()).toMatchObject({ phase: 'relicChoice', offers: times(3, { kind: 'relic' }) });
});

test('no choice of an event kills a hero on her last legs, or leaves her stuck', () => {
  const spare = new Game();
  const seen = new Set();
  const tryEveryChoice = (game) => {
    game.world.Health.current[HERO] = 1;
    seen.add(game.view().event.id);
    for (const command of game.legalCommands()) {
      spare.copy(game).submit(command);
      expect(spare.sight.hp).toBeGreaterThan(0);
      expect(spare.legalCommands()).not.toEqual([]);
    }
    return seen.size === Math.min(10, EVENTS.ids.length);
  };
  enter('event', { hero: { ginto: 100 } }, tryEveryChoice);
});
