import { BOSS, FIRST_CARD, HERO, isEnemy, isRelic, NOBODY } from '../../components/entities.ts';
import { statusCell } from '../../components/fighters.ts';
import type { Play } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { AURAS } from '../../content/auras.ts';
import type { Creature } from '../../content/creatures/creature.ts';
import { returnedRulebook } from '../../content/creatures/returning.ts';
import { ENCHANTMENTS, PLAIN } from '../../content/enchantments.ts';
import { CREATURES } from '../../content/floors.ts';
import type { HeroInfo } from '../../content/heroes-info.ts';
import { HEROES_INFO } from '../../content/heroes-info.ts';
import { MARKS } from '../../content/marks.ts';
import { RELICS } from '../../content/relics.ts';
import { lowestBit } from '../../rules/arithmetic.ts';
import { faceName } from '../../rules/cards.ts';
import type { Who } from '../../rules/game-events.ts';
import { floorOf } from '../../rules/levels.ts';
import { Mark } from '../../rules/marks.ts';
import type { Rulebook } from '../../rules/triggers.ts';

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

/** One bit for each living enemy's place in the line. Walk them with `foremost` and `rest &= rest - 1`. */
export function livingPlaces(world: World): number {
  return world.Line.living[HERO];
}

export function foremost(world: World, places: number): number {
  return world.Line.enemies[lowestBit(places)];
}

/** The first living enemy from `place` back, or nobody. */
export function livingFrom(world: World, place: number): number {
  const places = livingPlaces(world) & (-1 << place);
  return places === 0 ? NOBODY : foremost(world, places);
}

export function frontEnemy(world: World): number {
  return livingFrom(world, 0);
}

/** The enemy that a command's optional `target` means. */
export function targetAt(world: World, place: number | undefined): number {
  return place === undefined ? frontEnemy(world) : world.Line.enemies[place];
}

export function placeOf(world: World, enemy: number): number {
  // A typed array's `indexOf` leaves compiled code, which costs more than this whole loop.
  const { enemies, length } = world.Line;
  for (let place = 0; place < length[HERO]; place++) if (enemies[place] === enemy) return place;
  return -1;
}

/** The line as a new array. */
export function lineOf(world: World): number[] {
  const line: number[] = [];
  for (let place = 0; place < world.Line.length[HERO]; place++) line.push(world.Line.enemies[place]);
  return line;
}

export function phaseOf(world: World, enemy: number): 0 | 1 {
  return enemy === BOSS && world.Boss.transformed[BOSS] === 1 ? 1 : 0;
}

export function nameOf(world: World, entity: number): string {
  if (entity === NOBODY) return '';
  if (entity === HERO) return heroOf(world).name;
  if (isEnemy(entity)) return creatureOf(world, entity).name;
  if (isRelic(entity)) return RELICS.all[world.Relic.kind[entity]].name;
  if (entity < FIRST_CARD) return AURAS.all[world.Aura.kind[entity]].name;
  const { face, enchantment, mark } = world.Card;
  const marked = mark[entity] === Mark.unmarked ? [] : MARKS[mark[entity]].name;
  const enchanted = enchantment[entity] === PLAIN ? [] : ENCHANTMENTS.all[enchantment[entity]].name;
  return [marked, enchanted, faceName(face[entity])].flat().join(' ');
}

export function who(world: World, fighter: number): Who {
  return { key: fighter === HERO ? HERO_KEY : `enemy-${world.Enemy.serial[fighter]}`, name: nameOf(world, fighter) };
}

/** The enemy that the hero aimed at, or the front one when she has not aimed. */
export function foeOfHero(world: World, { target }: Play): number {
  return target === NOBODY ? frontEnemy(world) : target;
}

export function isLivingMinion(world: World, enemy: number): boolean {
  return isAlive(world, enemy) && creatureOf(world, enemy).rank === 'minion';
}

export function countLivingMinions(world: World): number {
  let count = 0;
  for (let rest = livingPlaces(world); rest !== 0; rest &= rest - 1) {
    if (isLivingMinion(world, foremost(world, rest))) count++;
  }
  return count;
}

/** A creature's own traits, and those that a boss comes back with below the last floor. */
export function traitsOf(world: World, enemy: number): Rulebook {
  const creature = creatureOf(world, enemy);
  return enemy === BOSS ? returnedRulebook(creature, floorOf(world.Progress.level[HERO])) : creature.traits;
}

export function heroOf(world: World): HeroInfo {
  return HEROES_INFO[world.Progress.hero[HERO]];
}
