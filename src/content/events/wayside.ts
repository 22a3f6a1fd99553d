import { charges, ginto, heal, loseHp, maxHp } from '../../rules/effects.ts';
import type { Encounter } from './encounter.ts';

/** Small trades by the road. */
export const WAYSIDE_EVENTS: readonly Encounter[] = [
  {
    id: 'anthill',
    name: 'The Anthill',
    puppet: 'nuno',
    text: 'A mound blocks the path. Something glints in its side, and something else is watching you notice.',
    choices: [
      { id: 'ask', label: 'Say "tabi-tabi po"', icon: 'gi:prayer', effects: [heal(0.15, 'health')] },
      { id: 'dig', label: 'Dig it out', icon: 'gi:coins-pile', effects: [loseHp(0.12), ginto(28)] },
    ],
  },
  {
    id: 'tattooist',
    name: 'The Mambabatok',
    puppet: 'merchant',
    text: 'A traveller lays out soot, water and a pomelo thorn. The marks hurt, and they hold.',
    choices: [
      {
        id: 'centipede',
        label: 'The centipede',
        icon: 'gi:centipede',
        effects: [loseHp(0.12)],
        leadsTo: 'enchant:inked',
      },
      { id: 'python', label: 'The python', icon: 'gi:snake', effects: [loseHp(0.08)], leadsTo: 'enchant:warded' },
    ],
  },
  {
    id: 'spirit_house',
    name: 'The Spirit House',
    puppet: 'shrine',
    text: 'The offering bowl has been empty since the tyrants came. Whoever lives here has little left, and would share it.',
    choices: [
      { id: 'gold', label: 'Leave gold', icon: 'gi:two-coins', price: 22, leadsTo: 'relics' },
      { id: 'blood', label: 'Leave blood', icon: 'gi:bleeding-heart', effects: [loseHp(0.25)], leadsTo: 'relics' },
    ],
  },
  {
    id: 'ferry',
    name: 'The Ferry of Souls',
    puppet: 'buwaya',
    text: 'The crocodile has room on his back for whatever you are tired of carrying. He also pays for news of the living.',
    choices: [
      { id: 'unburden', label: 'Lighten your load', icon: 'gi:card-burn', leadsTo: 'remove' },
      { id: 'news', label: 'Tell him the news', icon: 'gi:conversation', effects: [ginto(12)] },
    ],
  },
  {
    id: 'smoker',
    name: 'A Light in the Branches',
    puppet: 'kapre',
    text: 'The giant is in a good mood. He offers you a pull on his cigar, or a coal from the end of it.',
    choices: [
      { id: 'puff', label: 'Take a puff', icon: 'gi:cigar', effects: [loseHp(0.08), charges(2)] },
      { id: 'coal', label: 'Take the coal', icon: 'gi:burning-embers', leadsTo: 'resuit:apoy' },
    ],
  },
  {
    id: 'spring',
    name: 'The Hidden Spring',
    puppet: 'sirena',
    text: 'Warm water rises between the stones. Its keeper says that you may drink, or bathe, but not both.',
    choices: [
      { id: 'drink', label: 'Drink', icon: 'gi:droplets', effects: [maxHp(4)] },
      { id: 'bathe', label: 'Bathe', icon: 'gi:waterfall', effects: [heal(0.3, 'health')] },
    ],
  },
  {
    id: 'crossroads',
    name: 'The Same Crossroads',
    puppet: 'tikbalang',
    text: 'You have passed this tree three times. Someone with very long legs is trying not to laugh.',
    choices: [
      { id: 'shirt', label: 'Turn your shirt inside out', icon: 'gi:shirt', leadsTo: 'resuit:hangin' },
      {
        id: 'ride',
        label: 'Leap on and pluck a golden hair',
        icon: 'gi:horse-head',
        effects: [loseHp(0.2)],
        leadsTo: 'relics',
      },
    ],
  },
  {
    id: 'forge',
    name: "The Panday's Forge",
    puppet: 'campfire',
    text: 'The smith is long gone, but his fire never took the hint. It will still work for charcoal money.',
    choices: [
      { id: 'edge', label: 'Grind an edge', icon: 'gi:anvil-impact', price: 10, leadsTo: 'enchant:keen' },
      { id: 'gild', label: 'Beat gold leaf', icon: 'gi:gold-bar', price: 5, leadsTo: 'enchant:gilded' },
    ],
  },
  {
    id: 'burial_jar',
    name: 'The Burial Jar',
    puppet: 'kalag',
    text: 'Two small figures row a boat across the lid. Their passenger asks you to close it, and does not mention the gold.',
    choices: [
      { id: 'close', label: 'Close the lid', icon: 'gi:covered-jar', effects: [charges(1), heal(0.08, 'health')] },
      { id: 'rob', label: 'Reach inside', icon: 'gi:grab', effects: [loseHp(0.18), ginto(40)] },
    ],
  },
  {
    id: 'banquet',
    name: 'The Banquet',
    puppet: 'engkanto',
    text: 'A host with perfect manners has set two places. He says that he could make anybody a datu, or two of anybody.',
    choices: [
      { id: 'title', label: 'Ask for a title', icon: 'gi:crown', price: 8, leadsTo: 'rerank:K' },
      { id: 'twin', label: 'Ask for a twin', icon: 'gi:two-shadows', leadsTo: 'copy' },
    ],
  },
];
