import { everyNthTurn, fiveCards, repeatedHand } from '../../rules/conditions.ts';
import { damage, gain, inflict, markCards, steal, strike, to, veilDraws } from '../../rules/effects.ts';
import { elite, guard, mend, monster, move, windUp } from './creature.ts';
import { type Family, familyOfFloor } from './family.ts';

export const GROVE: Family = familyOfFloor(1, {
  monsters: [
    monster('duwende', {
      name: 'Duwende',
      element: 'lupa',
      lore: 'A small householder of the soil, generous until he is stepped on.',
      pattern: [
        move('Pelt', strike(1)),
        move('Pilfer', strike(0.5, { rider: steal(2) })),
        move('Rockfall', strike(1.5)),
      ],
    }),
    monster('tiyanak', {
      name: 'Tiyanak',
      element: 'tubig',
      lore: 'It cries like a lost infant until someone picks it up.',
      pattern: [move('Bite', strike(1.2)), move('Wail', inflict('weak', 1)), move('Frenzy', strike(0.6, { hits: 3 }))],
    }),
    monster('sigbin', {
      name: 'Sigbin',
      element: 'hangin',
      lore: 'It walks backwards, head between its legs, and drinks from shadows.',
      pattern: [move('Tail whip', strike(0.6)), windUp('Crouch'), move('Pounce', strike(2.4))],
    }),
    monster('nuno', {
      name: 'Nuno sa Punso',
      element: 'lupa',
      lore: 'The old man of the anthill. Ask before you pass.',
      pattern: [
        move('Mound', to('allies', guard(1))),
        move('Swelling curse', strike(1, { rider: inflict('poison', 2) })),
        move('Ant tide', strike(1, { hits: 2 })),
      ],
    }),
  ],
  elite: elite('kapre', {
    name: 'Kapre',
    element: 'apoy',
    lore: 'The tree giant. You smell his cigar long before you see him.',
    pattern: [
      move('Smoke', strike(0.6, { rider: inflict('weak', 1) })),
      windUp('Uproot', guard(1)),
      move('Timber', strike(2.4)),
    ],
  }),
});

export const COFFINS: Family = familyOfFloor(2, {
  monsters: [
    monster('amalanhig', {
      name: 'Amalanhig',
      element: 'lupa',
      lore: 'Dead, and unable to bend its knees. Run in zigzags.',
      pattern: [move('Lurch', strike(0.8)), move('Stiffen', guard(2)), move('Throttle', strike(2.2))],
      traits: [{ on: 'combatStart', effect: gain('undying', 1) }],
    }),
    monster('pugot', {
      name: 'Pugot',
      element: 'apoy',
      lore: 'The headless one of the Ilocos, who feeds through his neck.',
      pattern: [windUp('Grope about', veilDraws(1)), move('Blind swing', strike(2.2)), move('Stumble', strike(0.8))],
    }),
    monster('bal_bal', {
      name: 'Bal-Bal',
      element: 'hangin',
      lore: 'It steals the dead and leaves a banana trunk in their place.',
      pattern: [
        move('Hook', strike(0.7, { hits: 2 })),
        move('Foul breath', strike(0.6, { rider: inflict('poison', 3) })),
      ],
    }),
    monster('kalag', {
      name: 'Kalag',
      element: 'tubig',
      lore: 'A soul that nobody set a place for at the feast.',
      pattern: [
        move('Cold hand', strike(1.2, { pierces: true })),
        move('Lament', to('allies', mend(1.2))),
        move('Haunt', strike(1.8)),
      ],
    }),
  ],
  elite: elite('busaw', {
    name: 'Busaw',
    element: 'lupa',
    lore: 'A farmer by day. Do not ask what is in the baskets.',
    pattern: [
      move('Carve', strike(0.9, { rider: mend(0.6) })),
      windUp('Whet', gain('fury', 1)),
      move('Cleave', strike(2.1)),
    ],
  }),
});

export const VOLCANO: Family = familyOfFloor(3, {
  monsters: [
    monster('santelmo', {
      name: 'Santelmo',
      element: 'apoy',
      lore: 'A fire that wanders where somebody died in the rain.',
      pattern: [move('Scorch', strike(0.6, { rider: inflict('burn', 2) })), move('Flare', strike(1.4))],
      traits: [{ on: 'death', effect: damage(0.8, 'power') }],
    }),
    monster('amomongo', {
      name: 'Amomongo',
      element: 'lupa',
      lore: 'The long-nailed ape of the caves below Kanlaon.',
      pattern: [
        move('Rake', strike(0.8, { rider: inflict('vulnerable', 1) })),
        move('Rend', strike(1.1, { hits: 2 })),
        move('Beat chest', gain('fury', 2)),
      ],
    }),
    monster('allawig', {
      name: 'Allawig',
      element: 'hangin',
      lore: 'A dancing light that leads travellers in circles.',
      pattern: [
        move('Lead astray', strike(0.5, { rider: inflict('weak', 1) })),
        move('Sparks', strike(0.5, { hits: 3 }), markCards('burning', 1)),
      ],
    }),
    monster('bungisngis', {
      name: 'Bungisngis',
      element: 'tubig',
      lore: 'One eye, two tusks, and a laugh that never stops.',
      pattern: [
        move('Slap', strike(0.5)),
        windUp('Giggle', guard(1), markCards('hexed', 1)),
        move('Hurl', strike(2.5)),
      ],
    }),
  ],
  elite: elite('tandayag', {
    name: 'Tandayag',
    element: 'lupa',
    lore: 'The great boar that ruined the fields of Ibalong.',
    pattern: [
      windUp('Paw the ground'),
      move('Charge', strike(2.3)),
      move('Gore', strike(0.7, { rider: inflict('frail', 2) })),
    ],
    traits: [{ on: 'afterHand', when: repeatedHand, effect: guard(1) }],
  }),
});

export const BARRIO: Family = familyOfFloor(4, {
  monsters: [
    monster('manananggal', {
      name: 'Manananggal',
      element: 'hangin',
      lore: 'She leaves half of herself behind, and must be back by dawn.',
      pattern: [move('Drain', strike(1, { rider: mend(1) })), windUp('Take wing', guard(1.5)), move('Dive', strike(2))],
    }),
    monster('tiktik', {
      name: 'Tiktik',
      element: 'lupa',
      lore: 'The fainter its call, the closer it is.',
      pattern: [
        move('Call', to('allies', gain('fury', 2))),
        move('Long tongue', strike(1.5, { pierces: true })),
        move('Peck', strike(0.5, { hits: 3 })),
      ],
    }),
    monster('wakwak', {
      name: 'Wakwak',
      element: 'apoy',
      lore: 'Named for the sound of wings as sharp as bolos.',
      pattern: [
        move('Wing blades', strike(0.4, { hits: 4 })),
        move('Screech', strike(0.4, { rider: inflict('frail', 2) })),
      ],
    }),
    monster('mandurugo', {
      name: 'Mandurugo',
      element: 'tubig',
      lore: 'Many times a bride, and as many times a widow.',
      pattern: [
        move('Kiss', strike(0.6, { rider: inflict('weak', 2) })),
        move('Feed', strike(1.4, { rider: mend(1.5) })),
      ],
    }),
  ],
  elite: elite('aswang', {
    name: 'Aswang',
    element: 'apoy',
    lore: 'A neighbour, a dog, a bird. Look for your reflection upside down.',
    pattern: [
      move('Maul', strike(0.5, { hits: 2 })),
      windUp('Change shape', gain('regeneration', 3)),
      move('Devour', strike(2)),
    ],
    traits: [{ on: 'afterHand', when: repeatedHand, effect: mend(1) }],
  }),
});

export const PITS: Family = familyOfFloor(5, {
  monsters: [
    monster('mangkukulam', {
      name: 'Mangkukulam',
      element: 'apoy',
      lore: 'What her needle does to the doll, it does to you.',
      pattern: [
        move('Needle', strike(1, { pierces: true })),
        move('Hex', inflict('vulnerable', 2), markCards('hexed', 2)),
        move('Twist', strike(2)),
      ],
      traits: [{ on: 'afterHand', when: fiveCards, effect: damage(0.3, 'power') }],
    }),
    monster('mambabarang', {
      name: 'Mambabarang',
      element: 'hangin',
      lore: 'He keeps his beetles in bamboo and feeds them names.',
      pattern: [
        move('Infest', strike(0.4, { rider: inflict('poison', 4) })),
        move('Swarm', strike(0.4, { hits: 4 }), markCards('hexed', 1)),
      ],
    }),
    monster('sarangay', {
      name: 'Sarangay',
      element: 'lupa',
      lore: 'The bull of the Ibanag, who kills for the jewel in his ear.',
      pattern: [
        windUp('Snort', guard(1.5)),
        move('Stampede', strike(2.4)),
        move('Toss', strike(0.6, { rider: inflict('frail', 1) })),
      ],
      traits: [{ on: 'discard', effect: gain('fury', 1) }],
    }),
    monster('tikbalang', {
      name: 'Tikbalang',
      element: 'tubig',
      lore: 'Wear your shirt inside out, or walk this path for ever.',
      pattern: [
        move('Kick', strike(1.2)),
        move('Mislead', inflict('weak', 2)),
        move('Trample', strike(0.9, { hits: 2 })),
      ],
      traits: [{ on: 'afterHand', when: repeatedHand, effect: guard(1.5) }],
    }),
  ],
  elite: elite('gawigawen', {
    name: 'Gawigawen',
    element: 'lupa',
    lore: 'The six-headed giant of Adasen, with a head-axe as wide as half the sky.',
    pattern: [
      move('Six shouts', strike(0.15, { hits: 6 })),
      windUp('Raise the axe', gain('fury', 1)),
      move('Head-axe', strike(2.1)),
    ],
    traits: [{ on: 'turnStart', when: everyNthTurn(2), effect: gain('fury', 1) }],
  }),
});
