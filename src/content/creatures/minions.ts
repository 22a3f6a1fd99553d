import { gain, inflict, steal, strike, to } from '../../rules/effects.ts';
import { guard, mend, minion, move, windUp } from './creature.ts';

// The tyrants brought these with them.

export const GOBLIN = minion('goblin', {
  name: 'Goblin',
  lore: 'It came for the crown jewels and will settle for yours.',
  pattern: [move('Stab', strike(1)), move('Cut purse', strike(1, { rider: steal(2) }))],
});

export const BONE_SERVANT = minion('bone_servant', {
  name: 'Bone Servant',
  element: 'lupa',
  lore: 'Taken from its coffin and put to work.',
  pattern: [move('Rattle', to('allies', guard(1.5))), move('Hack', strike(2))],
});

export const WHELP = minion('whelp', {
  name: 'Whelp',
  element: 'apoy',
  lore: 'Mostly smoke, so far.',
  pattern: [move('Nip', strike(1.4)), move('Cough', strike(0.6, { rider: inflict('burn', 1) }))],
});

export const BLOOD_BAT = minion('blood_bat', {
  name: 'Blood Bat',
  element: 'hangin',
  lore: 'It drinks for the whole household.',
  pattern: [move('Sip', strike(1, { rider: to('allies', mend(1)) })), move('Flurry', strike(0.5, { hits: 2 }))],
});

export const IMP = minion('imp', {
  name: 'Imp',
  element: 'apoy',
  lore: 'It holds the pen and points to where you sign.',
  pattern: [move('Goad', to('allies', gain('fury', 1))), move('Fork', strike(2))],
});

export const RIMELING = minion('rimeling', {
  name: 'Rimeling',
  element: 'tubig',
  lore: 'A splinter of a winter that never belonged here.',
  pattern: [move('Chill', strike(0.5, { rider: inflict('frail', 1) })), move('Icicle', strike(1.5))],
});

export const SHADE = minion('shade', {
  name: 'Shade',
  element: 'hangin',
  lore: 'Somebody is missing a shadow.',
  pattern: [move('Seep', strike(1, { pierces: true }))],
});

export const VOIDLING = minion('voidling', {
  name: 'Voidling',
  lore: 'A small hole in the world, with an appetite.',
  pattern: [windUp('Swell'), move('Gulp', strike(2, { pierces: true }))],
});
