import { BOSS, HERO, NOBODY } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import type { Creature } from '../../content/creatures/creature.ts';
import { BOSS_DAMAGE, BOSS_HEALTH } from '../../content/curves.ts';
import { CREATURES, FLOORS, floorAt } from '../../content/floors.ts';
import { type Place, USUAL_PLACE } from '../../content/formations.ts';
import { roundNearest } from '../../rules/arithmetic.ts';
import type { TierRules } from '../../rules/difficulty-rules.ts';
import { isBossLevel, LEVELS_PER_FLOOR } from '../../rules/levels.ts';
import { isAlive, placeOf, traitsOf } from './fighters.ts';
import { clearStatuses, EVERY_STATUS } from './stacks.ts';
import { fightRules, hardshipsOf } from './tiers.ts';

/** A creature's HP and damage before difficulty and readiness. */
export interface Stats {
  hp: number;
  damage: number;
}

/** `hpRoll` and `damageRoll` run from 0, the weakest that the place allows, to 1. */
export function statsAt(level: number, { hp, damage }: Place, hpRoll: number, damageRoll: number): Stats {
  return {
    hp: roundNearest(BOSS_HEALTH[level] * (hp[0] + (hp[1] - hp[0]) * hpRoll)),
    damage: roundNearest(BOSS_DAMAGE[level] * (damage[0] + (damage[1] - damage[0]) * damageRoll)),
  };
}

/** With no random spread. A boss has its own row of the table, unless it is this level's, which may be past the table. */
export function usualStats(level: number, creature: Creature): Stats {
  if (creature.rank === 'dummy') return statsAt(level, USUAL_PLACE.monster, 0.5, 0.5);
  if (creature.rank !== 'boss') return statsAt(level, USUAL_PLACE[creature.rank], 0.5, 0.5);
  const isAtHome = isBossLevel(level) && floorAt(level).boss === creature;
  const home = isAtHome ? level : LEVELS_PER_FLOOR * (1 + FLOORS.findIndex((floor) => floor.boss === creature));
  return { hp: roundNearest(BOSS_HEALTH[home]), damage: roundNearest(BOSS_DAMAGE[home]) };
}

/** Applies the tier, the Trial and, to a boss, the `pressure` of readiness. */
export function scaleStats(world: World, { hp, damage }: Stats, tier: TierRules, pressure: number | null): Stats {
  const trial = hardshipsOf(world);
  const health = pressure === null ? trial.monsterHealth : pressure * trial.bossHealth;
  const harm = pressure === null ? trial.monsterDamage : pressure * trial.bossDamage;
  return {
    hp: Math.max(1, roundNearest(hp * tier.enemyHealth * health)),
    damage: roundNearest(damage * tier.enemyDamage * harm),
  };
}

/** A monster slot with nothing alive in it. One whose corpse is still in the line is taken out of it. */
function vacantSlot(world: World): number {
  const { enemies, length } = world.Line;
  for (const slot of world.monsters) {
    const place = placeOf(world, slot);
    if (place === -1) return slot;
    // What the hero aimed at keeps its slot, or her on-hit effects would land on the newcomer.
    if (isAlive(world, slot) || slot === world.pending.play.target) continue;
    enemies.copyWithin(place, place + 1);
    length[HERO]--;
    return slot;
  }
  return NOBODY;
}

/** Makes an enemy in the line whole and new, with nothing left of whatever had its slot. */
export function renewEnemy(world: World, enemy: number): void {
  const { Health, Intent } = world;
  Health.current[enemy] = Health.max[enemy];
  Health.block[enemy] = 0;
  clearStatuses(world, enemy, EVERY_STATUS);
  world.Enemy.serial[enemy] = ++world.Line.spawned[HERO];
  Intent.move[enemy] = 0;
  Intent.used[enemy] = 0;
  Intent.fromBackRow[enemy] = 0;
  indexLine(world);
}

/** Puts a creature in the line, scaled by the fight's tier, and returns its entity: nobody when there is no room. */
export function spawnEnemy(world: World, creature: Creature, stats: Stats, end: 'front' | 'back'): number {
  const { Health, Enemy, Line } = world;
  const enemy = creature.rank === 'boss' ? BOSS : vacantSlot(world);
  if (enemy === NOBODY) return NOBODY;

  const pressure = enemy === BOSS ? world.Fight.pressure[HERO] : null;
  const { hp, damage } = creature.rank === 'dummy' ? stats : scaleStats(world, stats, fightRules(world), pressure);
  Health.max[enemy] = hp;
  Enemy.creature[enemy] = CREATURES.code(creature.id);
  Enemy.damage[enemy] = damage;
  if (enemy === BOSS) world.Boss.transformed[BOSS] = 0;

  if (end === 'front') Line.enemies.copyWithin(1, 0);
  Line.enemies[end === 'front' ? 0 : Line.length[HERO]] = enemy;
  Line.length[HERO]++;
  renewEnemy(world, enemy);
  return enemy;
}

/** Rebuilds who in the line is alive, and which triggers their traits listen to. */
export function indexLine(world: World): void {
  const { enemies, length, living } = world.Line;
  let places = 0;
  let listens = 0;
  for (let place = 0; place < length[HERO]; place++) {
    if (isAlive(world, enemies[place])) places |= 1 << place;
    listens |= traitsOf(world, enemies[place]).listens;
  }
  living[HERO] = places;
  world.Listeners.traits[HERO] = listens;
}
