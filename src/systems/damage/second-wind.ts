import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { WEARINESS } from '../../rules/run.ts';
import { DEBUFFS, Status } from '../../rules/statuses.ts';
import { creatureOf, isAlive, lineOf } from '../shared/fighters.ts';
import { clearStatuses } from '../shared/stacks.ts';
import { hurt, restore } from './wounds.ts';

/** Lowers what an enemy can heal back to, and strips its Block and Undying. It never kills: that is left to the hero. */
function weary(world: World, enemy: number): void {
  clearStatuses(world, enemy, 1 << Status.undying);
  const { current, max, block } = world.Health;
  const ceiling = Math.max(1, Math.floor(max[enemy] * (1 - WEARINESS.share)));
  block[enemy] = 0;
  if (current[enemy] > ceiling) hurt(world, enemy, current[enemy] - ceiling, true, 'Weariness');
  max[enemy] = ceiling;
}

/**
 * The hero rises at half HP with nothing ailing her, and the enemies keep their wounds and lose their rage. If she
 * keeps rising, as in Story mode, they tire: otherwise one that heals faster than she can hurt it would hold her for ever.
 */
export function revive(world: World): void {
  clearStatuses(world, HERO, DEBUFFS);
  restore(world, HERO, Math.ceil(world.Health.max[HERO] / 2), 'Second wind');
  const isTiring = ++world.Fight.secondWinds[HERO] >= WEARINESS.fromSecondWind;
  for (const enemy of lineOf(world)) {
    clearStatuses(world, enemy, 1 << Status.rage);
    if (isTiring && isAlive(world, enemy) && creatureOf(world, enemy).rank !== 'dummy') weary(world, enemy);
  }
}
