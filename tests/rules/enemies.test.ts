import { describe, expect, test } from 'vitest';
import { BOSS_DAMAGE, BOSS_HEALTH } from '../../src/content/curves.ts';
import { CREATURES } from '../../src/content/floors.ts';
import { TUNING } from '../../src/content/tuning.ts';
import { Game } from '../../src/game/index.ts';
import {
  attack,
  battle,
  dummy,
  hitsOnHero,
  ofType,
  PAIR,
  playOne,
  range,
  scenario,
  sum,
  TWO,
  times,
} from '../support/battle.ts';
import { edit, seeds } from '../support/run.ts';

const CREATURE_IDS = CREATURES.ids.filter((id) => id !== 'dummy');

describe.each(range(1, 10))('common fights on floor %i', (floor) => {
  const game = new Game();
  const packs = () =>
    [1, 5, 9].flatMap((row) => {
      const level = 10 * (floor - 1) + row;
      const boss = { hp: BOSS_HEALTH[level], damage: BOSS_DAMAGE[level] };
      return seeds(12).map((seed) => ({ boss, pack: scenario({ seed: `${seed} ${level}`, level }, game).enemies }));
    });

  // Every stat is a whole number, so each may be half a point past its bound.
  test('are two monsters, or one or two with minions, within their shares of the boss', () => {
    for (const { boss, pack } of packs()) {
      const monsters = pack.filter((enemy) => !enemy.minion);
      expect(pack.some((enemy) => enemy.boss)).toBe(false);
      expect(monsters.length === 2 || (monsters.length === 1 && pack.length > 1)).toBe(true);
      for (const { maxHp, damage } of monsters) {
        expect(maxHp).toBeGreaterThanOrEqual(boss.hp / 4 - 0.5);
        expect(maxHp).toBeLessThanOrEqual(boss.hp / 3 + 0.5);
        expect(damage).toBeGreaterThanOrEqual(boss.damage / 2 - 0.5);
        expect(damage).toBeLessThanOrEqual((2 * boss.damage) / 3 + 0.5);
      }
      const threat = sum(pack.map(({ damage }, place) => damage * (place === 0 ? 1 : TUNING.backRowShare)));
      expect(sum(pack.map((enemy) => enemy.maxHp))).toBeLessThanOrEqual((2 * boss.hp) / 3 + pack.length / 2);
      expect(threat).toBeLessThanOrEqual(0.8 * boss.damage + pack.length / 2);
    }
  });
});

test('monsters vary from seed to seed', () => {
  const game = new Game();
  expect(new Set(seeds(20).map((seed) => scenario({ seed, level: 25 }, game).enemies[0].maxHp)).size).toBeGreaterThan(
    5,
  );
});

test('every pattern averages its damage stat', () => {
  const hitOf = ({ effects }) => sum(effects.map(({ kind, amount, hits }) => (kind === 'strike' ? amount * hits : 0)));
  for (const { id, moves, patterns } of CREATURES.all) {
    for (const pattern of patterns) {
      const hits = moves.filter((_, index) => pattern & (1 << index)).map(hitOf);
      expect(sum(hits) / hits.length, id).toBeCloseTo(1, 6);
    }
  }
});

test('an enemy behind the front one hits for its share, and in full once it leads', () => {
  const enemies = [dummy(0, 2), { id: 'shade', hp: 999, damage: 100 }, dummy()];
  const share = Math.round(100 * TUNING.backRowShare);
  expect(battle({ enemies }).enemies[1].intent).toBe(share);
  expect(battle({ enemies }, attack(TWO))).toMatchObject({
    hero: { hp: 150 - share },
    enemies: [{}, { intent: 100 }, {}],
  });
});

/** Plays a card at `target`, and returns what each enemy showed beside what it then hit for. */
function showAndStrike(game, target) {
  const shown = game.view().fight.enemies.filter(({ hp, intent }) => hp > 0 && intent !== null);
  const events = game.submit({ kind: 'play', cards: 1, action: 'attack', target });
  const round = events.slice(
    0,
    events.findIndex(({ type }) => type === 'turn'),
  );
  const starts = round.flatMap(({ type }, index) => (type === 'move' ? index : []));
  const done = starts.map((start, index) => {
    const hits = hitsOnHero(round.slice(start, starts[index + 1])).filter(
      ({ source }) => source === round[start].who.name,
    );
    return [round[start].name, sum(hits.map(({ amount, blocked }) => amount + blocked))];
  });
  return { shown: shown.map(({ intent }) => [intent.name, intent.damage]), done };
}

test.each([0.5, 2, 5])('at PPS %d every creature hits for exactly what its intent showed', (pps) => {
  const game = new Game();
  for (const id of CREATURE_IDS) {
    scenario({ pps, enemies: [{ id, hp: 1e6, damage: 10 }, dummy()] }, game);
    for (const turn of range(1, 5)) {
      const { shown, done } = showAndStrike(
        game,
        game.view().fight.enemies.findIndex(({ rank }) => rank === 'dummy'),
      );
      expect(
        done.map(([, damage]) => damage),
        `${id}, turn ${turn}`,
      ).toEqual(shown.map(([, damage]) => damage));
      edit(game, 'heal');
    }
  }
});

test.each([0.5, 2])('at PPS %d the history calls each move what its intent called it', (pps) => {
  const game = new Game();
  for (const id of CREATURE_IDS) {
    scenario({ pps, enemies: [dummy(), { id, hp: 1e6, damage: 10 }] }, game);
    const { shown, done } = showAndStrike(game, 0);
    expect(done, id).toEqual(shown);
  }
});

describe('recycled slots', () => {
  const summons = (rules) => rules.some(({ on, effect }) => on === 'transform' && effect.kind === 'summon');
  const summoner = CREATURES.all.find(({ traits }) => summons(traits.rules));
  const { maxHp } = battle({ enemies: [{ id: summoner.id }] }).enemies[0];

  /** The first Attack kills the front enemy, and its surplus wounds the boss into calling for help. */
  function summonedAfterKill(hero, statuses) {
    const enemies = [dummy(0, 1, statuses), { id: summoner.id, hp: Math.floor(maxHp / 2) + 1, damage: 0 }];
    const { game, events } = battle({ hero, enemies }, attack(PAIR));
    const [{ who }] = ofType(events, 'summon');
    return game.view().fight.enemies.find(({ key }) => key === who.key);
  }

  test('a summons inherits nothing from the poisoned enemy that died before it', () => {
    const summoned = summonedAfterKill({}, { poison: 9, stun: 3, weak: 3 });
    expect(summoned).toMatchObject({ hp: summoned.maxHp, block: 0, statuses: [] });
  });

  test('a summons does not take the on-hit mark meant for the enemy that died before it', () => {
    expect(summonedAfterKill({ relics: ['amomongo_claw'] }, {}).statuses).toEqual([]);
  });

  test("the next fight's enemies inherit nothing", () => {
    const { game } = battle({ enemies: times(6, dummy(0, 99, { poison: 9, stun: 9 })) });
    playOne(game);
    edit(game, 'jump', { level: 41 });
    const lingering = game.view().fight.enemies.flatMap((enemy) => enemy.statuses.map(({ id }) => id));
    expect(lingering.filter((id) => id !== 'steadfast')).toEqual([]);
  });
});
