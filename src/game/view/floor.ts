import { HERO } from '../../components/entities.ts';
import { mapCell } from '../../components/run.ts';
import type { World } from '../../components/world.ts';
import { floorAt } from '../../content/floors.ts';
import { floorOf, LEVELS_PER_FLOOR, rowOf, themeOf } from '../../rules/levels.ts';
import { bossPressure } from '../../rules/readiness.ts';
import { MAP_LANES, Phase, ROOM_IDS, Room, type RoomId } from '../../rules/run.ts';
import { readiness } from '../../systems/shared/belongings.ts';
import { openLanes } from '../../systems/shared/floor-map.ts';
import { scaleStats, usualStats } from '../../systems/shared/spawning.ts';
import { currentRules } from '../../systems/shared/tiers.ts';
import { elementLines } from './fighters.ts';

export interface RoomView {
  row: number;
  lane: number;
  room: RoomId;
  /** The lanes of the next row that it leads to. */
  exits: number[];
  /** `ahead` can still be reached; `missed` cannot. */
  state: 'visited' | 'current' | 'open' | 'ahead' | 'missed';
}

export interface FloorView {
  number: number;
  name: string;
  theme: number;
  /** The hero's row, from 0. */
  row: number;
  rooms: RoomView[];
  /** As it would be if she met it now. */
  boss: { name: string; puppet: string; lore: string; hp: number; damage: number; lines: string[] };
  readiness: { value: number; pressure: number; fights: number; relicsGained: number; potionsHeld: number };
}

const LANES = Array.from({ length: MAP_LANES }, (_, lane) => lane);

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
        exits: LANES.filter((next) => exits[cell] & (1 << next)),
        state,
      });
    }
    if (row > here) reachable = reachableNext;
  }
  return views;
}

export function floorView(world: World): FloorView {
  const { Progress } = world;
  const level = Progress.level[HERO];
  const number = floorOf(level);
  const { name, boss } = floorAt(level);
  const value = readiness(world);
  const isFacingBoss = Progress.room[HERO] === Room.boss;
  const pressure = isFacingBoss ? world.Fight.pressure[HERO] : bossPressure(value);
  return {
    number,
    name,
    theme: themeOf(number),
    row: rowOf(level),
    rooms: roomViews(world),
    boss: {
      name: boss.name,
      puppet: boss.id,
      lore: boss.lore,
      ...scaleStats(usualStats(number * LEVELS_PER_FLOOR, boss), currentRules(world), pressure),
      lines: elementLines(boss.element),
    },
    readiness: {
      value,
      pressure,
      fights: Progress.fightsThisFloor[HERO],
      relicsGained: Progress.relicsThisFloor[HERO],
      potionsHeld: world.Inventory.potionCount[HERO],
    },
  };
}
