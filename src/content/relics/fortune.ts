import { noDiscards } from '../../rules/conditions.ts';
import {
  cardShed,
  courtCard,
  enchantedCard,
  enchantmentInDeck,
  gintoHeld,
  played,
  potionHeld,
} from '../../rules/counters.ts';
import { brewPotion, gain, ginto, mirrorFirstRelic, multiplyDamage, per, retrigger } from '../../rules/effects.ts';
import type { Relic } from './relic.ts';
import { relic } from './relic.ts';

/** Ginto earns Ginto, and a full purse is a weapon. */
export const WEALTH_RELICS: readonly Relic[] = [
  relic('alkansiya', {
    name: 'Alkansiya',
    act: 2,
    rarity: 'common',
    icon: 'gi:piggy-bank',
    lore: 'A coconut shell with a slot. It is always heavier than you remember.',
    rules: [{ on: 'combatStart', effect: per(gintoHeld(15), ginto(1)) }],
  }),
  relic('piloncitos', {
    name: 'Piloncitos',
    act: 2,
    rarity: 'uncommon',
    icon: 'gi:gold-nuggets',
    lore: 'Gold the size of corn kernels. Enough of them will stop a spear.',
    rules: [{ on: 'damageHand', effect: per(gintoHeld(15), multiplyDamage(1.03)) }],
  }),
  relic('barter_ring', {
    name: 'Barter Ring',
    act: 2,
    rarity: 'common',
    icon: 'gi:ring',
    lore: 'Good in any port from Butuan to Champa.',
    rules: [{ on: 'discard', effect: ginto(2) }],
  }),
  relic('golden_tara', {
    name: 'Golden Tara',
    act: 3,
    rarity: 'rare',
    icon: 'gi:meditation',
    lore: 'She lay in the bank of the Wawa until a flood uncovered her.',
    rules: [{ on: 'hit', effect: per(played(courtCard), ginto(1)) }],
  }),
  relic('biringan_banknote', {
    name: 'Biringan Banknote',
    act: 3,
    rarity: 'uncommon',
    icon: 'gi:banknote',
    lore: 'From a city that is on no map. It spends itself.',
    rules: [
      { on: 'damageHand', effect: multiplyDamage(1.25) },
      { on: 'afterHand', effect: ginto(-2) },
    ],
  }),
  relic('albularyos_satchel', {
    name: "Albularyo's Satchel",
    act: 3,
    rarity: 'uncommon',
    icon: 'gi:herbs-bundle',
    lore: 'There is always one more leaf at the bottom.',
    rules: [
      { on: 'victory', effect: brewPotion() },
      { on: 'damageHand', effect: per(potionHeld, multiplyDamage(1.05)) },
    ],
  }),
];

/** The deck is thinned, enchanted and dug through. */
export const CRAFT_RELICS: readonly Relic[] = [
  relic('bilao', {
    name: 'Bilao',
    act: 2,
    rarity: 'common',
    icon: 'gi:basket',
    lore: 'Toss the rice, and let the wind keep what it likes.',
    rules: [{ on: 'discard', effect: gain('strength', 2) }],
  }),
  relic('walis_tingting', {
    name: 'Walis Tingting',
    act: 2,
    rarity: 'uncommon',
    icon: 'gi:broom',
    lore: 'What is swept out is never missed.',
    rules: [{ on: 'damageHand', effect: per(cardShed, multiplyDamage(1.006)) }],
  }),
  relic('baybayin_scroll', {
    name: 'Baybayin Scroll',
    act: 2,
    rarity: 'rare',
    icon: 'gi:scroll-unfurled',
    lore: 'Cut into bamboo, to be read aloud twice.',
    rules: [{ on: 'readHand', effect: retrigger(1, enchantedCard) }],
  }),
  relic('lingling_o', {
    name: 'Lingling-o',
    act: 3,
    rarity: 'uncommon',
    icon: 'gi:double-ringed-orb',
    lore: 'A ring of jade with one gap, to let the blessings in.',
    rules: [{ on: 'damageHand', effect: per(enchantmentInDeck, multiplyDamage(1.01)) }],
  }),
  relic('empty_palayok', {
    name: 'Empty Palayok',
    act: 3,
    rarity: 'common',
    icon: 'gi:cooking-pot',
    lore: 'Nothing left in the pot, so nothing left to lose.',
    rules: [{ on: 'damageHand', when: noDiscards, effect: multiplyDamage(1.2) }],
  }),
  relic('mayaris_mirror', {
    name: "Mayari's Mirror",
    act: 3,
    rarity: 'rare',
    icon: 'gi:mirror-mirror',
    lore: "The moon has one eye, and shines by another's light.",
    rules: [{ on: 'always', effect: mirrorFirstRelic() }],
  }),
];
