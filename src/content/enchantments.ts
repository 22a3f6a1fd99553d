import { catalog, type Icon } from '../rules/catalog.ts';
import { addDamage, block, gain, ginto } from '../rules/effects.ts';
import { type Rulebook, rulebook } from '../rules/triggers.ts';

/** An enchantment's rules fire only when its card is among those played. */
export interface Enchantment {
  readonly id: string;
  readonly name: string;
  readonly icon: Icon;
  readonly rulebook: Rulebook;
}

export const PLAIN = 0;

export const ENCHANTMENTS = catalog<Enchantment>([
  { id: 'plain', name: 'Plain', icon: 'gi:card-play', rulebook: rulebook([]) },
  { id: 'keen', name: 'Keen', icon: 'gi:shining-sword', rulebook: rulebook([{ on: 'attack', effect: addDamage(12) }]) },
  {
    id: 'warded',
    name: 'Warded',
    icon: 'gi:tribal-shield',
    rulebook: rulebook([{ on: 'afterHand', effect: block(6, 'vigor') }]),
  },
  { id: 'gilded', name: 'Gilded', icon: 'gi:two-coins', rulebook: rulebook([{ on: 'afterHand', effect: ginto(2) }]) },
  {
    id: 'inked',
    name: 'Inked',
    icon: 'gi:tribal-gear',
    rulebook: rulebook([{ on: 'afterHand', effect: gain('strength', 2) }]),
  },
]);
