import { atMostCards, changedHand, handIs, repeatedHand } from '../../rules/conditions.ts';
import { ace, anyCard, cardHeld, courtCard, held, king, notch, played, timePlayed } from '../../rules/counters.ts';
import { addDamage, block, compoundDamage, grow, multiplyDamage, per, retrigger, wither } from '../../rules/effects.ts';
import type { Relic } from './relic.ts';
import { relic } from './relic.ts';

/** High cards score again, and each scoring multiplies. */
export const COURT_RELICS: readonly Relic[] = [
  relic('datus_gong', {
    name: "Datu's Gong",
    act: 2,
    rarity: 'uncommon',
    icon: 'gi:ringing-bell',
    lore: 'It is struck once. The hills do the rest.',
    rules: [{ on: 'readHand', effect: retrigger(1, courtCard) }],
  }),
  relic('golden_sash', {
    name: 'Golden Sash',
    act: 2,
    rarity: 'common',
    icon: 'gi:belt',
    lore: 'Four kilos of woven gold, worn as if it were cotton.',
    rules: [{ on: 'damageHand', effect: per(played(courtCard), multiplyDamage(1.025)) }],
  }),
  relic('twin_bulul', {
    name: 'Twin Bulul',
    act: 2,
    rarity: 'common',
    icon: 'gi:totem',
    lore: 'The rice guardians are carved in pairs, and work that way.',
    rules: [{ on: 'damageHand', when: handIs('pair', 'two_pair', 'full_house'), effect: multiplyDamage(1.25) }],
  }),
  relic('rajahs_kris', {
    name: "Rajah's Kris",
    act: 3,
    rarity: 'rare',
    icon: 'gi:sparkling-sabre',
    lore: 'One wave in the blade for each ruler who has drawn it.',
    rules: [{ on: 'damageHand', effect: per(played(king), compoundDamage(1.06)) }],
  }),
  relic('talas_star', {
    name: "Tala's Star",
    act: 3,
    rarity: 'uncommon',
    icon: 'gi:polar-star',
    lore: 'The first light out, and the last one home.',
    rules: [
      { on: 'readHand', effect: retrigger(1, ace) },
      { on: 'damageHand', effect: per(played(ace), multiplyDamage(1.01)) },
    ],
  }),
  relic('sandugo_cup', {
    name: 'Sandugo Cup',
    act: 3,
    rarity: 'common',
    icon: 'gi:jeweled-chalice',
    lore: 'Whoever drinks from it is kin.',
    rules: [
      {
        on: 'damageHand',
        when: handIs('three_of_a_kind', 'four_of_a_kind', 'five_of_a_kind'),
        effect: multiplyDamage(1.2),
      },
    ],
  }),
];

/** Few cards are played, and those held back do the work. */
export const PATIENCE_RELICS: readonly Relic[] = [
  relic('balisong', {
    name: 'Balisong',
    act: 2,
    rarity: 'uncommon',
    icon: 'gi:butterfly-knife',
    lore: 'Small enough that nobody asks about it.',
    rules: [{ on: 'damageHand', when: atMostCards(3), effect: multiplyDamage(2.4) }],
  }),
  relic('sumpit', {
    name: 'Sumpit',
    act: 2,
    rarity: 'common',
    icon: 'gi:dart',
    lore: 'One breath, one dart.',
    rules: [{ on: 'attack', when: atMostCards(2), effect: addDamage(110) }],
  }),
  relic('arnis_sticks', {
    name: 'Arnis Sticks',
    act: 2,
    rarity: 'rare',
    icon: 'gi:bo',
    lore: 'Ten thousand times, and then once more.',
    rules: [{ on: 'damageHand', effect: per(timePlayed, multiplyDamage(1.0025)) }],
  }),
  relic('binukots_veil', {
    name: "Binukot's Veil",
    act: 3,
    rarity: 'rare',
    icon: 'gi:theater-curtains',
    lore: 'The kept maiden is never seen, and knows every epic by heart.',
    rules: [{ on: 'damageHand', effect: per(held(courtCard), compoundDamage(1.12)) }],
  }),
  relic('salakot', {
    name: 'Salakot',
    act: 3,
    rarity: 'common',
    icon: 'gi:asian-lantern',
    lore: 'Under a wide hat, a person can wait out anything.',
    rules: [
      { on: 'turnEnd', effect: per(cardHeld, block(1)) },
      { on: 'damageHand', effect: per(held(anyCard), multiplyDamage(1.03)) },
    ],
  }),
  relic('mortar_and_pestle', {
    name: 'Mortar and Pestle',
    act: 3,
    rarity: 'uncommon',
    icon: 'gi:pestle-mortar',
    lore: 'The same stroke, until the husk gives up.',
    rules: [
      { on: 'combatStart', effect: wither() },
      { on: 'afterHand', when: repeatedHand, effect: grow(1) },
      { on: 'afterHand', when: changedHand, effect: wither() },
      { on: 'damageHand', effect: per(notch, multiplyDamage(1.2)) },
    ],
  }),
];
