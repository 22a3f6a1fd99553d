import { Suit } from '../../rules/cards.ts';
import { everyNthTurn, ofElement, playedAs } from '../../rules/conditions.ts';
import { cardOfSuit, emptyRelicSlot, notch, percentHpMissing } from '../../rules/counters.ts';
import { charges, discards, gain, grow, loseHp, maxHp, multiplyDamage, per, veilDraws } from '../../rules/effects.ts';
import type { Relic } from './relic.ts';
import { relic } from './relic.ts';

/** Charges come back, and the Special becomes the main attack. */
export const SPECIAL_RELICS: readonly Relic[] = [
  relic('agung', {
    name: 'Agung',
    act: 2,
    rarity: 'uncommon',
    icon: 'gi:sonic-boom',
    lore: 'The deep gong that tells the spirits where to gather.',
    rules: [
      { on: 'combatStart', effect: charges(1) },
      { on: 'special', effect: multiplyDamage(1.5) },
    ],
  }),
  relic('lightning_tooth', {
    name: 'Lightning Tooth',
    act: 2,
    rarity: 'common',
    icon: 'gi:lightning-trio',
    lore: 'Found at the foot of a split tree, where the thunder bit it.',
    rules: [{ on: 'special', effect: multiplyDamage(2) }],
  }),
  relic('betel_offering', {
    name: 'Betel Offering',
    act: 2,
    rarity: 'rare',
    icon: 'gi:linden-leaf',
    lore: 'No conversation with the anito begins without it.',
    rules: [
      { on: 'afterHand', when: playedAs('special'), effect: grow(1) },
      { on: 'damageHand', effect: per(notch, multiplyDamage(1.02)) },
    ],
  }),
  relic('bathalas_breath', {
    name: "Bathala's Breath",
    act: 3,
    rarity: 'rare',
    icon: 'gi:wind-hole',
    lore: 'What he lends, he does not count.',
    rules: [
      { on: 'turnStart', when: everyNthTurn(2), effect: charges(1) },
      { on: 'special', effect: multiplyDamage(1.8) },
    ],
  }),
  relic('manunggul_jar', {
    name: 'Manunggul Jar',
    act: 3,
    rarity: 'uncommon',
    icon: 'gi:amphora',
    lore: 'Two rowers on the lid, and room for every passenger.',
    rules: [
      { on: 'death', effect: grow(1) },
      { on: 'damageHand', effect: per(notch, multiplyDamage(1.01)) },
    ],
  }),
  relic('anitun_tabus_fan', {
    name: "Anitun Tabu's Fan",
    act: 3,
    rarity: 'common',
    icon: 'gi:handheld-fan',
    lore: 'She is fickle, and the weather takes after her.',
    rules: [
      { on: 'special', effect: per(cardOfSuit(Suit.hangin), multiplyDamage(1.12)) },
      { on: 'afterHand', when: ofElement(Suit.hangin), effect: discards(1) },
    ],
  }),
];

/** Great power at a price, and ways to profit from paying it. */
export const CURSED_RELICS: readonly Relic[] = [
  relic('black_chick', {
    name: 'Black Chick',
    act: 2,
    rarity: 'rare',
    icon: 'gi:chicken',
    lore: 'An aswang cannot die until somebody agrees to swallow it.',
    rules: [
      { on: 'damageHand', effect: multiplyDamage(1.25) },
      { on: 'afterHand', effect: loseHp(0.02) },
    ],
  }),
  relic('lam_angs_rooster', {
    name: "Lam-ang's Rooster",
    act: 2,
    rarity: 'uncommon',
    icon: 'gi:rooster',
    lore: 'It crowed over his bones, and he got up.',
    rules: [
      { on: 'combatStart', effect: gain('undying', 1) },
      { on: 'acquire', effect: maxHp(-30) },
    ],
  }),
  relic('tabak_of_the_last_stand', {
    name: 'Tabak of the Last Stand',
    act: 2,
    rarity: 'uncommon',
    icon: 'gi:machete',
    lore: 'It is never so sharp as when it is all that you have.',
    rules: [{ on: 'damageHand', effect: per(percentHpMissing(10), multiplyDamage(1.05)) }],
  }),
  relic('sitans_seal', {
    name: "Sitan's Seal",
    act: 3,
    rarity: 'rare',
    icon: 'gi:wax-seal',
    lore: 'The lord of Kasanaan does not allow amendments.',
    rules: [
      { on: 'damageHand', effect: multiplyDamage(1.3) },
      { on: 'combatStart', effect: discards(-2) },
    ],
  }),
  relic('seventh_moon', {
    name: 'Seventh Moon',
    act: 3,
    rarity: 'common',
    icon: 'gi:moon',
    lore: 'It shines as it does because the other six are gone.',
    rules: [
      { on: 'damageHand', effect: multiplyDamage(1.1) },
      { on: 'damageHand', effect: per(emptyRelicSlot, multiplyDamage(1.25)) },
    ],
  }),
  relic('black_rice', {
    name: 'Black Rice',
    act: 3,
    rarity: 'uncommon',
    icon: 'gi:bowl-of-rice',
    lore: 'One mouthful, and you cannot quite see the way home.',
    rules: [
      { on: 'damageHand', effect: multiplyDamage(1.25) },
      { on: 'afterHand', effect: veilDraws(1) },
    ],
  }),
];
