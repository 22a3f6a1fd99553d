import { brewPotion, charges, ginto, heal, loseHp, masterFavourite, maxHp, train } from '../../rules/effects.ts';
import type { Encounter } from './encounter.ts';

/** Large gains at a large price. */
export const TEMPTATION_EVENTS: readonly Encounter[] = [
  {
    id: 'deathbed',
    name: 'The Deathbed',
    puppet: 'aswang',
    text: 'She is very old and very tired, and cannot go until somebody takes what she carries.',
    choices: [
      { id: 'swallow', label: 'Open your mouth', icon: 'gi:chicken', leadsTo: 'relic:black_chick' },
      { id: 'vigil', label: 'Sit with her until dawn', icon: 'gi:candle-light', effects: [charges(2), loseHp(0.05)] },
    ],
  },
  {
    id: 'lower_half',
    name: 'Half a Woman',
    puppet: 'manananggal',
    text: 'A pair of legs is standing in the banana grove. Their owner lands nearby, sees the salt in your hand, and makes an offer.',
    choices: [
      { id: 'spare', label: 'Put the salt away', icon: 'gi:coins-pile', effects: [ginto(22)] },
      { id: 'salt', label: 'Use the salt', icon: 'gi:salt-shaker', effects: [loseHp(0.3)], leadsTo: 'relics' },
    ],
  },
  {
    id: 'bulls_jewel',
    name: 'The Jewel in the Ear',
    puppet: 'sarangay',
    text: 'The bull is asleep. He is a light sleeper, and it is a very fine jewel.',
    choices: [
      {
        id: 'snatch',
        label: 'Snatch it and run',
        icon: 'gi:grab',
        effects: [loseHp(0.3), maxHp(-10)],
        leadsTo: 'rareRelics',
      },
      { id: 'tiptoe', label: 'Take only what he has dropped', icon: 'gi:two-coins', effects: [ginto(10)] },
    ],
  },
  {
    id: 'gold_house',
    name: 'The House of Gold',
    puppet: 'alan',
    text: 'They hang from the rafters and fuss over you. They would love to keep a little of you, and they pay well.',
    choices: [
      { id: 'lock', label: 'Leave a lock of hair', icon: 'gi:gold-stack', effects: [maxHp(-10), ginto(55)] },
      { id: 'supper', label: 'Buy supper instead', icon: 'gi:cooking-pot', price: 20, effects: [maxHp(6)] },
    ],
  },
  {
    id: 'drained_pond',
    name: 'The Drained Pond',
    puppet: 'berberoka',
    text: 'Fish are flapping in the mud, and so is a sealed jar. The water must have gone somewhere.',
    choices: [
      {
        id: 'jar',
        label: 'Run for the jar',
        icon: 'gi:fire-bottle',
        effects: [loseHp(0.18)],
        leadsTo: 'potion:major_damage',
      },
      { id: 'fish', label: 'Take one fish from the edge', icon: 'gi:flatfish', effects: [heal(0.12, 'health')] },
    ],
  },
  {
    id: 'tuba_gatherer',
    name: 'The Tuba Gatherer',
    puppet: 'bungisngis',
    text: 'He has been sampling the harvest, and finds everything hilarious, his own prices included.',
    choices: [
      { id: 'strong', label: 'Buy the strong stuff', icon: 'gi:brandy-bottle', price: 8, leadsTo: 'potion:lambanog' },
      {
        id: 'contest',
        label: 'Match him cup for cup',
        icon: 'gi:coconuts',
        effects: [loseHp(0.15), brewPotion(), brewPotion()],
      },
    ],
  },
  {
    id: 'moon_pots',
    name: 'Pots and Pans',
    puppet: 'bakunawa',
    text: 'The serpent is rising at the last moon, and the whole village is out making noise. Every house stands open.',
    choices: [
      {
        id: 'bang',
        label: 'Beat a pot until your arms ache',
        icon: 'gi:moon',
        effects: [loseHp(0.2), charges(3), maxHp(3)],
      },
      { id: 'loot', label: 'Try the empty houses', icon: 'gi:coins-pile', effects: [charges(-3), ginto(35)] },
    ],
  },
  {
    id: 'toll_gate',
    name: "The Tyrant's Toll",
    puppet: 'goblin',
    text: 'The sign lists a fee for passing, a fee for reading the sign, and a price for the confiscated goods.',
    choices: [
      { id: 'buy', label: 'Buy from the strongbox', icon: 'gi:locked-chest', price: 55, leadsTo: 'rareRelics' },
      { id: 'overturn', label: 'Overturn the table', icon: 'gi:fulguro-punch', effects: [loseHp(0.15), ginto(30)] },
    ],
  },
  {
    id: 'house_post',
    name: 'The House Post',
    puppet: 'batibat',
    text: 'There is a bed here, the softest that you have seen. There is also a hole in the post beside it.',
    choices: [
      { id: 'sleep', label: 'Sleep anyway', icon: 'gi:night-sleep', effects: [heal(1, 'health'), maxHp(-6)] },
      {
        id: 'ask',
        label: 'Ask her what others have dreamed',
        icon: 'gi:card-draw',
        effects: [loseHp(0.06)],
        leadsTo: 'copy',
      },
    ],
  },
  {
    id: 'fine_print',
    name: 'A Standard Contract',
    puppet: 'imp',
    text: 'The imp has filled in everything but your name. He says that hardly anybody misses the years.',
    choices: [
      { id: 'sign', label: 'Sign', icon: 'gi:scroll-quill', effects: [maxHp(-18), train('strength', 2)] },
      { id: 'amend', label: 'Pay to have it amended', icon: 'gi:laurels', price: 40, effects: [masterFavourite(2)] },
    ],
  },
];
