import { HERO } from '../../components/entities.ts';
import { mapCell } from '../../components/run.ts';
import type { World } from '../../components/world.ts';
import { AURAS, NO_AURA } from '../../content/auras.ts';
import { floorAt } from '../../content/floors.ts';
import { DEEPEST_LEVEL, floorOf, LEVELS_PER_FLOOR, rowOf, themeOf } from '../../rules/levels.ts';
import { bossPressure } from '../../rules/readiness.ts';
import { MAP_LANES, Phase, ROOM_IDS, Room, type RoomId } from '../../rules/run.ts';
import { readiness } from '../../systems/shared/belongings.ts';
import { openLanes } from '../../systems/shared/floor-map.ts';
import { scaleStats, usualStats } from '../../systems/shared/spawning.ts';
import { currentRules } from '../../systems/shared/tiers.ts';
import { creatureLines, measureUnmet } from './fighters.ts';
import type { ItemView } from './items.ts';
import { auraView } from './items.ts';

export interface RoomView {
  row: number;
  lane: number;
  room: RoomId;
  /** The lanes of the next row that it leads to. */
  exits: readonly number[];
  /** `ahead` can still be reached; `missed` cannot. */
  state: 'visited' | 'current' | 'open' | 'ahead' | 'missed';
}

/** As it would be if she met it now. */
interface BossView {
  name: string;
  puppet: string;
  lore: string;
  hp: number;
  damage: number;
  lines: string[];
}

export interface FloorView {
  number: number;
  name: string;
  theme: number;
  /** It applies in every fight on the floor. */
  effect: ItemView;
  /** What she has agreed to face at this floor's boss. */
  pact: ItemView | null;
  /** The hero's row, from 0. */
  row: number;
  rooms: RoomView[];
  boss: BossView;
  /** The one below, whom a pact would be against. */
  nextBoss: BossView;
  readiness: { value: number; pressure: number; fights: number; relicsGained: number; potionsHeld: number };
}

const LANES = Array.from({ length: MAP_LANES }, (_, lane) => lane);
/** By a room's exits, one bit each. */
const EXITS = Array.from({ length: 1 << MAP_LANES }, (_, bits) => LANES.filter((lane) => bits & (1 << lane)));

function roomViews(world: World): RoomView[] {
  const { rooms, exits, path } = world.FloorMap;
  const here = rowOf(world.Progress.level[HERO]);
  const isChoosing = world.Progress.phase[HERO] === Phase.map;
  const views: RoomView[] = [];
  let reachable = openLanes(world);
  for (let row = 0; row < LEVELS_PER_FLOOR; row++) {
    let reachableNext = 0;
    for (const lane of LANES) {
      const cell = mapCell(row, lane);
      if (rooms[cell] === Room.none) continue;
      let state: RoomView['state'] = 'missed';
      if (row <= here && path[row] === lane) state = row === here ? 'current' : 'visited';
      if (row > here && (reachable & (1 << lane)) !== 0) {
        state = isChoosing && row === here + 1 ? 'open' : 'ahead';
        reachableNext |= exits[cell];
      }
      views.push({
        row,
        lane,
        room: ROOM_IDS[rooms[cell]],
        exits: EXITS[exits[cell]],
        state,
      });
    }
    if (row > here) reachable = reachableNext;
  }
  return views;
}

function bossView(world: World, floor: number, pressure: number): BossView {
  const level = Math.min(floor * LEVELS_PER_FLOOR, DEEPEST_LEVEL);
  const { boss } = floorAt(level);
  const stats = scaleStats(world, usualStats(level, boss), currentRules(world), pressure);
  return {
    name: boss.name,
    puppet: boss.id,
    lore: boss.lore,
    ...stats,
    lines: creatureLines(boss, floor, measureUnmet(stats)),
  };
}

export function floorView(world: World): FloorView {
  const { Progress } = world;
  const level = Progress.level[HERO];
  const number = floorOf(level);
  const { name, effect } = floorAt(level);
  const value = readiness(world);
  const isFacingBoss = Progress.room[HERO] === Room.boss;
  const pressure = isFacingBoss ? world.Fight.pressure[HERO] : bossPressure(value);
  const pact = Progress.pact[HERO];
  return {
    number,
    name,
    theme: themeOf(number),
    effect: auraView(world, effect),
    pact: pact === NO_AURA ? null : auraView(world, AURAS.all[pact]),
    row: rowOf(level),
    rooms: roomViews(world),
    boss: bossView(world, number, pressure),
    nextBoss: bossView(world, number + 1, 1),
    readiness: {
      value,
      pressure,
      fights: Progress.fightsThisFloor[HERO],
      relicsGained: Progress.relicsThisFloor[HERO],
      potionsHeld: world.Inventory.potionCount[HERO],
    },
  };
}
