import { HERO } from '../../components/entities.ts';
import { mapCell } from '../../components/run.ts';
import type { World } from '../../components/world.ts';
import { TUNING } from '../../content/tuning.ts';
import { clamp } from '../../rules/arithmetic.ts';
import { LEVELS_PER_FLOOR, rowOf } from '../../rules/levels.ts';
import { pickWeighted, randomBits, randomFraction, Stream } from '../../rules/random.ts';
import { MAP_LANES, MOST_FIGHTS_ON_A_ROUTE, Room } from '../../rules/run.ts';
import { currentRules } from './tiers.ts';

const BOSS_ROW = LEVELS_PER_FLOOR - 1;
const TRAILS = 5;
const USUAL_FIGHTS = 4;
const FIRST_ELITE_ROW = 3;
const QUIET_ROOMS = [Room.event, Room.shop, Room.treasure];

/** Five trails wander down the lanes and never cross. Where two share a room and then part, the hero has a choice. */
function laneOfTrail(trail: number, row: number, bits: number): number {
  if (row === 0 || row === BOSS_ROW) return 0;
  const [left, right] = [bits & 1, (bits >> 1) & 1];
  const [near, far] = [(bits >> 2) & 1, (bits >> 3) & 1];
  if (trail === 2) return 1 + ((bits >> 4) & 1);
  if (trail < 2) return trail === 0 ? left & right : left | right;
  return 2 + (trail === 3 ? near & far : near | far);
}

function layTrails({ FloorMap, Random }: World): void {
  FloorMap.exits.fill(0);
  let bits = 0;
  for (let row = 0; row < BOSS_ROW; row++) {
    const nextBits = randomBits(Random.streams, Stream.map);
    for (let trail = 0; trail < TRAILS; trail++) {
      FloorMap.exits[mapCell(row, laneOfTrail(trail, row, bits))] |= 1 << laneOfTrail(trail, row + 1, nextBits);
    }
    bits = nextBits;
  }
}

/** By room: the most and the fewest fights on any route up to and including it. */
const mostFights = new Uint8Array(LEVELS_PER_FLOOR * MAP_LANES);
const fewestFights = new Uint8Array(LEVELS_PER_FLOOR * MAP_LANES);

/** By room: what it was before rest bias had its say. */
const unbiased = new Uint8Array(LEVELS_PER_FLOOR * MAP_LANES);

/** `before` has one bit for each kind of room that leads here: a shop or a treasure never follows its like. */
function rollRoom(world: World, row: number, most: number, fewest: number, before: number): number {
  const { streams } = world.Random;
  const pace = 1 + ((USUAL_FIGHTS - 1) * row) / (BOSS_ROW - 1);
  const fightChance = most >= MOST_FIGHTS_ON_A_ROUTE ? 0 : clamp(0.3 + 0.25 * (pace - (most + fewest) / 2), 0.05, 0.9);
  if (randomFraction(streams, Stream.map) < fightChance) {
    const isElite = row >= FIRST_ELITE_ROW && randomFraction(streams, Stream.map) < TUNING.eliteShareOfFights;
    return isElite ? Room.elite : Room.fight;
  }
  const quiet = QUIET_ROOMS[pickWeighted(streams, Stream.map, TUNING.quietRoomWeights)];
  return (before & (1 << quiet)) === 0 ? quiet : Room.event;
}

/** The same dice are rolled whatever the tier, so rest bias changes campfires and nothing else. */
function furnishRoom(world: World, row: number, lane: number): void {
  const { rooms, exits } = world.FloorMap;
  let most = 0;
  let fewest = MOST_FIGHTS_ON_A_ROUTE;
  let before = 0;
  for (let above = mapCell(row - 1, 0); above < mapCell(row, 0); above++) {
    if ((exits[above] & (1 << lane)) === 0) continue;
    most = Math.max(most, mostFights[above]);
    fewest = Math.min(fewest, fewestFights[above]);
    before |= 1 << unbiased[above];
  }
  const cell = mapCell(row, lane);
  const room = rollRoom(world, row, most, fewest, before);
  const fights = room === Room.fight || room === Room.elite ? 1 : 0;
  const isCampfire = fights === 0 && randomFraction(world.Random.streams, Stream.map) < currentRules(world).restBias;
  unbiased[cell] = room;
  rooms[cell] = isCampfire ? Room.campfire : room;
  mostFights[cell] = most + fights;
  fewestFights[cell] = fewest + fights;
}

/** A floor opens with one fight and closes with its boss. The eight rows between them branch. */
export function generateMap(world: World): void {
  const { rooms, exits, path } = world.FloorMap;
  layTrails(world);
  path.fill(0);
  rooms.fill(Room.none);
  rooms[0] = Room.fight;
  mostFights[0] = 1;
  fewestFights[0] = 1;
  for (let row = 1; row < BOSS_ROW; row++) {
    for (let lane = 0; lane < MAP_LANES; lane++) if (exits[mapCell(row, lane)] !== 0) furnishRoom(world, row, lane);
  }
  rooms[mapCell(BOSS_ROW, 0)] = Room.boss;
}

export function firstLane({ FloorMap }: World, row: number): number {
  let lane = 0;
  while (FloorMap.rooms[mapCell(row, lane)] === Room.none) lane++;
  return lane;
}

/** One bit for each lane of the next row that the hero can reach. */
export function openLanes({ FloorMap, Progress }: World): number {
  const row = rowOf(Progress.level[HERO]);
  return FloorMap.exits[mapCell(row, FloorMap.path[row])];
}
