import { bargainRefused, everyNthTurn, noBlock, transformed } from '../../rules/conditions.ts';
import { livingMinion } from '../../rules/counters.ts';
import {
  cleanse,
  damage,
  dismissMinions,
  type Effect,
  gain,
  inflict,
  markCards,
  offerBargains,
  per,
  purge,
  raiseFallen,
  silenceElement,
  steal,
  strike,
  summon,
  swallowRelic,
  veilDraws,
} from '../../rules/effects.ts';
import { type Rule, together } from '../../rules/triggers.ts';
import { armour, boss, guard, mend, move, windUp } from './creature.ts';
import { BLOOD_BAT, BONE_SERVANT, GOBLIN, IMP, RIMELING, SHADE, VOIDLING, WHELP } from './minions.ts';

/** Every tyrant answers its transformation with something, and its court falls when it does. */
function tyranny(...onTransform: Effect[]): Rule[] {
  return [...together({ on: 'transform' }, ...onTransform), { on: 'death', effect: dismissMinions() }];
}

export const GOBLIN_KING = boss('goblin_king', {
  name: 'Goblin King',
  lore: 'He taxes the grove by the leaf.',
  pattern: [
    move('Levy', strike(0.6, { rider: steal(4) }), summon(GOBLIN)),
    windUp('Heave the club', guard(2)),
    move('Royal decree', strike(2.4)),
  ],
  secondPattern: [
    move('Tantrum', strike(0.4, { hits: 2 })),
    windUp('Call the guard', summon(GOBLIN), guard(1)),
    move('Crown smash', strike(2.2)),
  ],
  signature: { name: 'Tax Collector', rules: [{ on: 'turnEnd', effect: per(livingMinion, steal(2)) }] },
  traits: tyranny(...armour(10)),
});

export const ANCIENT_LICH = boss('ancient_lich', {
  name: 'Ancient Lich',
  element: 'lupa',
  lore: 'He came for the coffins on the cliff, and found an army in them.',
  pattern: [
    move('Raise', summon(BONE_SERVANT), guard(1)),
    move('Grave rot', strike(1, { rider: inflict('poison', 3) })),
    move('Bone spear', strike(2)),
  ],
  secondPattern: [
    move('Wither', strike(0.7, { rider: inflict('weak', 1) })),
    windUp('Incant', mend(0.8)),
    move('Death knell', strike(2.3)),
  ],
  signature: { name: 'No Rest', rules: [{ on: 'turnEnd', when: everyNthTurn(2), effect: raiseFallen() }] },
  traits: tyranny(summon(BONE_SERVANT), ...armour(7)),
});

export const DRAGON_LORD = boss('dragon_lord', {
  name: 'Dragon Lord',
  element: 'apoy',
  lore: 'He sleeps in the throat of the volcano, and it has not spoken since.',
  pattern: [
    move('Talons', strike(0.35, { hits: 2 })),
    windUp('Inhale', guard(2)),
    move('Firestorm', strike(2.3, { rider: inflict('burn', 3) })),
  ],
  secondPattern: [
    move('Cinders', strike(0.5, { rider: inflict('burn', 2) })),
    windUp('Take flight', guard(2)),
    move('Inferno', strike(2.5)),
  ],
  signature: {
    name: 'Wildfire',
    rules: [
      { on: 'turnStart', effect: markCards('burning', 2) },
      { on: 'turnStart', when: transformed, effect: markCards('burning', 1) },
    ],
  },
  traits: tyranny(summon(WHELP)),
});

export const VAMPIRE_COUNT = boss('vampire_count', {
  name: 'Vampire Count',
  element: 'hangin',
  lore: 'He holds the deed to every house in the barrio, so he needs no invitation.',
  pattern: [
    move('Drain', strike(1, { rider: mend(0.6) })),
    move('Mesmerise', inflict('weak', 1), summon(BLOOD_BAT)),
    move('Impale', strike(2)),
  ],
  secondPattern: [
    move('Gorge', strike(0.4, { hits: 2, rider: mend(0.4) })),
    windUp('Mist', guard(2)),
    move('Exsanguinate', strike(2.2, { rider: mend(0.8) })),
  ],
  signature: {
    name: 'Thirst',
    rules: [
      ...together({ on: 'turnEnd', when: noBlock }, damage(0.2, 'power'), mend(0.3)),
      { on: 'transform', effect: purge() },
    ],
  },
  traits: tyranny(cleanse()),
});

export const DEMON_PRINCE = boss('demon_prince', {
  name: 'Demon Prince',
  element: 'apoy',
  lore: 'Everything that he offers is free. Read the rest.',
  pattern: [
    move('Small print', inflict('vulnerable', 1), summon(IMP)),
    move('Collect', strike(1.8)),
    move('Interest', strike(0.6, { hits: 2 })),
  ],
  secondPattern: [
    move('Brand', strike(0.7, { rider: inflict('burn', 3) })),
    windUp('Call the debt', guard(2)),
    move('Foreclose', strike(2.3)),
  ],
  signature: {
    name: 'An Offer',
    rules: [
      { on: 'turnStart', when: everyNthTurn(2), effect: offerBargains(2) },
      { on: 'turnEnd', when: bargainRefused, effect: mend(1) },
    ],
  },
  traits: tyranny(...armour(4)),
});

export const FROST_TITAN = boss('frost_titan', {
  name: 'Frost Titan',
  element: 'tubig',
  lore: 'He brought winter to terraces that had known two thousand harvests.',
  pattern: [
    move('Hail', strike(0.25, { hits: 3 }), inflict('frail', 2)),
    windUp('Glaciate', guard(2)),
    move('Avalanche', strike(2.25)),
  ],
  secondPattern: [
    move('Shatter', strike(1.4)),
    move('Deep freeze', inflict('stun', 1)),
    move('Sleet', strike(0.6, { pierces: true }), guard(1)),
    move('Calve', strike(2)),
  ],
  signature: {
    name: 'Deep Winter',
    rules: [
      { on: 'turnStart', effect: markCards('frozen', 1) },
      { on: 'turnStart', when: transformed, effect: markCards('frozen', 1) },
    ],
  },
  traits: tyranny(summon(RIMELING)),
});

export const SHADOW_ARCHON = boss('shadow_archon', {
  name: 'Shadow Archon',
  element: 'hangin',
  lore: 'He put out the lamps of the shining city, one decree at a time.',
  pattern: [move('Curfew', summon(SHADE)), move('Edict', strike(1, { pierces: true })), move('Verdict', strike(2))],
  secondPattern: [
    move('Knives', strike(0.25, { hits: 4, pierces: true })),
    windUp('Eclipse', guard(1.5)),
    move('Sentence', strike(2)),
  ],
  signature: {
    name: 'Lights Out',
    rules: [
      { on: 'combatStart', effect: veilDraws(2) },
      { on: 'afterHand', effect: veilDraws(1) },
    ],
  },
  traits: tyranny(summon(SHADE)),
});

export const VOID_TITAN = boss('void_titan', {
  name: 'Void Titan',
  lore: 'Where he wades, the sea forgets to close.',
  pattern: [
    move('Undertow', strike(0.6, { rider: inflict('frail', 2) })),
    windUp('Silence', guard(2.5)),
    move('Collapse', strike(2.4)),
  ],
  secondPattern: [
    move('Erase', strike(1, { pierces: true })),
    windUp('Hollow', cleanse(), guard(2)),
    move('Singularity', strike(2)),
  ],
  signature: { name: 'Hush', rules: [{ on: 'afterHand', effect: silenceElement() }] },
  traits: tyranny(summon(VOIDLING), ...armour(1.5)),
});

export const REALITY_EATER = boss('reality_eater', {
  name: 'Reality Eater',
  lore: 'It began with the stars that nobody had named.',
  pattern: [
    move('Nibble', strike(0.3, { hits: 3, pierces: true })),
    windUp('Unhinge', summon(VOIDLING)),
    move('Devour', strike(2.1, { rider: mend(1.5) })),
  ],
  secondPattern: [
    move('Unmake', strike(0.8, { pierces: true, rider: inflict('vulnerable', 1) })),
    move('Maw', strike(1.1, { hits: 2 })),
    move('Digest', mend(1), gain('fury', 1)),
  ],
  signature: {
    name: 'Appetite',
    rules: [
      { on: 'combatStart', effect: swallowRelic() },
      { on: 'transform', effect: swallowRelic() },
    ],
  },
  traits: tyranny(inflict('weak', 2), ...armour(2.5)),
});

export const THE_UNDYING = boss('the_undying', {
  name: 'The Undying',
  lore: 'He took the last throne so that nothing would ever end, and nothing has begun since.',
  pattern: [
    move('Reap', strike(0.8, { pierces: true, rider: inflict('poison', 3) })),
    windUp('Endure', gain('undying', 1), summon(BONE_SERVANT)),
    move('Judgement', strike(2.2)),
  ],
  secondPattern: [
    move('Unending', strike(0.35, { hits: 2, pierces: true })),
    windUp('Refuse', cleanse(), mend(0.5)),
    move('Last word', strike(2.3)),
  ],
  signature: { name: 'The Return', rules: [{ on: 'transform', effect: gain('undying', 1) }] },
  traits: [{ on: 'combatStart', effect: inflict('weak', 2) }, ...tyranny(cleanse())],
});
