import { HERO } from '../../components/entities.ts';
import { Step } from '../../components/pending.ts';
import { mapCell } from '../../components/run.ts';
import type { World } from '../../components/world.ts';
import { floorAt } from '../../content/floors.ts';
import { chapterOf, floorOf, rowOf } from '../../rules/levels.ts';
import { firstLane, generateMap } from './floor-map.ts';
import { queueChore, request } from './steps.ts';
import { hardshipsOf, resetDifficulty } from './tiers.ts';

function enterFloor(world: World, level: number): void {
  const { Progress } = world;
  const floor = floorOf(level);
  const previous = Progress.level[HERO];
  if (previous === 0 || chapterOf(floor) !== chapterOf(floorOf(previous))) {
    resetDifficulty(world);
    Progress.secondWinds[HERO] = hardshipsOf(world).secondWinds;
  }
  Progress.fightsThisFloor[HERO] = 0;
  Progress.relicsThisFloor[HERO] = 0;
  generateMap(world);
  world.log?.push({ type: 'floor', floor, name: floorAt(level).name });
}

/** Puts the hero on a level, with its floor, its chapter and its Vigor. With no `lane`, any room of the row will do. */
export function moveToLevel(world: World, level: number, lane?: number): void {
  const { Progress, FloorMap } = world;
  if (floorOf(level) !== floorOf(Progress.level[HERO])) enterFloor(world, level);
  Progress.level[HERO] = level;
  const row = rowOf(level);
  FloorMap.path[row] = lane ?? firstLane(world, row);
  Progress.room[HERO] = FloorMap.rooms[mapCell(row, FloorMap.path[row])];
  queueChore(world, 'rescale', HERO);
}

export function gainLevel(world: World, level: number, lane?: number): void {
  moveToLevel(world, level, lane);
  request(world, Step.arrive);
}
