import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { AURAS } from '../../content/auras.ts';
import { ENCHANTMENTS, PLAIN } from '../../content/enchantments.ts';
import { CREATURES } from '../../content/floors.ts';
import { POTIONS } from '../../content/potions.ts';
import { RELICS } from '../../content/relics.ts';
import { FACE_IDS } from '../../rules/cards.ts';
import { gain } from '../../rules/effects.ts';
import { isBossLevel } from '../../rules/levels.ts';
import { Hand, type HandId } from '../../rules/poker.ts';
import { Room } from '../../rules/run.ts';
import type { StatusId } from '../../rules/statuses.ts';
import { addCard, gainPotion, gainRelic, indexCards } from '../../systems/shared/belongings.ts';
import { queueEffect } from '../../systems/shared/effects.ts';
import { beginFight, prepareFight } from '../../systems/shared/fights.ts';
import { moveToLevel } from '../../systems/shared/levels.ts';
import { spawnPack } from '../../systems/shared/packs.ts';
import { spawnEnemy, usualStats } from '../../systems/shared/spawning.ts';
import { setPps } from '../../systems/shared/tiers.ts';
import { settle } from '../../systems/tick.ts';
import { bestowGift, dealStartingDeck, resetWorld } from '../new-run.ts';
import { InvalidInput, joinField } from './reading.ts';
import type { Scenario, ScenarioEnemy } from './scenario-format.ts';

/** Enough fights and relics this floor for full readiness. */
const FULL_PREPARATION = 4;

function giveStatuses(world: World, fighter: number, statuses: Partial<Record<StatusId, number>>): void {
  for (const [status, stacks] of Object.entries(statuses))
    queueEffect(world, gain(status as StatusId, stacks), fighter, fighter);
}

function equipHero(world: World, { hero, deck }: Scenario, field: string): void {
  const { Inventory, Health } = world;
  if (deck === undefined) dealStartingDeck(world);
  for (const entry of deck ?? []) {
    if (typeof entry === 'string') addCard(world, FACE_IDS.indexOf(entry), PLAIN);
    else addCard(world, FACE_IDS.indexOf(entry.card), ENCHANTMENTS.code(entry.enchantment));
  }
  indexCards(world);
  if (hero.id !== undefined) bestowGift(world);
  if (hero.pact !== undefined) world.Progress.pact[HERO] = AURAS.code(hero.pact);
  for (const relic of hero.relics) gainRelic(world, RELICS.code(relic));
  for (const potion of hero.potions) gainPotion(world, POTIONS.code(potion));
  for (const [hand, level] of Object.entries(hero.mastery)) world.Mastery.level[Hand[hand as HandId]] = level;
  settle(world);
  if (hero.hp !== undefined && hero.hp > Health.max[HERO]) {
    throw new InvalidInput(
      joinField(field, 'hero.hp'),
      `must be at most her max HP, ${Health.max[HERO]}, not ${hero.hp}`,
    );
  }
  Health.current[HERO] = hero.hp ?? Health.max[HERO];
  Inventory.ginto[HERO] = hero.ginto;
  Inventory.charges[HERO] = hero.charges;
}

function placeEnemy(world: World, { id, hp, damage, statuses }: ScenarioEnemy): void {
  const { current, max } = world.Health;
  const creature = CREATURES.all[CREATURES.code(id)];
  const usual = usualStats(world.Progress.level[HERO], creature);
  const enemy = spawnEnemy(world, creature, { hp: usual.hp, damage: damage ?? usual.damage }, 'back');
  if (hp !== undefined) {
    current[enemy] = hp;
    max[enemy] = creature.rank === 'dummy' ? hp : Math.max(hp, max[enemy]);
  }
  giveStatuses(world, enemy, statuses);
}

function roomFor({ enemies, level }: Scenario, field: string): number {
  if (enemies === undefined) return isBossLevel(level) ? Room.boss : Room.fight;
  const ranks = enemies.map(({ id }) => CREATURES.all[CREATURES.code(id)].rank);
  if (ranks.indexOf('boss') !== ranks.lastIndexOf('boss'))
    throw new InvalidInput(joinField(field, 'enemies'), 'may hold only one boss');
  if (ranks.includes('boss')) return Room.boss;
  return ranks.includes('elite') ? Room.elite : Room.fight;
}

/** Makes `world` the scenario's fight, as it stands when turn 1 awaits input. */
export function setUpScenario(world: World, scenario: Scenario, field: string): void {
  const { Progress, log } = world;
  // The fight is what a scenario is about, so how it was arranged makes no events.
  world.log = null;
  const { seed, hero, mode, trial } = scenario;
  resetWorld(world, { seed, hero: hero.id, mode: trial === undefined ? mode : 'trial', trial });
  moveToLevel(world, scenario.level);
  settle(world);
  equipHero(world, scenario, field);
  if (scenario.pps !== undefined) setPps(world, scenario.pps);
  Progress.fightsThisFloor[HERO] = FULL_PREPARATION;
  Progress.relicsThisFloor[HERO] = FULL_PREPARATION;
  Progress.room[HERO] = roomFor(scenario, field);
  Progress.edited[HERO] = 1;
  world.Piles.stacked[HERO] = scenario.deck === undefined ? 0 : 1;

  prepareFight(world);
  if (scenario.enemies === undefined) spawnPack(world);
  for (const enemy of scenario.enemies ?? []) placeEnemy(world, enemy);
  giveStatuses(world, HERO, scenario.hero.statuses);
  settle(world);
  world.log = log;
  beginFight(world);
  settle(world);
}
