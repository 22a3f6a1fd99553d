import { describe, expect, test } from 'vitest';
import { CREATURES } from '../../src/content/floors.ts';
import { TUNING } from '../../src/content/tuning.ts';
import { Game, playScenario } from '../../src/game/index.ts';
import {
  attack,
  battle,
  defend,
  dummy,
  ofType,
  PAIR,
  playOne,
  range,
  scenario,
  TWO,
  times,
} from '../support/battle.ts';
import { edit } from '../support/run.ts';

const rageOf = (game) => game.view().fight.enemies[0].statuses.find(({ id }) => id === 'rage')?.stacks ?? 0;
const wait = (turns) => times(turns, attack(TWO));

describe('second wind', () => {
  const deadly = { enemies: [dummy(999, 100)] };

  test('the defeat is scored, and the hero fights on from half HP against wounded enemies', () => {
    const result = battle(deadly, attack(PAIR));
    const story = result.events.map(({ type }) => type).filter((type) => /outcome|difficulty|secondWind/.test(type));
    expect(story).toEqual(['outcome', 'difficulty', 'secondWind']);
    expect(result).toMatchObject({ phase: 'fight', turn: 2, hero: { hp: 75 }, enemies: [{ hp: 80 }] });
    expect(result.dda.pps).toBeLessThan(2.5);
  });

  test('the second defeat of a chapter ends the run', () => {
    const { phase, game, events } = battle(deadly, ...wait(2));
    expect([phase, game.isOver, game.legalCommands()]).toEqual(['defeat', true, []]);
    expect(events.at(-1)).toMatchObject({ type: 'runEnd', victory: false });
  });

  test('each chapter brings one, a new floor brings none, and they do not pile up', () => {
    const { game } = battle(deadly, ...wait(1));
    const held = [11, 21, 31, 61].map((level) => {
      edit(game, 'jump', { level });
      return game.view().hero.secondWinds;
    });
    expect(held).toEqual([0, 0, 1, 1]);
  });

  test('Story mode has no limit', () => {
    const { phase, events } = battle({ ...deadly, mode: 'story' }, ...wait(20));
    expect([phase, ofType(events, 'secondWind').length]).toEqual(['fight', 20]);
  });

  test('enemies lose their rage', () => {
    const { game } = battle({ enemies: [{ id: 'goblin', hp: 1e6, damage: 3 }, dummy()] });
    let rageBefore = 0;
    while (game.view().tally.secondWinds === 0) {
      rageBefore = rageOf(game);
      playOne(game);
    }
    expect(rageBefore).toBeGreaterThan(0);
    expect(rageOf(game)).toBe(0);
  });
});

describe('when both sides die', () => {
  const { id } = CREATURES.all.find(({ traits }) =>
    traits.rules.some(({ on, effect }) => on === 'death' && effect.kind === 'damage'),
  );
  const spiteful = { id, hp: 1, damage: 200 };
  const hero = { statuses: { strength: 99 }, mastery: { pair: 99 } };

  test('there is one outcome, and the hero lost', () => {
    const { events, game } = battle({ hero, enemies: [spiteful] }, attack(PAIR));
    expect(ofType(events, 'death')).toHaveLength(2);
    expect(ofType(events, 'outcome')).toMatchObject([{ victory: false }]);
    expect(ofType(events, 'difficulty')).toHaveLength(1);
    expect(game.legalCommands()).not.toEqual([]);
  });

  test('with no second wind left, the run is over', () => {
    const enemies = [dummy(999, 3), { ...spiteful, statuses: { stun: 9 } }];
    expect(battle({ hero, enemies }, defend(TWO), attack(PAIR))).toMatchObject({
      phase: 'defeat',
      enemies: [{ hp: 0 }, { hp: 0 }],
    });
  });
});

describe('enrage', () => {
  test.each([
    ['goblin', TUNING.enrageTurn],
    ['goblin_king', TUNING.bossEnrageTurn],
  ])('%s enrages from turn %i, and more each turn', (id, firstTurn) => {
    const { game } = battle({ enemies: [{ id, hp: 1e6, damage: 0 }, dummy()] });
    const rage = range(1, firstTurn + 2).map(() => {
      const enemy = game.view().fight.enemies.find(({ maxHp }) => maxHp === 1e6);
      edit(game, 'heal');
      playOne(game, 'defend');
      return enemy.statuses.find((status) => status.id === 'rage')?.stacks ?? 0;
    });
    expect(rage).toEqual([...times(firstTurn - 1, 0), 1, 2, 3]);
  });

  test('a dummy never does', () => {
    expect(battle({ enemies: [dummy(1)] }, ...wait(30)).hero.hp).toBe(120);
  });

  test.each(
    [1, 10, 55, 100].flatMap((level) => [
      [level, 0],
      [level, 5],
    ]),
  )('defending for ever loses on level %i at PPS %i, even behind twelve relics', (level, pps) => {
    const relics = ['umalagads_spirit', 'tidal_amulet', 'tikbalangs_hoof'].flatMap((relic) => times(4, relic));
    const { game } = scenario({ level, pps, hero: { relics } });
    for (let turn = 0; turn < 200 && game.sight.phase === 'fight'; turn++) playOne(game, 'defend');
    expect(game.sight.phase).toBe('defeat');
  });
});

test.each([20, 40, 50, 90, 100])(
  'in Story mode, the weakest play there is still wears down the boss of level %i',
  (level) => {
    const game = new Game();
    playScenario(game, { level, mode: 'story', deck: ['2 apoy'] });
    let commands = 0;
    for (; game.sight.phase === 'fight' && commands < 2000; commands++)
      game.submitQuietly({ kind: 'play', cards: 1, action: 'attack' });
    expect(game.sight.phase).toBe('bossReward');
  },
);

test('an enemy that tires loses its Undying, however much it has gathered', () => {
  const enemies = [{ id: 'goblin', damage: 999, statuses: { undying: 50 } }];
  const { game } = battle({ mode: 'story', enemies }, ...wait(3));
  expect(game.view().fight.enemies[0].statuses).toEqual([]);
});
