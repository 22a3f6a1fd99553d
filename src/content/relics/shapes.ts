import { Suit } from '../../rules/cards.ts';
import { everySuit, handIs, isFlush } from '../../rules/conditions.ts';
import { cardOfSuit, courtCard, lowCard, notch } from '../../rules/counters.ts';
import { bend, grow, heal, makeWild, multiplyDamage, per, retrigger } from '../../rules/effects.ts';
import type { Relic } from './relic.ts';
import { relic } from './relic.ts';

/** Flushes come easily, and then pay for every card. */
export const FLUSH_RELICS: readonly Relic[] = [
  relic('tinalak_cloth', {
    name: 'Tinalak Cloth',
    act: 2,
    rarity: 'uncommon',
    icon: 'gi:rolled-cloth',
    lore: "The T'boli weaver saw the whole pattern in a dream, and needs only most of it.",
    rules: [{ on: 'readHand', effect: bend('shortFlush') }],
  }),
  relic('kanlaon_ember', {
    name: 'Kanlaon Ember',
    act: 2,
    rarity: 'common',
    icon: 'gi:burning-embers',
    lore: 'Carried down the mountain in a coconut shell, and still warm.',
    rules: [{ on: 'damageHand', effect: per(cardOfSuit(Suit.apoy), multiplyDamage(1.07)) }],
  }),
  relic('mutya_of_the_spring', {
    name: 'Mutya of the Spring',
    act: 2,
    rarity: 'common',
    icon: 'gi:oyster-pearl',
    lore: 'A pearl that a spring gives up once in a lifetime.',
    rules: [
      { on: 'afterHand', effect: per(cardOfSuit(Suit.tubig), heal(1)) },
      { on: 'damageHand', effect: per(cardOfSuit(Suit.tubig), multiplyDamage(1.05)) },
    ],
  }),
  relic('amihan_and_habagat', {
    name: 'Amihan and Habagat',
    act: 3,
    rarity: 'rare',
    icon: 'gi:yin-yang',
    lore: 'The two monsoons quarrel all year and share one sky.',
    rules: [
      { on: 'readHand', effect: bend('pairedSuits') },
      { on: 'damageHand', when: isFlush, effect: multiplyDamage(1.2) },
    ],
  }),
  relic('pis_syabit', {
    name: 'Pis Syabit',
    act: 3,
    rarity: 'uncommon',
    icon: 'gi:bandana',
    lore: 'A Tausug headcloth. Each square agrees with the last.',
    rules: [
      { on: 'hit', when: isFlush, effect: grow(1) },
      { on: 'damageHand', effect: per(notch, multiplyDamage(1.015)) },
    ],
  }),
  relic('bahaghari', {
    name: 'Bahaghari',
    act: 3,
    rarity: 'common',
    icon: 'gi:prism',
    lore: "The rainbow is a king's loincloth, and goes with everything.",
    rules: [{ on: 'readHand', effect: makeWild(courtCard) }],
  }),
];

/** Straights forgive their gaps, and low cards carry their weight. */
export const STRAIGHT_RELICS: readonly Relic[] = [
  relic('tinikling_poles', {
    name: 'Tinikling Poles',
    act: 2,
    rarity: 'common',
    icon: 'gi:bamboo',
    lore: 'The dance is in the steps that you do not put down.',
    rules: [{ on: 'readHand', effect: bend('gappedStraight') }],
  }),
  relic('terrace_stone', {
    name: 'Terrace Stone',
    act: 2,
    rarity: 'uncommon',
    icon: 'gi:3d-stairs',
    lore: 'Each generation adds one step to the mountain.',
    rules: [
      { on: 'hit', when: handIs('straight', 'straight_flush', 'royal_flush'), effect: grow(1) },
      { on: 'damageHand', effect: per(notch, multiplyDamage(1.015)) },
    ],
  }),
  relic('sungka_shells', {
    name: 'Sungka Shells',
    act: 2,
    rarity: 'common',
    icon: 'gi:sewed-shell',
    lore: 'Small, and they go round the board twice.',
    rules: [{ on: 'readHand', effect: retrigger(4, lowCard) }],
  }),
  relic('bamboo_ladder', {
    name: 'Bamboo Ladder',
    act: 3,
    rarity: 'common',
    icon: 'gi:ladder',
    lore: 'Nobody has ever needed the top rung.',
    rules: [{ on: 'readHand', effect: bend('shortStraight') }],
  }),
  relic('kulintang', {
    name: 'Kulintang',
    act: 3,
    rarity: 'rare',
    icon: 'gi:xylophone',
    lore: 'Eight gongs in a row, each a step above the last.',
    rules: [
      { on: 'damageHand', when: handIs('straight', 'straight_flush', 'royal_flush'), effect: multiplyDamage(1.6) },
    ],
  }),
  relic('vinta_sail', {
    name: 'Vinta Sail',
    act: 3,
    rarity: 'common',
    icon: 'gi:sailboat',
    lore: 'Every colour there is, and any wind will do.',
    rules: [{ on: 'damageHand', when: everySuit, effect: multiplyDamage(1.6) }],
  }),
];
