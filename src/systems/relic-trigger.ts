import type { World } from '../components/world.ts';
import { runHeroRules } from './shared/interpreter.ts';

/** Lets the hero's relics and enchanted cards modify the pending step, or react to a finished one. */
export function relicTriggerSystem(world: World): void {
  const { forRelics, play } = world.pending;
  for (let index = 0; index < forRelics.count; index++) {
    runHeroRules(world, play, forRelics.triggers[index], forRelics.subjects[index]);
  }
  forRelics.count = 0;
}
