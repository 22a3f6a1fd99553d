import { charges, ginto, heal, loseHp, masterFavourite, maxHp, train } from '../../rules/effects.ts';
import type { Encounter } from './encounter.ts';

/** Meetings that change the deck, or what the hero can do. */
export const LESSON_EVENTS: readonly Encounter[] = [
  {
    id: 'dreamweaver',
    name: 'The Dreamweaver',
    puppet: 'merchant',
    text: 'She weaves only what she has dreamed, and last night she dreamed of your cards.',
    choices: [
      { id: 'rainbow', label: 'Ask for every colour', icon: 'gi:rainbow-star', price: 12, leadsTo: 'enchant:wild' },
      { id: 'river', label: 'Ask for the river pattern', icon: 'gi:water-drop', leadsTo: 'resuit:tubig' },
    ],
  },
  {
    id: 'echo_cave',
    name: 'The Cave That Answers',
    puppet: 'multo',
    text: 'Somebody in the dark repeats whatever you say, a little more sadly. It would like to come along.',
    choices: [
      {
        id: 'carry',
        label: 'Carry the voice',
        icon: 'gi:echo-ripples',
        effects: [maxHp(-5)],
        leadsTo: 'enchant:echoing',
      },
      { id: 'listen', label: 'Hear it out', icon: 'gi:conversation', effects: [charges(1)] },
    ],
  },
  {
    id: 'old_master',
    name: 'The Old Master',
    puppet: 'agta',
    text: 'He looks at how you stand, sighs, and picks up two sticks.',
    choices: [
      { id: 'strike', label: 'Learn to strike', icon: 'gi:muscle-up', effects: [loseHp(0.25), train('strength', 1)] },
      { id: 'parry', label: 'Learn to parry', icon: 'gi:acrobatic', effects: [loseHp(0.12), train('dexterity', 2)] },
    ],
  },
  {
    id: 'epic',
    name: 'Three Nights of Chanting',
    puppet: 'campfire',
    text: 'The chanter has reached the second night of the epic. Those who stay to the end are never quite the same.',
    choices: [
      { id: 'stay', label: 'Stay awake to the end', icon: 'gi:laurels', effects: [loseHp(0.2), masterFavourite(1)] },
      { id: 'doze', label: 'Doze off at the back', icon: 'gi:night-sleep', effects: [heal(0.2, 'health')] },
    ],
  },
  {
    id: 'serpent_tree',
    name: 'The Bare Tree',
    puppet: 'markupo',
    text: 'Nothing grows within forty paces. The serpent has venom to spare, and a skin that it has finished with.',
    choices: [
      {
        id: 'venom',
        label: 'Dip your cards',
        icon: 'gi:snake-bite',
        effects: [loseHp(0.1)],
        leadsTo: 'enchant:venomous',
      },
      {
        id: 'shed',
        label: 'Shed a skin of your own',
        icon: 'gi:card-burn',
        effects: [loseHp(0.05)],
        leadsTo: 'remove',
      },
    ],
  },
  {
    id: 'black_glass',
    name: 'Black Glass',
    puppet: 'santelmo',
    text: 'The fire hovers over a seam of volcanic glass. It is sharper than any steel, and has no handle.',
    choices: [
      {
        id: 'knap',
        label: 'Knap an edge',
        icon: 'gi:crystal-shine',
        effects: [loseHp(0.15)],
        leadsTo: 'enchant:obsidian',
      },
      { id: 'sell', label: 'Fill a sack to sell', icon: 'gi:coins-pile', effects: [loseHp(0.05), ginto(18)] },
    ],
  },
  {
    id: 'grandmother',
    name: "Somebody's Grandmother",
    puppet: 'kalag',
    text: 'She takes you for a grandchild, and has been keeping some beads for you. She also thinks that you look thin.',
    choices: [
      {
        id: 'beads',
        label: 'Pay respects, and take the beads',
        icon: 'gi:gem-necklace',
        price: 15,
        leadsTo: 'enchant:heirloom',
      },
      { id: 'eat', label: 'Stay and eat', icon: 'gi:bowl-of-rice', effects: [heal(0.25, 'health')] },
    ],
  },
  {
    id: 'omen_bird',
    name: 'The Omen Bird',
    puppet: 'tigmamanukan',
    text: 'It is about to cross your path, and for once it is open to suggestions.',
    choices: [
      { id: 'right', label: 'To the right', icon: 'gi:polar-star', price: 10, leadsTo: 'rerank:A' },
      { id: 'left', label: 'To the left', icon: 'gi:laurels', effects: [maxHp(-8), masterFavourite(1)] },
    ],
  },
  {
    id: 'landslide',
    name: 'The Buried Terrace',
    puppet: 'amomongo',
    text: 'A wall has come down across the paddies. The ape points at it, then at you, then at the stones.',
    choices: [
      { id: 'rebuild', label: 'Rebuild the wall', icon: 'gi:stone-wall', effects: [loseHp(0.15), maxHp(7)] },
      { id: 'clay', label: 'Take some of the clay', icon: 'gi:mountains', leadsTo: 'resuit:lupa' },
    ],
  },
  {
    id: 'healers',
    name: 'A Circle of Healers',
    puppet: 'shrine',
    text: 'They have room for one more voice. The song is long, and takes something out of the singer.',
    choices: [
      { id: 'join', label: 'Join the song', icon: 'gi:gong', effects: [charges(-1)], leadsTo: 'rerank:Q' },
      { id: 'patient', label: 'Lie down in the middle', icon: 'gi:healing', price: 14, effects: [heal(0.6, 'health')] },
    ],
  },
];
