import { Suit } from '../../rules/cards.ts';
import { playedAs } from '../../rules/conditions.ts';
import { blockHeld, cardOfSuit, cardPlayed, debuffOnTarget, stackOnTarget } from '../../rules/counters.ts';
import {
  addDamage,
  block,
  damage,
  gain,
  inflict,
  multiplyBlock,
  multiplyDamage,
  per,
  to,
} from '../../rules/effects.ts';
import type { Relic } from './relic.ts';
import { relic } from './relic.ts';

/** Block is kept, and then swung. */
export const FORTRESS_RELICS: readonly Relic[] = [
  relic('spiked_kalasag', {
    name: 'Spiked Kalasag',
    act: 2,
    rarity: 'uncommon',
    icon: 'gi:spiked-shield',
    lore: 'The prongs are for catching a neck.',
    rules: [{ on: 'attack', effect: per(blockHeld(2), addDamage(3)) }],
  }),
  relic('pawikan_shell', {
    name: 'Pawikan Shell',
    act: 2,
    rarity: 'common',
    icon: 'gi:turtle-shell',
    lore: 'Found empty on the beach, after a hundred years of use.',
    rules: [{ on: 'defend', effect: multiplyBlock(1.75) }],
  }),
  relic('rattan_thorns', {
    name: 'Rattan Thorns',
    act: 2,
    rarity: 'uncommon',
    icon: 'gi:thorny-vine',
    lore: "The vine that is called 'wait a moment'.",
    rules: [{ on: 'struck', effect: damage(0.012, 'bossHealth') }],
  }),
  relic('idjang_stone', {
    name: 'Idjang Stone',
    act: 3,
    rarity: 'rare',
    icon: 'gi:castle-ruins',
    lore: 'From a hill fort of Batanes, where even typhoons go round.',
    rules: [
      { on: 'combatStart', effect: gain('steadfast', 1) },
      { on: 'combatStart', effect: block(10, 'vigor') },
    ],
  }),
  relic('bernardo_carpios_chain', {
    name: "Bernardo Carpio's Chain",
    act: 3,
    rarity: 'uncommon',
    icon: 'gi:breaking-chain',
    lore: 'He holds two mountains apart. Imagine if he let go.',
    rules: [{ on: 'attack', effect: per(blockHeld(10), multiplyDamage(1.05)) }],
  }),
  relic('carabao_horn', {
    name: 'Carabao Horn',
    act: 3,
    rarity: 'uncommon',
    icon: 'gi:bull-horns',
    lore: 'Patient, up to a point.',
    rules: [{ on: 'afterHand', when: playedAs('defend'), effect: gain('focus', 1) }],
  }),
];

/** Debuffs pile up, double, and feed the next hand. */
export const AFFLICTION_RELICS: readonly Relic[] = [
  relic('dalit_vial', {
    name: 'Dalit Vial',
    act: 2,
    rarity: 'common',
    icon: 'gi:poison-bottle',
    lore: 'The smith quenched his blades in this, outdoors.',
    rules: [
      { on: 'hit', effect: per(cardPlayed, inflict('poison', 1)) },
      { on: 'damageHand', effect: per(stackOnTarget('poison'), multiplyDamage(1.03)) },
    ],
  }),
  relic('santelmos_lamp', {
    name: "Santelmo's Lamp",
    act: 2,
    rarity: 'common',
    icon: 'gi:old-lantern',
    lore: 'It needs no oil, and should not be followed.',
    rules: [
      { on: 'afterHand', effect: per(cardOfSuit(Suit.apoy), to('foes', inflict('burn', 1))) },
      { on: 'damageHand', effect: per(stackOnTarget('burn'), multiplyDamage(1.03)) },
    ],
  }),
  relic('kulam_doll', {
    name: 'Kulam Doll',
    act: 2,
    rarity: 'uncommon',
    icon: 'gi:sewing-needle',
    lore: 'Every pin finds the place where the last one went.',
    rules: [{ on: 'damageHand', effect: per(debuffOnTarget, multiplyDamage(1.2)) }],
  }),
  relic('barang_beetles', {
    name: 'Barang Beetles',
    act: 3,
    rarity: 'rare',
    icon: 'gi:scarab-beetle',
    lore: 'There were two this morning.',
    rules: [
      { on: 'hit', effect: inflict('poison', 2) },
      { on: 'hit', effect: per(stackOnTarget('poison'), inflict('poison', 1)) },
      { on: 'damageHand', effect: per(stackOnTarget('poison'), multiplyDamage(1.02)) },
    ],
  }),
  relic('markupos_crest', {
    name: "Markupo's Crest",
    act: 3,
    rarity: 'uncommon',
    icon: 'gi:cobra',
    lore: 'It can tell how far the venom has gone.',
    rules: [
      { on: 'combatStart', effect: to('foes', inflict('poison', 6)) },
      { on: 'damageHand', effect: per(stackOnTarget('poison'), multiplyDamage(1.03)) },
    ],
  }),
  relic('apolakis_brand', {
    name: "Apolaki's Brand",
    act: 3,
    rarity: 'common',
    icon: 'gi:barbed-sun',
    lore: 'The sun is a warrior, and presses an advantage.',
    rules: [
      { on: 'combatStart', effect: to('foes', inflict('burn', 6)) },
      { on: 'damageHand', effect: per(stackOnTarget('burn'), multiplyDamage(1.02)) },
    ],
  }),
];
