import { describe, expect, test } from 'vitest';
import { TUNING } from '../../src/content/tuning.ts';
import { Game, IllegalCommand } from '../../src/game/index.ts';
import { bossPressure, readinessOf } from '../../src/rules/readiness.ts';
import { attack, battle, ofType, ROYAL, range, scenario, times } from '../support/battle.ts';
import { edit, idsOf, leave, newRun, seeds, stepOn, take, walkUntil, winFight } from '../support/run.ts';
import { BOSSES } from '../support/specification.ts';

const claim = (game, potion = 'healing') => game.submit({ kind: 'reward', potion });
const slayKing = (hero, seed = '') =>
  battle({ seed, level: 10, hero, enemies: [{ id: 'goblin_king', hp: 1 }] }, attack(ROYAL));

test.each(BOSSES)(
  'level $level is $name, at $hp HP and $damage damage on every seed',
  ({ level, name, hp, damage }) => {
    for (const seed of seeds(3)) {
      const { enemies, floor, events } = scenario({ seed, level });
      expect(enemies.filter((enemy) => enemy.boss)).toMatchObject([{ name, hp, maxHp: hp, damage }]);
      expect(floor).toBe(level / 10);
      expect(ofType(events, 'bossEncounter')).toMatchObject([{ name, floor }]);
    }
  },
);

test('a whole run meets each boss once, on every tenth level and no other, and records it', () => {
  const game = newRun();
  const levels = [];
  const story = [];
  while (game.sight.phase !== 'victory') {
    const { level, floor, phase, fight, hero } = game.view();
    expect(floor.number).toBe(Math.ceil(level / 10));
    expect(floor.boss.name).toBe(BOSSES[floor.number - 1].name);
    expect(hero.relicSlots).toBe(Math.min(12, 6 + hero.bossesDefeated));
    if (phase === 'fight' && fight.enemies.some(({ rank }) => rank === 'boss')) levels.push(level);
    story.push(...stepOn(game).filter(({ type }) => /^(boss|floor|runEnd)/.test(type)));
  }
  expect(levels).toEqual(BOSSES.map(({ level }) => level));
  expect(story).toMatchObject(
    BOSSES.flatMap(({ name }, index) => [
      { type: 'bossEncounter', floor: index + 1, name },
      { type: 'bossVictory', floor: index + 1, name },
      index < 9 ? { type: 'floor', floor: index + 2 } : { type: 'runEnd', victory: true },
    ]),
  );
  expect(game.view().hero.bossesDefeated).toBe(10);
});

describe('boss victory', () => {
  test('the fight is scored before the hero heals fully, and then the boss is counted', () => {
    const result = slayKing({ hp: 5 });
    const after = result.events.slice(result.events.findIndex(({ type }) => type === 'outcome'));
    expect(after.map(({ type }) => type)).toEqual(['outcome', 'difficulty', 'heal', 'bossVictory']);
    expect(after[1].components.health).toBe(-0.15);
    expect(result).toMatchObject({ phase: 'bossReward', hero: { hp: 150, bossesDefeated: 1, ginto: 0, potions: [] } });
  });

  test('nothing is legal but the choice of potion', () => {
    const { game } = slayKing({ potions: ['minor_healing', 'minor_damage'] });
    expect(game.legalCommands()).toEqual([
      { kind: 'reward', potion: 'healing' },
      { kind: 'reward', potion: 'damage' },
    ]);
    expect(game.view().bossPotions.map(({ name }) => name)).toEqual(['Major Healing Potion', 'Major Damage Potion']);
  });

  test.each(['healing', 'damage'])('the Major %s potion can be claimed once', (kind) => {
    const { game } = slayKing();
    claim(game, kind);
    expect(game.view().hero.potions[0].id).toBe(`major_${kind}`);
    expect(() => claim(game, kind)).toThrow(IllegalCommand);
  });

  test('half the time a second potion drops, of any kind and quality', () => {
    const game = new Game();
    const extras = seeds(600).flatMap((seed) => {
      scenario({ seed, level: 10 }, game);
      winFight(game);
      return ofType(claim(game), 'gain')
        .slice(1)
        .map(({ name }) => name);
    });
    expect(Math.abs(extras.length / 600 - 0.5)).toBeLessThan(0.07);
    expect(new Set(extras).size).toBe(6);
  });

  test('Ginto and rare relics follow, then the rest area, then the next floor', () => {
    const { game } = slayKing();
    claim(game);
    const { phase, hero, offers } = game.view();
    expect([phase, hero.ginto]).toEqual(['relicChoice', TUNING.ginto.boss]);
    expect(offers).toMatchObject(times(3, { kind: 'relic', rarity: 'rare', price: 0 }));
    take(game, offers[0]);
    expect(game.view()).toMatchObject({ phase: 'restArea', level: 10 });
    expect(ofType(leave(game), 'floor')).toMatchObject([{ floor: 2 }]);
    expect(game.view()).toMatchObject({ phase: 'fight', room: 'fight', level: 11, floor: { number: 2 } });
  });

  describe('with full potion slots', () => {
    const potions = times(3, 'minor_damage');

    test('the hero may swap one for the reward', () => {
      const { game } = slayKing({ potions });
      claim(game);
      const {
        phase,
        offers: [reward],
      } = game.view();
      expect([phase, reward.name, reward.needs]).toEqual(['potionSwap', 'Major Healing Potion', 'potionSlot']);
      expect(() => take(game, reward)).toThrow(/full/);
      take(game, reward, { replace: 1 });
      expect(idsOf(game.view().hero.potions)).toEqual(['minor_damage', 'major_healing', 'minor_damage']);
    });

    test('or skip it, and is still paid once', () => {
      const { game } = slayKing({ potions });
      claim(game);
      leave(game);
      const { phase, hero } = game.view();
      expect([phase, idsOf(hero.potions), hero.ginto]).toEqual(['relicChoice', potions, TUNING.ginto.boss]);
    });

    test('the last free slot goes to the chosen potion, and a second one is offered as a swap', () => {
      const phases = seeds(20).map((seed) => {
        const { game } = slayKing({ potions: potions.slice(1) }, seed);
        claim(game);
        expect(game.view().hero.potions[2].id).toBe('major_healing');
        return game.sight.phase;
      });
      expect(new Set(phases)).toEqual(new Set(['potionSwap', 'relicChoice']));
    });
  });

  test('beating The Undying wins, and the hero may go on to level 500', () => {
    const { game } = scenario({ level: 100 });
    walkUntil(game, ({ phase }) => phase === 'victory');
    expect([game.sight.level, game.isOver]).toEqual([100, false]);
    const events = walkUntil(game, () => game.isOver);
    expect([game.sight.level, game.sight.phase]).toEqual([500, 'victory']);
    expect(ofType(events, 'bossVictory').map(({ floor }) => floor)).toEqual(range(11, 50));
  });
});

describe('readiness', () => {
  test('is 0.55 for fights and 0.45 for supplies', () => {
    for (const fights of range(0, 6))
      for (const relicsGained of range(0, 5))
        for (const potionsHeld of range(0, 3)) {
          const expected =
            0.55 * Math.min(1, fights / 4) + 0.45 * Math.min(1, 0.25 * relicsGained + 0.35 * potionsHeld);
          expect(readinessOf({ fights, relicsGained, potionsHeld })).toBeCloseTo(expected, 9);
        }
  });

  test('each band starts exactly at its threshold', () => {
    expect([1, 0.6, 0.5999, 0.4, 0.3999, 0.2, 0.1999, 0].map(bossPressure)).toEqual([
      1, 1, 1.08, 1.08, 1.15, 1.15, 1.22, 1.22,
    ]);
  });

  test.each([
    [1, 0, 244, 18],
    [2, 0, 230, 17],
    [4, 0, 216, 16],
    [4, 1, 200, 15],
  ])(
    'after %i fights with %i potions, the map promises %i HP and %i damage, and the boss has them',
    (fights, potions, hp, damage) => {
      const game = newRun({ adaptive: false });
      for (const _ of range(1, fights)) {
        edit(game, 'jump', { level: 1 });
        winFight(game);
      }
      if (potions > 0) edit(game, 'grantPotion', { id: 'minor_healing' });
      expect(game.view().floor.boss).toMatchObject({ hp, damage });
      edit(game, 'jump', { level: 10 });
      expect(game.view().fight.enemies.find(({ rank }) => rank === 'boss')).toMatchObject({ maxHp: hp, damage });
    },
  );

  test('multiplies with difficulty, and leaves the score alone', () => {
    const game = newRun();
    edit(game, 'setPps', { pps: 5 });
    edit(game, 'jump', { level: 10 });
    expect(game.view()).toMatchObject({ floor: { boss: { hp: 281, damage: 21 } }, difficulty: { pps: 5 } });
    expect(game.view().fight.enemies.find(({ rank }) => rank === 'boss')).toMatchObject({ maxHp: 281, damage: 21 });
  });

  test('counts only this floor', () => {
    const { game } = slayKing({ relics: ['lucky_charm'] });
    walkUntil(game, ({ level }) => level === 11);
    expect(game.view().floor.readiness).toMatchObject({ fights: 0, relicsGained: 0 });
    edit(game, 'grantRelic', { id: 'lucky_charm' });
    winFight(game);
    expect(game.view().floor.readiness).toMatchObject({ fights: 1, relicsGained: 1 });
  });
});
