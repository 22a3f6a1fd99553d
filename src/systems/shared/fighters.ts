import { BOSS, HERO, isEnemy, isRelic, NOBODY } from '../../components/entities.ts';
import { statusCell } from '../../components/fighters.ts';
import type { World } from '../../components/world.ts';
import type { Creature } from '../../content/creatures/creature.ts';
import { ENCHANTMENTS } from '../../content/enchantments.ts';
import { CREATURES } from '../../content/floors.ts';
import { RELICS } from '../../content/relics.ts';
import { faceName } from '../../rules/cards.ts';
import type { Who } from '../../rules/game-events.ts';

export const HERO_KEY = 'hero';

export function isAlive(world: World, fighter: number): boolean {
  return world.Health.current[fighter] > 0;
}

export function stacksOf(world: World, fighter: number, status: number): number {
  return world.Statuses.stacks[statusCell(fighter, status)];
}

export function hasStatus(world: World, fighter: number, status: number): boolean {
  return (world.Statuses.active[fighter] & (1 << status)) !== 0;
}

export function creatureOf(world: World, enemy: number): Creature {
  return CREATURES.all[world.Enemy.creature[enemy]];
}

/** The first living enemy from `place` back, or nobody. */
export function livingFrom(world: World, place: number): number {
  const { enemies, length } = world.Line;
  for (let at = place; at < length[HERO]; at++) if (isAlive(world, enemies[at])) return enemies[at];
  return NOBODY;
}

export function frontEnemy(world: World): number {
  return livingFrom(world, 0);
}

/** The enemy that a command's optional `target` means. */
export function targetAt(world: World, place: number | undefined): number {
  return place === undefined ? frontEnemy(world) : world.Line.enemies[place];
}

export function placeOf(world: World, enemy: number): number {
  return world.Line.enemies.indexOf(enemy);
}

/** The line as a new array, for code that is not in a hurry. */
export function lineOf(world: World): number[] {
  return Array.from(world.Line.enemies.subarray(0, world.Line.length[HERO]));
}

export function phaseOf(world: World, enemy: number): 0 | 1 {
  return enemy === BOSS && world.Boss.transformed[BOSS] === 1 ? 1 : 0;
}

export function nameOf(world: World, entity: number): string {
  if (entity === NOBODY) return '';
  if (entity === HERO) return 'Babaylan';
  if (isEnemy(entity)) return creatureOf(world, entity).name;
  if (isRelic(entity)) return RELICS.all[world.Relic.kind[entity]].name;
  return `${ENCHANTMENTS.all[world.Card.enchantment[entity]].name} ${faceName(world.Card.face[entity])}`;
}

export function who(world: World, fighter: number): Who {
  return { key: fighter === HERO ? HERO_KEY : `enemy-${world.Enemy.serial[fighter]}`, name: nameOf(world, fighter) };
}
