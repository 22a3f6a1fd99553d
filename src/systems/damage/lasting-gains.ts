import type { Change } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { GOODS } from '../../content/goods.ts';
import type { Effect } from '../../rules/effects.ts';
import { gainMastery, gainPotion, hasRoomForPotion, mostPlayedHand } from '../shared/belongings.ts';
import { rollPotion } from '../shared/offers.ts';

/** Commits what outlasts a fight and is neither HP nor Ginto. Returns how much really happened. */
export function commitLastingGain(world: World, { kind, source, amount }: Change, { status }: Effect): number {
  const { notches } = world.Relic;
  switch (kind) {
    case 'grow':
      notches[source] += amount;
      return amount;
    case 'wither': {
      const lost = notches[source];
      notches[source] = 0;
      return lost;
    }
    case 'train':
      world.Inventory.training[status] += amount;
      return amount;
    case 'master':
      gainMastery(world, mostPlayedHand(world), amount);
      return amount;
    default:
      if (!hasRoomForPotion(world)) return 0;
      gainPotion(world, GOODS.all[rollPotion(world)].item);
      return 1;
  }
}
