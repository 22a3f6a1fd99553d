import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { floorAt } from '../../content/floors.ts';
import { COMMON_FORMATIONS, ELITE_FORMATION } from '../../content/formations.ts';
import { pick, randomBell, randomBelow, Stream } from '../../rules/random.ts';
import { Room } from '../../rules/run.ts';
import { spawnEnemy, statsAt, usualStats } from './spawning.ts';

/** Fills the line with whatever the current room holds. */
export function spawnPack(world: World): void {
  const level = world.Progress.level[HERO];
  const room = world.Progress.room[HERO];
  const { boss, family, minion } = floorAt(level);
  if (room === Room.boss) {
    spawnEnemy(world, boss, usualStats(level, boss), 'back');
    return;
  }
  const { streams } = world.Random;
  const { monsters } = family;
  let monster = randomBelow(streams, Stream.enemies, monsters.length);
  for (const place of room === Room.elite ? ELITE_FORMATION : pick(streams, Stream.enemies, COMMON_FORMATIONS)) {
    // Stepping on by less than a lap keeps the second monster different from the first.
    if (place.rank === 'monster')
      monster = (monster + 1 + randomBelow(streams, Stream.enemies, monsters.length - 1)) % monsters.length;
    let creature = monsters[monster];
    if (place.rank !== 'monster') creature = place.rank === 'elite' ? family.elite : minion;
    const stats = statsAt(level, place, randomBell(streams, Stream.enemies), randomBell(streams, Stream.enemies));
    spawnEnemy(world, creature, stats, 'back');
  }
}
