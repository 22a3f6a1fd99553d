import type { World } from '../components/world.ts';
import { Trigger } from '../rules/triggers.ts';
import { runHeroRules } from './shared/interpreter.ts';

/** Lets the hero's relics and enchanted cards modify the pending step, or react to a finished one. */
export function relicTriggerSystem(world: World): void {
  const { forRelics, play } = world.pending;
  for (let index = 0; index < forRelics.count; index++) {
    const trigger = forRelics.triggers[index];
    const aimedAt = play.target;
    // Whatever answers a blow is aimed at whoever dealt it.
    if (trigger === Trigger.struck) play.target = forRelics.subjects[index];
    runHeroRules(world, play, trigger, forRelics.subjects[index]);
    play.target = aimedAt;
  }
  forRelics.count = 0;
}
