import { isRelic } from '../components/entities.ts';
import type { World } from '../components/world.ts';
import { Trigger } from '../rules/triggers.ts';
import { runHeroRules, runRelic } from './shared/interpreter.ts';

/** Lets the hero's relics and enchanted cards modify the pending step, or react to a finished one. */
export function relicTriggerSystem(world: World): void {
  const { forRelics, play } = world.pending;
  for (let index = 0; index < forRelics.count; index++) {
    const trigger = forRelics.triggers[index];
    const subject = forRelics.subjects[index];
    const aimedAt = play.target;
    // Whatever answers a blow is aimed at whoever dealt it.
    if (trigger === Trigger.struck) play.target = subject;
    if (isRelic(subject)) runRelic(world, play, trigger, subject, 1);
    else runHeroRules(world, play, trigger);
    play.target = aimedAt;
  }
  forRelics.count = 0;
}
