import { FIRST_RELIC, isRelic } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { nameOf } from '../shared/fighters.ts';

/** Whether a relic, an aura or a card is behind something, and someone is listening. */
export function wantsNotice(world: World, source: number): boolean {
  return world.log !== null && source >= FIRST_RELIC;
}

export function postNotice(world: World, source: number, text: string): void {
  world.log?.push({
    type: 'notice',
    name: nameOf(world, source),
    relic: isRelic(source) ? source - FIRST_RELIC : null,
    text,
  });
}
