import { fiveCards, isTarget, repeatedHand } from '../../rules/conditions.ts';
import { cleanse, damage, gain, inflict, markCards, purge, steal, strike, to, veilDraws } from '../../rules/effects.ts';
import { elite, guard, mend, monster, move, windUp } from './creature.ts';
import { type Family, familyOfFloor } from './family.ts';

export const STAIR: Family = familyOfFloor(6, {
  monsters: [
    monster('multo', {
      name: 'Multo',
      element: 'tubig',
      lore: 'It has one thing left to say, and nobody stays to hear it.',
      pattern: [
        move('Shiver', inflict('frail', 2), markCards('frozen', 1)),
        move('Pass through', strike(1.4, { pierces: true })),
        move('Grasp', strike(1.6)),
      ],
    }),
    monster('agta', {
      name: 'Agta',
      element: 'lupa',
      lore: 'The tall keeper of old trees, far from any tree.',
      pattern: [
        move('Shelter', to('allies', guard(1.5))),
        move('Staff', strike(1)),
        move('Fell', strike(2, { rider: inflict('weak', 1) })),
      ],
    }),
    monster('kiwig', {
      name: 'Kiwig',
      element: 'apoy',
      lore: 'The stooped beast of Aklan, with eyes like two coals.',
      pattern: [move('Snap', strike(0.6)), windUp('Slink', gain('fury', 2)), move('Savage', strike(0.8, { hits: 3 }))],
    }),
    monster('anggitay', {
      name: 'Anggitay',
      element: 'hangin',
      lore: 'Half woman, half horse, and wholly fond of anything that shines.',
      pattern: [move('Covet', strike(0.6, { rider: steal(5) })), move('Horn', strike(1.4, { pierces: true }))],
    }),
  ],
  elite: elite('ikugan', {
    name: 'Ikugan',
    element: 'hangin',
    lore: 'It waits in the branches and fishes with its tail.',
    pattern: [
      move('Snare', strike(0.8, { rider: inflict('vulnerable', 1) })),
      move('Squeeze', strike(1.1, { hits: 2 })),
      move('Climb', guard(2)),
    ],
    traits: [{ on: 'afterHand', when: fiveCards, effect: guard(0.6) }],
  }),
});

export const CITY: Family = familyOfFloor(7, {
  monsters: [
    monster('engkanto', {
      name: 'Engkanto',
      element: 'hangin',
      lore: 'Beautiful, courteous, and without a groove above the lip.',
      pattern: [
        move('Beguile', strike(0.5, { rider: inflict('weak', 2) })),
        move('Glamour', to('allies', guard(1.5)), veilDraws(2)),
        move('Scorn', strike(2.5)),
      ],
    }),
    monster('dalaketnon', {
      name: 'Dalaketnon',
      element: 'apoy',
      lore: 'Eat the black rice at his table, and you will never leave.',
      pattern: [
        move('Black rice', strike(0.5, { rider: inflict('poison', 4) })),
        move('Unseen hand', strike(1.5, { pierces: true })),
      ],
    }),
    monster('batibat', {
      name: 'Batibat',
      element: 'lupa',
      lore: 'Her tree became a house post. She sits on whoever sleeps by it.',
      pattern: [
        move('Press', strike(1.2)),
        move('Smother', strike(2)),
        move('Nightmare', inflict('stun', 1)),
        move('Settle', strike(0.8)),
      ],
    }),
    monster('tamawo', {
      name: 'Tamawo',
      element: 'tubig',
      lore: 'Pale and gold-fanged, he has seen every trick once.',
      pattern: [move('Feint', strike(0.5)), move('Gold fang', strike(1.5, { rider: purge() }))],
      traits: [{ on: 'afterHand', when: repeatedHand, effect: damage(0.8, 'power') }],
    }),
  ],
  elite: elite('mantiw', {
    name: 'Mantiw',
    element: 'hangin',
    lore: 'The whistling giant of Panay. Never whistle back.',
    pattern: [
      move('Whistle', strike(0.6, { rider: inflict('frail', 2) })),
      windUp('Stride'),
      move('Long reach', strike(2.4)),
    ],
    traits: [{ on: 'afterHand', when: repeatedHand, effect: damage(0.5, 'power') }],
  }),
});

export const SEA: Family = familyOfFloor(8, {
  monsters: [
    monster('siyokoy', {
      name: 'Siyokoy',
      element: 'lupa',
      lore: 'Scaled, gilled, and always just under the outrigger.',
      pattern: [
        move('Drag under', strike(0.8, { rider: inflict('frail', 2) })),
        move('Scales', guard(2.5)),
        move('Drown', strike(2.2)),
      ],
      traits: [{ on: 'hit', when: isTarget, effect: damage(0.3, 'power') }],
    }),
    monster('sirena', {
      name: 'Sirena',
      element: 'hangin',
      lore: 'Her song mends her kin and unmoors everyone else.',
      pattern: [
        move('Song', to('allies', mend(1.5)), inflict('weak', 1)),
        move('High note', strike(2, { pierces: true })),
      ],
    }),
    monster('berberoka', {
      name: 'Berberoka',
      element: 'tubig',
      lore: 'She drinks the pond dry, and waits for you to gather the fish.',
      pattern: [move('Splash', strike(0.4)), windUp('Drink', mend(2)), move('Flood', strike(2.6))],
    }),
    monster('kataw', {
      name: 'Kataw',
      element: 'tubig',
      lore: 'A lord of the merfolk. The water does as he says.',
      pattern: [move('Command', to('allies', gain('fury', 2))), move('Waterspout', strike(1, { hits: 2 }))],
      traits: [{ on: 'afterHand', when: fiveCards, effect: guard(1) }],
    }),
  ],
  elite: elite('tambanokano', {
    name: 'Tambanokano',
    element: 'tubig',
    lore: 'The crab child of the sun and moon, whose comings and goings are the tide.',
    pattern: [
      windUp('Ebb', guard(2.5)),
      move('High tide', strike(2)),
      move('Pincers', strike(0.5, { hits: 2, pierces: true })),
    ],
  }),
});

export const SKY: Family = familyOfFloor(9, {
  monsters: [
    monster('ekek', {
      name: 'Ekek',
      element: 'apoy',
      lore: 'A man with a bill, who says his own name all night.',
      pattern: [move('Jab', strike(0.3, { hits: 2, rider: inflict('burn', 1) })), move('Skewer', strike(1.4))],
    }),
    monster('alan', {
      name: 'Alan',
      element: 'lupa',
      lore: 'They hang from trees by backward toes, and raise lost children in houses of gold.',
      pattern: [
        move('Foster', to('allies', gain('regeneration', 3))),
        move('Backhand', strike(1.2)),
        move('Drop', strike(1.8)),
      ],
    }),
    monster('abat', {
      name: 'Abat',
      element: 'tubig',
      lore: 'Red eyes at the window, and nothing at all below the waist.',
      pattern: [
        move('Stare', inflict('vulnerable', 2)),
        move('Claw', strike(1, { hits: 2 })),
        move('Feast', strike(1, { rider: mend(2) })),
      ],
    }),
    monster('tigmamanukan', {
      name: 'Tigmamanukan',
      element: 'hangin',
      lore: 'The omen bird. If it crosses to your left, turn back.',
      pattern: [
        move('Cross your path', strike(0.8)),
        windUp('Ill omen'),
        move('Fulfilment', strike(2.2, { pierces: true })),
      ],
      traits: [{ on: 'death', effect: inflict('weak', 2) }],
    }),
  ],
  elite: elite('minokawa', {
    name: 'Minokawa',
    element: 'hangin',
    lore: 'The Bagobo bird as large as an island, with swords for feathers.',
    pattern: [
      move('Sword feathers', strike(0.2, { hits: 4 })),
      windUp('Blot the sun', inflict('frail', 1)),
      move('Swallow', strike(2.2)),
    ],
    traits: [{ on: 'afterHand', when: fiveCards, effect: damage(0.25, 'power') }],
  }),
});

export const THRONE: Family = familyOfFloor(10, {
  monsters: [
    monster('markupo', {
      name: 'Markupo',
      element: 'apoy',
      lore: 'The red-crested serpent sings on clear days. Nothing grows near its tree.',
      pattern: [move('Venom', strike(0.5, { rider: inflict('poison', 5) })), move('Tusks', strike(0.75, { hits: 2 }))],
      traits: [{ on: 'hit', when: isTarget, effect: inflict('poison', 1) }],
    }),
    monster('ungo', {
      name: 'Ungo',
      element: 'hangin',
      lore: 'What parents mean when they say to be home before dark.',
      pattern: [windUp('Loom', gain('fury', 2)), move('Crush', strike(2.4)), move('Cuff', strike(0.6))],
      traits: [{ on: 'death', effect: to('allies', gain('regeneration', 3)) }],
    }),
    monster('buwaya', {
      name: 'Buwaya',
      element: 'lupa',
      lore: 'The honoured crocodile, who ferries souls in a coffin on his back.',
      pattern: [
        move('Jaws', strike(1.2, { pierces: true })),
        move('Submerge', guard(2.5), cleanse()),
        move('Death roll', strike(0.6, { hits: 3 })),
      ],
    }),
    monster('mameleu', {
      name: 'Mameleu',
      element: 'tubig',
      lore: 'The horned sea serpent, thirty fathoms long, with fire in its eyes.',
      pattern: [move('Spit', strike(0.6, { rider: inflict('burn', 3) })), move('Coil', strike(1.4))],
      traits: [{ on: 'afterHand', when: repeatedHand, effect: guard(2) }],
    }),
  ],
  elite: elite('bakunawa', {
    name: 'Bakunawa',
    element: 'tubig',
    lore: 'There were seven moons. Bang the pots, or it will have the last.',
    pattern: [
      move('Lash', strike(0.7, { rider: inflict('weak', 1) })),
      windUp('Rise', guard(1.5)),
      move('Eclipse', strike(2.3, { rider: mend(1.5) })),
    ],
  }),
});
