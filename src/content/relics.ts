import { Suit } from '../rules/cards.ts';
import { catalog, type Icon } from '../rules/catalog.ts';
import {
  addBlock,
  addDamage,
  allowFiveOfAKind,
  block,
  cardHeld,
  cardOfSuit,
  cardPlayed,
  discards,
  dodgePercent,
  gain,
  ginto,
  heal,
  inflict,
  maxHp,
  multiplyDamage,
  per,
  raiseHandBy,
} from '../rules/effects.ts';
import {
  firstAttack,
  handAtLeast,
  hasBlock,
  isFlush,
  noBlock,
  type Rule,
  type Rulebook,
  rulebook,
  targetHasDebuff,
} from '../rules/triggers.ts';

export const RARITIES = ['common', 'uncommon', 'rare'] as const;
export type Rarity = (typeof RARITIES)[number];

interface RelicEntry {
  readonly name: string;
  /** The chapter from which it is offered. */
  readonly act: number;
  readonly rarity: Rarity;
  readonly icon: Icon;
  readonly lore: string;
  readonly rules: readonly Rule[];
}

export interface Relic extends Omit<RelicEntry, 'rules'> {
  readonly id: string;
  readonly rulebook: Rulebook;
}

function relic(id: string, { name, act, rarity, icon, lore, rules }: RelicEntry): Relic {
  return { id, name, act, rarity, icon, lore, rulebook: rulebook(rules) };
}

export const RELICS = catalog<Relic>([
  relic('earthwardens_plate', {
    name: "Earthwarden's Plate",
    act: 1,
    rarity: 'common',
    icon: 'gi:breastplate',
    lore: 'Beaten from ore that the mountain gave willingly.',
    rules: [
      { on: 'combatStart', effect: block(5) },
      { on: 'turnStart', effect: block(1) },
    ],
  }),
  relic('swift_wind_agimat', {
    name: 'Swift Wind Agimat',
    act: 1,
    rarity: 'uncommon',
    icon: 'gi:whirlwind',
    lore: 'A knot of the north-east monsoon, tied before it could leave.',
    rules: [{ on: 'combatStart', effect: discards(1) }],
  }),
  relic('ember_fetish', {
    name: 'Ember Fetish',
    act: 1,
    rarity: 'rare',
    icon: 'gi:fire-gem',
    lore: 'It burns hottest for those who stand unguarded.',
    rules: [
      { on: 'turnStart', when: noBlock, effect: gain('strength', 2) },
      { on: 'turnStart', when: hasBlock, effect: gain('strength', 1) },
    ],
  }),
  relic('umalagads_spirit', {
    name: "Umalagad's Spirit",
    act: 1,
    rarity: 'rare',
    icon: 'gi:ghost-ally',
    lore: 'An ancestor who chose to stay, and walks one step ahead.',
    rules: [
      { on: 'afterHand', effect: per(cardPlayed, block(2)) },
      { on: 'defend', effect: addBlock(4) },
    ],
  }),
  relic('babaylans_talisman', {
    name: "Babaylan's Talisman",
    act: 1,
    rarity: 'rare',
    icon: 'gi:tribal-pendant',
    lore: 'Each healer who wore it added one bead and one prayer.',
    rules: [{ on: 'readHand', effect: raiseHandBy(1) }],
  }),
  relic('ancestral_blade', {
    name: 'Ancestral Blade',
    act: 1,
    rarity: 'uncommon',
    icon: 'gi:ancient-sword',
    lore: 'A kampilan that remembers every hand that held it.',
    rules: [{ on: 'afterHand', when: isFlush, effect: gain('strength', 2) }],
  }),
  relic('tidal_amulet', {
    name: 'Tidal Amulet',
    act: 1,
    rarity: 'uncommon',
    icon: 'gi:spiral-shell',
    lore: 'Whatever the sea takes out, it brings back by morning.',
    rules: [{ on: 'turnEnd', effect: per(cardHeld, heal(1)) }],
  }),
  relic('sarimanok_feather', {
    name: 'Sarimanok Feather',
    act: 1,
    rarity: 'common',
    icon: 'gi:feather',
    lore: 'Fortune follows the bright bird of the Maranao.',
    rules: [{ on: 'afterHand', when: handAtLeast('straight'), effect: ginto(1) }],
  }),
  relic('diwatas_crown', {
    name: "Diwata's Crown",
    act: 1,
    rarity: 'uncommon',
    icon: 'gi:tiara',
    lore: 'Lent by the guardian of a mountain. She will want it back.',
    rules: [
      { on: 'combatStart', effect: block(5) },
      { on: 'defend', effect: addBlock(3) },
      { on: 'readHand', effect: allowFiveOfAKind() },
    ],
  }),
  relic('lucky_charm', {
    name: 'Lucky Charm',
    act: 1,
    rarity: 'common',
    icon: 'gi:crown-coin',
    lore: 'A coin that has been spent many times, and always comes home.',
    rules: [{ on: 'afterHand', when: handAtLeast('straight'), effect: ginto(1) }],
  }),
  relic('tikbalangs_hoof', {
    name: "Tikbalang's Hoof",
    act: 1,
    rarity: 'uncommon',
    icon: 'gi:hoof',
    lore: 'Those who chase its wearer end up where they began.',
    rules: [{ on: 'enemyAttack', effect: dodgePercent(10) }],
  }),
  relic('balete_root', {
    name: 'Balete Root',
    act: 1,
    rarity: 'common',
    icon: 'gi:tree-roots',
    lore: 'Cut with permission from the tree where spirits live.',
    rules: [{ on: 'afterHand', effect: per(cardOfSuit(Suit.lupa), block(2)) }],
  }),
  relic('sigbin_heart', {
    name: 'Sigbin Heart',
    act: 1,
    rarity: 'common',
    icon: 'gi:heart-organ',
    lore: 'It still beats, and it beats backwards.',
    rules: [{ on: 'attack', effect: addDamage(3) }],
  }),
  relic('duwende_charm', {
    name: 'Duwende Charm',
    act: 1,
    rarity: 'common',
    icon: 'gi:mushroom-house',
    lore: 'A gift for someone who said "tabi-tabi po" and meant it.',
    rules: [{ on: 'defend', effect: addBlock(3) }],
  }),
  relic('tiyanak_tear', {
    name: 'Tiyanak Tear',
    act: 1,
    rarity: 'uncommon',
    icon: 'gi:bleeding-eye',
    lore: 'The crying grows louder the longer you stay.',
    rules: [{ on: 'turnStart', effect: gain('strength', 1) }],
  }),
  relic('amomongo_claw', {
    name: 'Amomongo Claw',
    act: 1,
    rarity: 'rare',
    icon: 'gi:claw-slashes',
    lore: 'From the foot of Kanlaon. The wounds that it opens stay open.',
    rules: [{ on: 'hit', effect: inflict('vulnerable', 1) }],
  }),
  relic('bungisngis_grin', {
    name: 'Bungisngis Grin',
    act: 1,
    rarity: 'common',
    icon: 'gi:cyclops',
    lore: 'The giant laughs hardest at those already down.',
    rules: [{ on: 'attack', when: targetHasDebuff, effect: addDamage(4) }],
  }),
  relic('kapres_cigar', {
    name: "Kapre's Cigar",
    act: 1,
    rarity: 'rare',
    icon: 'gi:cigar',
    lore: 'One puff, and something very tall is standing behind you.',
    rules: [{ on: 'attack', when: firstAttack, effect: multiplyDamage(2) }],
  }),
  relic('mangangaway_wand', {
    name: 'Mangangaway Wand',
    act: 1,
    rarity: 'common',
    icon: 'gi:skull-staff',
    lore: 'She could heal with it, too. She seldom did.',
    rules: [{ on: 'special', effect: addDamage(5) }],
  }),
  relic('stone_golem_heart', {
    name: 'Stone Golem Heart',
    act: 1,
    rarity: 'common',
    icon: 'gi:mineral-heart',
    lore: 'One beat a century, and it has never missed one.',
    rules: [{ on: 'acquire', effect: maxHp(8) }],
  }),
]);
