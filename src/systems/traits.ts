import { HERO, NOBODY } from '../components/entities.ts';
import type { World } from '../components/world.ts';
import { isAlive, traitsOf } from './shared/fighters.ts';
import { runRules } from './shared/interpreter.ts';

function runTraits(world: World, trigger: number, subject: number): void {
  const { enemies, length } = world.Line;
  for (let place = 0; place < length[HERO]; place++) {
    const enemy = enemies[place];
    if (subject === NOBODY ? isAlive(world, enemy) : enemy === subject) {
      const { listens, byTrigger } = traitsOf(world, enemy);
      if ((listens & (1 << trigger)) !== 0) runRules(world, world.pending.play, byTrigger[trigger], enemy, enemy, 1);
    }
  }
}

/** Does for the enemies' traits what RelicTrigger does for relics. */
export function traitsSystem(world: World): void {
  const { forTraits } = world.pending;
  for (let index = 0; index < forTraits.count; index++) {
    runTraits(world, forTraits.triggers[index], forTraits.subjects[index]);
  }
  forTraits.count = 0;
}
