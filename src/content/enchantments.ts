import { catalog, type Icon } from '../rules/catalog.ts';
import {
  addDamage,
  block,
  gain,
  ginto,
  inflict,
  loseHp,
  makeWild,
  multiplyDamage,
  retrigger,
} from '../rules/effects.ts';
import type { Rule } from '../rules/triggers.ts';
import { type Rulebook, rulebook } from '../rules/triggers.ts';

/** An enchantment's rules fire each time its card scores, or else when a hand is played and its card stays behind. */
export interface Enchantment {
  readonly id: string;
  readonly name: string;
  readonly icon: Icon;
  readonly rulebook: Rulebook;
  readonly worksWhileHeld: boolean;
}

function enchantment(id: string, name: string, icon: Icon, ...rules: Rule[]): Enchantment {
  return { id, name, icon, rulebook: rulebook(rules), worksWhileHeld: false };
}

export const PLAIN = 0;

export const ENCHANTMENTS = catalog<Enchantment>([
  enchantment('plain', 'Plain', 'gi:card-play'),
  enchantment('keen', 'Keen', 'gi:shining-sword', { on: 'attack', effect: addDamage(8) }),
  enchantment('warded', 'Warded', 'gi:tribal-shield', { on: 'afterHand', effect: block(3, 'vigor') }),
  enchantment('gilded', 'Gilded', 'gi:two-coins', { on: 'hit', effect: ginto(1) }),
  enchantment('inked', 'Inked', 'gi:tribal-gear', { on: 'afterHand', effect: gain('strength', 1) }),
  enchantment('wild', 'Wild', 'gi:rainbow-star', { on: 'readHand', effect: makeWild() }),
  enchantment('echoing', 'Echoing', 'gi:echo-ripples', { on: 'readHand', effect: retrigger(2) }),
  enchantment('venomous', 'Venomous', 'gi:snake-bite', { on: 'hit', effect: inflict('poison', 5) }),
  enchantment(
    'obsidian',
    'Obsidian',
    'gi:crystal-shine',
    { on: 'damageHand', effect: addDamage(18) },
    { on: 'afterHand', effect: loseHp(0.015) },
  ),
  {
    ...enchantment('heirloom', 'Heirloom', 'gi:gem-necklace', { on: 'damageHand', effect: multiplyDamage(1.1) }),
    worksWhileHeld: true,
  },
]);
