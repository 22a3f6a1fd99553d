import type { Column } from '../../components/columns.ts';
import { HERO, isEnemy } from '../../components/entities.ts';
import { Outcome, Stage } from '../../components/fight.ts';
import { mapCell } from '../../components/run.ts';
import type { World } from '../../components/world.ts';
import { TRIALS } from '../../content/modes-info.ts';
import { HIGHEST_PPS } from '../../rules/difficulty-rules.ts';
import { DEEPEST_LEVEL, isBossLevel, LEVELS_PER_FLOOR } from '../../rules/levels.ts';
import { MAP_LANES, Phase, Room } from '../../rules/run.ts';
import { isAlive, lineOf } from '../../systems/shared/fighters.ts';
import { openLanes } from '../../systems/shared/floor-map.ts';
import { InvalidInput } from './reading.ts';

// What the systems take for granted, and a damaged save could break. Nothing here may depend on the balance, or a
// later release would refuse an honest save.

function demand(holds: boolean, column: string, cause: string): void {
  if (!holds) throw new InvalidInput(`columns.${column}`, cause);
}

function demandRange(column: string, cells: Column, lowest: number, highest: number): void {
  const holds = cells.every((cell) => cell >= lowest && cell <= highest);
  demand(holds, column, `must be from ${lowest} to ${highest}`);
}

/** Far above anything in play, and far enough below the largest number that no product of these overflows. */
const LARGEST_AMOUNT = 1e100;
const LARGEST_COUNT = 1e9;

function checkRanges(world: World): void {
  const { Progress, Inventory, Piles, Line, Offers, Health, Fight } = world;
  const ofHero = (column: Column): Column => column.subarray(HERO);
  demandRange('Progress.level', ofHero(Progress.level), 1, DEEPEST_LEVEL);
  demandRange('Progress.trial', Progress.trial, 0, TRIALS.length);
  demandRange('Inventory.deckSize', ofHero(Inventory.deckSize), 1, world.cards.length);
  demandRange('Inventory.relicCount', Inventory.relicCount, 0, world.relics.length);
  demandRange('Inventory.potionCount', Inventory.potionCount, 0, Inventory.potions.length);
  demandRange('Inventory.ginto', Inventory.ginto, 0, LARGEST_AMOUNT);
  demandRange('Offers.count', Offers.count, 0, Offers.good.length);
  demandRange('Piles.handCount', Piles.handCount, 0, Piles.hand.length);
  demandRange('Line.length', Line.length, 0, Line.enemies.length);
  demandRange('FloorMap.path', world.FloorMap.path, 0, MAP_LANES - 1);
  demandRange('Difficulty.pps', world.Difficulty.pps, 0, HIGHEST_PPS);
  demandRange('Statuses.stacks', world.Statuses.stacks, 0, LARGEST_COUNT);
  demandRange('Fight.turn', Fight.turn, 0, LARGEST_COUNT);
  demandRange('Fight.pressure', Fight.pressure, 0, LARGEST_COUNT);
  demandRange('Enemy.damage', world.Enemy.damage, 0, LARGEST_AMOUNT);
  for (const [name, column] of Object.entries(Health)) demandRange(`Health.${name}`, column, 0, LARGEST_AMOUNT);
}

function checkFighters(world: World): void {
  const { current, max } = world.Health;
  const line = lineOf(world);
  demand(line.every(isEnemy) && new Set(line).size === line.length, 'Line.enemies', 'must be different enemies');
  const isSound = (fighter: number): boolean => max[fighter] >= 1 && current[fighter] <= max[fighter];
  demand([HERO, ...line].every(isSound), 'Health.max', 'must be at least 1, and no less than the current HP');
  const isDefeated = world.Progress.phase[HERO] === Phase.defeat;
  demand(isDefeated || isAlive(world, HERO), 'Health.current', 'must leave the hero alive');
}

function checkMap(world: World): void {
  const { rooms, exits } = world.FloorMap;
  const lanesWithRooms = (row: number): number =>
    rooms
      .subarray(mapCell(row, 0), mapCell(row + 1, 0))
      .reduce((lanes, room, lane) => (room === Room.none ? lanes : lanes | (1 << lane)), 0);
  demand(lanesWithRooms(0) !== 0, 'FloorMap.rooms', 'must have a first room');
  for (let cell = 0; cell < mapCell(LEVELS_PER_FLOOR - 1, 0); cell++) {
    if (rooms[cell] === Room.none) continue;
    const ahead = lanesWithRooms(Math.floor(cell / MAP_LANES) + 1);
    demand(exits[cell] !== 0 && (exits[cell] & ~ahead) === 0, 'FloorMap.exits', 'must lead from each room to another');
  }
  const needsPath = world.Progress.phase[HERO] === Phase.map || !isBossLevel(world.Progress.level[HERO]);
  demand(!needsPath || (openLanes(world) & ((1 << MAP_LANES) - 1)) !== 0, 'FloorMap.path', 'must lead onwards');
}

function checkFight(world: World): void {
  const { Fight, Piles, Inventory, Metrics } = world;
  demand(Fight.stage[HERO] === Stage.input && Fight.outcome[HERO] === Outcome.open, 'Fight.stage', 'must await input');
  const hasFoe = lineOf(world).some((enemy) => isAlive(world, enemy));
  demand(hasFoe, 'Line.enemies', 'must hold a living enemy');
  demand(Metrics.maxHealth[HERO] >= 1, 'Metrics.maxHealth', 'must be at least 1');

  const [size, drawn, spent, held] = [Inventory.deckSize, Piles.drawCount, Piles.spentCount, Piles.handCount].map(
    (column) => column[HERO],
  );
  demand(held > 0 && drawn + spent + held <= size, 'Piles.handCount', 'must agree with the size of the deck');
  const deck = new Set(world.cards.slice(0, size));
  const { cards, hand } = Piles;
  const dealt = [...cards.subarray(0, drawn), ...cards.subarray(size - spent, size), ...hand.subarray(0, held)];
  const isDealtOnce = dealt.every((card) => deck.delete(card));
  demand(isDealtOnce, 'Piles.cards', 'must hold each card of the deck at most once');
}

/** Throws unless the world is a run that awaits input and can be played on. */
export function checkInvariants(world: World): void {
  checkRanges(world);
  checkFighters(world);
  checkMap(world);
  if (world.Progress.phase[HERO] === Phase.fight) checkFight(world);
}
