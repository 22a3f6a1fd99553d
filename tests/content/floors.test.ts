import { describe, expect, test } from 'vitest';
import { CREATURES, FLOORS } from '../../src/content/floors.ts';
import { Game, UNSEEN } from '../../src/game/index.ts';
import {
  attack,
  battle,
  defend,
  discard,
  dummy,
  FLUSH,
  notices,
  ofType,
  PAIR,
  playOne,
  range,
  scenario,
  TWO,
  times,
  totals,
} from '../support/battle.ts';
import { findRun, idsOf, PPS, winFight } from '../support/run.ts';

const marks = ({ game }) => game.view().fight.hand.flatMap(({ mark }) => mark?.id ?? []);
const harmless = (id, hp = 1e6) => ({ id, hp, damage: 0 });

/** The dummy suspends the floor's effect, so that only the signature is at work. */
const facing = (boss, setting, ...commands) => battle({ enemies: [boss, dummy()], ...setting }, ...commands);
const wounded = (id) => ({ id, damage: 0, hp: FLOORS.find(({ boss }) => boss.id === id).bossHp / 2 + 1 });

describe('signature rules', () => {
  test('the Goblin King taxes by the minion', () => {
    const enemies = [harmless('goblin_king'), harmless('bone_servant'), harmless('bone_servant')];
    expect(ofType(battle({ enemies, hero: { ginto: 20 } }, defend(TWO)).events, 'ginto')[0].amount).toBe(-4);
  });

  test('the Lich raises the fallen every second turn', () => {
    const setting = { enemies: [harmless('goblin', 1), harmless('ancient_lich')] };
    const { events } = battle(setting, defend(TWO), attack(TWO, 1));
    expect(ofType(events, 'death').map(({ who }) => who.name)).toEqual(['Goblin']);
    expect(ofType(events, 'summon').map(({ who }) => who.name)).toEqual(['Bone Servant', 'Goblin']);
  });

  test('the Dragon burns the cards that are kept', () => {
    const result = facing(harmless('dragon_lord'), {});
    expect(marks(result)).toEqual(['burning', 'burning']);
    const safe = result.game.view().fight.hand.findIndex(({ mark }) => mark === null);
    const events = result.game.submit({ kind: 'play', cards: 1 << safe, action: 'attack' });
    const { drawPile, hand, spentCount } = result.game.view().fight;
    expect([drawPile.length + hand.length + spentCount, ofType(events, 'damage').at(-1)]).toMatchObject([
      18,
      { source: 'Burn', amount: 4 },
    ]);
  });

  test('the Dragon leaves a small deck a hand to play', () => {
    const { game } = facing(harmless('dragon_lord'), { deck: times(3, '2 apoy'), mode: 'story' });
    for (const _ of range(1, 6)) playOne(game, 'defend');
    expect(game.sight.handSize).toBe(3);
  });

  test('the Count drains the unguarded, and takes their Strength at half health', () => {
    const count = { id: 'vampire_count', hp: 3000, damage: 50 };
    const firstWound = (command) => ofType(facing(count, {}, command).events, 'heal')[0].amount;
    expect([firstWound(attack(TWO)), firstWound(defend(TWO))]).toEqual([15, 30]);
    expect(
      facing(wounded('vampire_count'), { hero: { statuses: { strength: 5 } } }, attack(PAIR)).hero.statuses,
    ).toEqual({});
  });

  test('the Demon heals when his bargains are refused', () => {
    const setting = { enemies: [{ id: 'demon_prince', hp: 8000, damage: 10 }] };
    const heals = (...commands) =>
      ofType(battle(setting, ...commands).events, 'heal').filter(({ source }) => source === 'Demon Prince');
    expect(battle(setting, attack(TWO)).offers).toHaveLength(2);
    expect(heals(attack(TWO), attack(TWO))).toMatchObject([{ amount: 10 }]);
    expect(heals(attack(TWO), { take: 0 }, attack(TWO))).toEqual([]);
  });

  test.each([
    ['blood', { hp: 82, statuses: [{ id: 'strength', stacks: 4 }, { id: 'vulnerable' }] }],
    ['glory', { statuses: [{ id: 'vulnerable', stacks: 3 }, { id: 'focus' }] }],
    ['gold', { ginto: 25, statuses: [{ id: 'vulnerable' }, { id: 'weak', stacks: 2 }] }],
    ['years', { hp: 144, maxHp: 144 }],
    ['luck', { discards: 5 }],
  ])('the bargain of %s', (id, expected) => {
    const game = findRun((seed, each) => {
      const written = {
        seed,
        hero: { hp: 100 },
        deck: times(9, '2 apoy'),
        enemies: [harmless('demon_prince')],
        commands: [attack(TWO)],
      };
      return scenario(written, each).offers[0] === `bargain:${id}`;
    });
    game.submit({ kind: 'take', offer: 0 });
    expect(game.view()).toMatchObject({ phase: 'fight', offers: [], hero: expected });
  });

  test('a frozen card counts for nothing', () => {
    const { game } = facing(harmless('frost_titan'), { deck: times(5, 'K lupa') });
    expect(marks({ game })).toEqual(['frozen']);
    expect(game.preview({ kind: 'play', cards: 31, action: 'defend' }).hand.total).toBe(92);
  });

  test('nothing gives away a face-down card', () => {
    const seen = (hidden) => {
      const { game } = facing(harmless('shadow_archon'), { deck: [...hidden, ...times(9, '9 apoy')] });
      const { hand, drawPile } = game.view().fight;
      const preview = game.preview({ kind: 'play', cards: 7, action: 'attack' });
      return { hand, drawPile, preview, face: game.sight.faceInHand(0), best: game.appraiser.bestPlays() };
    };
    expect(seen(['9 apoy', '9 lupa'])).toEqual(seen(['2 tubig', 'K hangin']));
    expect(seen(PAIR)).toMatchObject({ face: UNSEEN, preview: { isUnknown: true } });
    expect(facing(harmless('shadow_archon'), {}, attack(PAIR)).hands).toEqual([{ type: 'pair', total: 20 }]);
  });

  test('the Void Titan silences the last element for one hand', () => {
    expect(totals(facing(harmless('void_titan'), {}, ...times(3, attack(FLUSH))))).toEqual([61, 0, 61]);
  });

  test('the Reality Eater swallows the rarest relic, and gives it back', () => {
    const result = facing(
      harmless('reality_eater'),
      { hero: { relics: ['sigbin_heart', 'kapres_cigar'] } },
      attack(PAIR),
    );
    const disabled = () => result.game.view().hero.relics.map((relic) => relic.disabled !== undefined);
    expect([totals(result), disabled()]).toEqual([[23], [false, true]]);
    winFight(result.game);
    expect(disabled()).toEqual([false, false]);
  });

  test("armour outlasts its bearer's turn, and a guard does not", () => {
    const blockLeft = (id) =>
      battle({ enemies: [{ id, damage: 10 }] }, ...times(4, defend(TWO))).game.view().fight.enemies[0].block;
    expect(['sigbin', 'ikugan'].map(blockLeft)).toEqual([130, 0]);
  });

  test('The Undying returns once for his wounds', () => {
    const setting = {
      level: 100,
      hero: { mastery: { flush: 999 }, statuses: { strength: 99 } },
      enemies: [wounded('the_undying'), dummy()],
    };
    const { events, phase } = battle(setting, attack(PAIR), ...times(2, attack(FLUSH)));
    expect([phase, ofType(events, 'heal').find(({ source }) => source === 'Undying').amount]).toEqual([
      'fight',
      25_500,
    ]);
    expect(ofType(events, 'revive')).toHaveLength(1);
  });

  test.each(FLOORS.map(({ boss }, index) => [boss.signature.name, index]))(
    '%s is announced on the map',
    (name, index) => {
      expect(scenario({ level: 10 * index + 1 }).game.view().floor.boss.lines[0]).toMatch(`${name}: `);
    },
  );

  test('a boss comes back with one more trait each time round', () => {
    const named = (level) =>
      scenario({ level })
        .game.view()
        .floor.boss.lines.filter((line) => line.includes(':')).length;
    expect([10, 110, 210, 410].map(named)).toEqual([1, 2, 3, 5]);
    expect(scenario({ level: 140 }).enemies[0].block).toBeGreaterThan(0);
  });
});

describe('floor effects', () => {
  const shade = harmless('shade', 1e9);
  const on = (floor, setting, ...commands) => battle({ level: 10 * floor, enemies: [shade], ...setting }, ...commands);

  test.each([
    ['Sheltering Roots', 1, { hero: { hp: 100 } }, [defend(FLUSH)], ['+5 HP']],
    [
      'The Watchful Dead',
      2,
      { enemies: [harmless('shade', 1), shade] },
      [attack(TWO)],
      ['+2 Strength', '1 card hexed'],
    ],
    ['Rising Heat', 3, {}, [attack(TWO), attack(PAIR)], ['×1.25 damage', '1 card burning']],
    ['Blood Moon', 4, { hero: { hp: 100 }, enemies: [harmless('shade', 1)] }, [attack(TWO)], ['+1 Fury', '+69 HP']],
    ['The Toll', 5, {}, [discard(TWO)], ['−90 HP', '+1 Strength']],
    ['Killing Frost', 6, {}, [defend(PAIR)], ['×1.25 Block', '1 card frozen']],
    ['Glamour', 7, {}, [attack(FLUSH)], ['1 card blessed', '1 draw face down', '1 card blessed']],
    ['Turning Tide', 8, {}, [attack(PAIR), attack(TWO), attack(TWO)], ['×1.25 damage', '+1 Frail']],
    ['Falling Stars', 9, {}, times(3, attack(TWO)), ['2,320 damage', '−1,500 HP']],
    ['Nothing Ends', 10, {}, [attack(TWO)], ['+1 Steadfast', '+8 Regeneration']],
  ])('%s', (name, floor, setting, commands, expected) => {
    const heard = (result) =>
      ofType(result.events, 'notice').flatMap((notice) => (notice.name === name ? notice.text : []));
    expect(heard(on(floor, setting, ...commands))).toEqual(expected);
    expect(heard(on(floor, { ...setting, enemies: [dummy()] }, ...commands))).toEqual([]);
  });

  test('a hexed card costs HP and a blessed one gives Strength', () => {
    const hexed = on(1, { deck: TWO, hero: { pact: 'pact_of_iron' }, enemies: [harmless('void_titan')] }, attack(TWO));
    expect(notices(hexed)).toContain('Hexed 2 of Apoy: −6 HP');
    expect(on(7, { deck: TWO }, attack(TWO)).hero.statuses).toEqual({ strength: 1 });
  });
});

describe('monsters', () => {
  const MONSTERS = FLOORS.flatMap(({ family }) => [...family.monsters, family.elite]);

  test('there are fifty, and no two behave alike once their numbers are set aside', () => {
    const shape = (effect) =>
      effect && [
        effect.kind,
        effect.to,
        effect.status,
        effect.variant,
        effect.hits > 1,
        effect.pierces,
        shape(effect.rider),
      ];
    const behaviourOf = ({ moves, habits }) =>
      JSON.stringify([
        moves.map(({ effects, windsUp }) => JSON.stringify([windsUp, effects.map(shape)])).sort(),
        habits.map(({ on, when, effect }) => [on, when, shape(effect)]),
      ]);
    const twins = MONSTERS.filter((one) =>
      MONSTERS.some((other) => other !== one && behaviourOf(other) === behaviourOf(one)),
    );
    expect([MONSTERS.length, idsOf(twins)]).toEqual([50, []]);
  });

  test.each(CREATURES.all.map((creature) => [creature.id, creature]))(
    '%s strikes for its damage stat on average',
    (_, { moves, patterns }) => {
      for (const pattern of patterns) {
        const own = moves.filter((_, index) => pattern & (1 << index));
        const strikes = own.flatMap(({ effects }) => effects).filter(({ kind }) => kind === 'strike');
        expect(strikes.reduce((total, { amount, hits }) => total + amount * hits, 0) / own.length).toBeCloseTo(1, 10);
      }
    },
  );

  const game = new Game();
  function intents(id, pps, action) {
    scenario({ pps, mode: 'story', deck: times(9, 'K lupa'), enemies: [{ id, hp: 1e6, damage: 10 }, dummy()] }, game);
    return range(1, 6).map(() => {
      const { name, text } = game.view().fight.enemies[0].intent;
      game.submit({ kind: 'play', cards: 31, action });
      return `${name}: ${text.replace(/\d+/g, '')}`;
    });
  }

  test.each(idsOf(MONSTERS))('AI complexity changes what %s shows', (id) => {
    const shown = Object.values(PPS).map((pps) =>
      JSON.stringify(['attack', 'defend'].map((action) => intents(id, pps, action))),
    );
    expect(new Set(shown).size).toBeGreaterThan(1);
  });
});
