import { FACE_IDS, RANK_IDS, rankOf, Suit, suitOf } from '../rules/cards.ts';
import { playedAs } from '../rules/conditions.ts';
import { blockHeld, courtCard, discardLeft, gintoHeld, timePlayed } from '../rules/counters.ts';
import type { Effect } from '../rules/effects.ts';
import { addDamage, brewPotion, discards, gain, ginto, heal, maxHp, multiplyDamage, per } from '../rules/effects.ts';
import type { HeroId } from '../rules/run.ts';
import type { Aura } from './aura.ts';
import { aura } from './aura.ts';

export interface Hero {
  readonly deck: readonly number[];
  readonly gift: Aura;
  readonly startsWith: readonly Effect[];
}

const FULL_DECK = FACE_IDS.map((_, face) => face);

export const HEROES: Readonly<Record<HeroId, Hero>> = {
  babaylan: {
    deck: FULL_DECK,
    gift: aura(
      'spirit_voice',
      'Spirit Voice',
      'gi:psychic-waves',
      'When she calls, the elements answer, and wounds close.',
      [
        { on: 'special', effect: multiplyDamage(1.5) },
        { on: 'damageHand', effect: per(timePlayed, multiplyDamage(1.0035)) },
        { on: 'victory', effect: heal(0.05, 'health') },
      ],
    ),
    startsWith: [],
  },
  mandirigma: {
    deck: FULL_DECK.filter((face) => suitOf(face) !== Suit.tubig || rankOf(face) < RANK_IDS.indexOf('5')),
    gift: aura(
      'kalasag_and_kampilan',
      'Kalasag and Kampilan',
      'gi:swords-emblem',
      'The shield asks, and the sword answers.',
      [
        { on: 'combatStart', effect: discards(-1) },
        { on: 'afterHand', when: playedAs('defend'), effect: gain('strength', 1) },
        { on: 'attack', effect: per(blockHeld(9), addDamage(1)) },
        { on: 'special', effect: multiplyDamage(0.5) },
      ],
    ),
    startsWith: [],
  },
  manlalakbay: {
    deck: FULL_DECK.filter((face) => (courtCard.ranks & (1 << rankOf(face))) === 0),
    gift: aura('traders_luck', "Trader's Luck", 'gi:rolling-dices', 'Whatever is not thrown overboard can be sold.', [
      { on: 'combatStart', effect: discards(1) },
      { on: 'victory', effect: per(discardLeft, ginto(1)) },
      { on: 'damageHand', effect: multiplyDamage(0.94) },
      { on: 'damageHand', effect: per(gintoHeld(50), multiplyDamage(1.01)) },
    ]),
    startsWith: [maxHp(-10), ginto(20), brewPotion(), brewPotion()],
  },
};
