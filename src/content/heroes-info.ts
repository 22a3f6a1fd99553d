import type { HeroId } from '../rules/run.ts';

// The title screen reads this before the engine has loaded, so it imports only types.

export interface HeroInfo {
  /** Also the name of the puppet. */
  readonly id: HeroId;
  readonly name: string;
  readonly blurb: string;
  readonly style: string;
  /** The achievement that opens this hero, and how it is earned. */
  readonly unlock: { readonly achievement: string; readonly text: string } | null;
}

/** In the order of `HERO_IDS`. */
export const HEROES_INFO: readonly HeroInfo[] = [
  {
    id: 'babaylan',
    name: 'Babaylan',
    blurb: 'A healer who speaks for the spirits, come to ask for their home back.',
    style: 'The full deck, stronger Specials, and hands that grow with use.',
    unlock: null,
  },
  {
    id: 'mandirigma',
    name: 'Mandirigma',
    blurb: 'A warrior with kampilan and shield, who earned every line of his tattoos.',
    style:
      'No Tubig above a 4, one discard fewer and weak Specials. Defending builds Strength, and Block adds to his Attacks.',
    unlock: { achievement: 'defeat_dragon_lord', text: 'Defeat the Dragon Lord on floor 3.' },
  },
  {
    id: 'manlalakbay',
    name: 'Manlalakbay',
    blurb: 'A boat-trader with a paddle, a lantern and a wager in every port.',
    style:
      'No Jacks, Queens or Kings, less HP, lighter blows and one discard more. Two potions to start. Spare discards pay Ginto, and Ginto adds damage.',
    unlock: { achievement: 'full_purse', text: 'Hold 100 Ginto at once.' },
  },
];
