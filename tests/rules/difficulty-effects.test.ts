import { describe, expect, test } from 'vitest';
import { CREATURES } from '../../src/content/floors.ts';
import { GOODS } from '../../src/content/goods.ts';
import { TUNING } from '../../src/content/tuning.ts';
import { Game, loadRun, saveRun, scoreFightLog } from '../../src/game/index.ts';
import {
  attack,
  battle,
  defend,
  discard,
  dummy,
  hitsOnHero,
  ofType,
  PAIR,
  playOne,
  ROYAL,
  range,
  STRAIGHT,
  scenario,
  TWO,
  times,
} from '../support/battle.ts';
import { edit, enter, leave, newRun, offerOf, PPS, seeds, TIERS, take, walkUntil, winFight } from '../support/run.ts';

describe.each([
  { tier: 'struggling', king: [160, 12], hit: 16, prices: 0.8, ginto: 1.2, ai: 0.5 },
  { tier: 'learning', king: [200, 15], hit: 20, prices: 1, ginto: 1, ai: 1 },
  { tier: 'thriving', king: [220, 17], hit: 22, prices: 1.1, ginto: 0.9, ai: 1.3 },
  { tier: 'mastering', king: [230, 17], hit: 23, prices: 1.2, ginto: 0.8, ai: 1.5 },
])('at $tier', ({ tier, king: [maxHp, damage], hit, prices, ginto, ai }) => {
  const pps = PPS[tier];

  test('enemies are scaled, and dummies are not', () => {
    expect(battle({ pps, enemies: [{ id: 'goblin_king' }, dummy(20, 100)] }).enemies).toMatchObject([
      { maxHp, damage },
      { maxHp: 100, damage: 20 },
    ]);
  });

  test(`a 20-damage enemy shows and deals ${hit}, before and after a reload`, () => {
    const { game } = battle({ pps, enemies: [{ id: 'shade', hp: 99, damage: 20 }, dummy()] });
    for (const each of [loadRun(saveRun(game)), game]) {
      expect(each.view().fight.enemies[0]).toMatchObject({ damage: hit, intent: { damage: hit } });
      expect(hitsOnHero(playOne(each))).toMatchObject([{ amount: hit }]);
    }
  });

  test('a shop shows and charges its prices', () => {
    const game = enter('shop', { hero: { ginto: 500 } });
    edit(game, 'setPps', { pps });
    const { offers, hero } = game.view();
    expect(offers.map(({ price }) => price)).toEqual(
      offers.map(({ id }) => Math.round(GOODS.all[GOODS.code(id)].price * prices)),
    );
    const potion = offerOf(game, 'potion');
    take(game, potion);
    expect(game.sight.ginto).toBe(hero.ginto - potion.price);
  });

  test('a win pays its Ginto and its score, and the player can see why', () => {
    const { game } = battle({ pps });
    expect(game.view().difficulty).toMatchObject({ tier, rules: { aiComplexity: ai, shopPrices: prices, ginto } });
    winFight(game);
    expect(game.sight.ginto).toBe(Math.round(TUNING.ginto.common * ginto));
    expect(game.view().tally.score).toBe(TUNING.score.common * TUNING.scoreMultipliers[TIERS.indexOf(tier)]);
  });
});

test('higher tiers score more', () => {
  for (const tier of range(1, 3))
    expect(TUNING.scoreMultipliers[tier]).toBeGreaterThan(TUNING.scoreMultipliers[tier - 1]);
});

test('higher tiers are offered rarer relics', () => {
  const game = new Game();
  const [low, high] = [0, 5].map((pps) => {
    const offers = seeds(120).flatMap((seed) => {
      scenario({ seed, enemies: [{ id: 'kapre' }] }, game);
      winFight(game);
      edit(game, 'setPps', { pps });
      leave(game);
      return game.view().offers;
    });
    return offers.filter(({ rarity }) => rarity === 'rare').length;
  });
  expect(high).toBeGreaterThan(low);
});

test('the Ginto of a fight that changes the tier is that of the tier before it', () => {
  const result = battle({ pps: 2.8, enemies: [dummy(0, 1)] }, attack(ROYAL));
  expect(result).toMatchObject({ dda: { tier: 'thriving' }, hero: { ginto: TUNING.ginto.common } });
  expect(ofType(result.events, 'difficulty')).toMatchObject([{ was: 'learning', tier: 'thriving', delta: 0.6 }]);
});

test('rest bias turns quiet rooms into campfires, and leaves the fights where they are', () => {
  const game = new Game();
  const maps = TIERS.map((tier) =>
    seeds(120).flatMap((seed) => {
      game.startQuietly({ seed });
      edit(game, 'setPps', { pps: PPS[tier] });
      edit(game, 'jump', { level: 11 });
      return game.view().floor.rooms.map(({ room }) => room);
    }),
  );
  const isFight = (room) => /fight|elite|boss/.test(room);
  [0.3, 0.2, 0.15, 0.1].forEach((bias, tier) => {
    const quiet = maps[tier].filter((room) => !isFight(room));
    expect(Math.abs(quiet.filter((room) => room === 'campfire').length / quiet.length - bias)).toBeLessThan(0.035);
    expect(maps[tier].map((room) => isFight(room) && room)).toEqual(maps[0].map((room) => isFight(room) && room));
  });
});

describe('AI complexity', () => {
  const game = new Game();
  const monsters = CREATURES.all.filter(
    ({ rank, traits }) => rank === 'monster' && traits.rules.every(({ on }) => on === 'combatStart'),
  );

  function watch({ id, moves }, pps, action = attack) {
    const commands = times(2 * moves.length, action(TWO));
    const enemies = [{ id, hp: 1e6, damage: 10 }, dummy()];
    return scenario({ pps, hero: { ginto: 50, statuses: { dexterity: 99 } }, enemies, deck: TWO, commands }, game)
      .events;
  }
  const movesIn = (events) =>
    ofType(events, 'move')
      .filter(({ who }) => who.name !== 'Dummy')
      .map(({ name }) => name);

  test('0.5 drops the tricks', () => {
    const tricks = (pps) =>
      monsters
        .flatMap((monster) => watch(monster, pps))
        .filter(({ type, status }) => /status|ginto|summon/.test(type) && !/rage|steadfast|undying/.test(status));
    expect(tricks(PPS.struggling)).toEqual([]);
    expect(tricks(PPS.learning)).not.toEqual([]);
  });

  test.each([
    ['learning', false],
    ['thriving', true],
    ['mastering', true],
  ])('at %s, that enemies play differently against Block is %s', (tier, reads) => {
    const adapts = (monster) =>
      `${movesIn(watch(monster, PPS[tier]))}` !== `${movesIn(watch(monster, PPS[tier], defend))}`;
    expect(monsters.some(adapts)).toBe(reads);
  });
});

describe('in a real run', () => {
  test('a fight is measured as it was fought', () => {
    const setting = { hero: { hp: 60 }, enemies: [dummy(7, 15), dummy(3, 30)] };
    const { events, game } = battle(setting, discard(TWO), ...times(4, attack(TWO)), attack(PAIR), attack(STRAIGHT));
    const health = { maxHealth: 150, startHealth: 60, endHealth: 17, damageReceived: 43 };
    const rest = {
      enemyHealth: 45,
      damageDealt: 45,
      turns: 6,
      bestHand: 'straight',
      discardsUsed: 1,
      discardsAvailable: 3,
    };
    const [expected] = scoreFightLog([{ encounter: 'common', victory: true, ...health, ...rest }]);
    expect(ofType(events, 'difficulty')).toMatchObject([expected]);
    expect(game.view().difficulty.lastFight).toEqual({ delta: expected.delta, components: expected.components });
  });

  test('calibration counts down, and the third result sets the tier', () => {
    const game = newRun();
    const states = range(1, 3).map(() => {
      edit(game, 'jump', { level: 1 });
      winFight(game);
      const { tier, calibrationFightsLeft } = game.view().difficulty;
      return [tier, calibrationFightsLeft];
    });
    expect(states).toEqual([
      ['learning', 2],
      ['learning', 1],
      ['mastering', 0],
    ]);
  });

  test('a new chapter resets everything, and a new floor does not', () => {
    const resets = range(1, 17).filter((floor) => {
      const { game } = scenario({ level: 10 * floor, pps: 5 });
      walkUntil(game, ({ level }) => level > 10 * floor);
      const { pps, tier, calibrationFightsLeft, lastFight } = game.view().difficulty;
      return pps === 2.5 && tier === 'learning' && calibrationFightsLeft === 3 && lastFight === null;
    });
    expect(resets).toEqual([3, 6, 10, 13, 16]);
  });

  test('a new run resets everything', () => {
    expect(newRun({}, battle({ pps: 5 }).game).view().difficulty).toMatchObject({
      pps: 2.5,
      tier: 'learning',
      calibrationFightsLeft: 3,
    });
  });

  test('switched off, nothing moves', () => {
    const game = newRun({ adaptive: false });
    expect(
      ofType(
        walkUntil(game, ({ level }) => level === 25),
        'difficulty',
      ),
    ).toEqual([]);
    expect(game.view().difficulty).toMatchObject({ enabled: false, pps: 2.5, tier: 'learning' });
  });
});
