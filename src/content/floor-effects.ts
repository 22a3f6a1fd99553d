import { Suit } from '../rules/cards.ts';
import { changedHand, everyNthTurn, fiveCards, ofElement, playedAs, repeatedHand } from '../rules/conditions.ts';
import { cardOfSuit } from '../rules/counters.ts';
import {
  damage,
  gain,
  heal,
  loseHp,
  markCards,
  multiplyBlock,
  multiplyDamage,
  per,
  to,
  veilDraws,
} from '../rules/effects.ts';
import { together } from '../rules/triggers.ts';
import { aura } from './aura.ts';

// Each floor changes which hand is the right one, and most give something for what they take.

export const SHELTERING_ROOTS = aura(
  'sheltering_roots',
  'Sheltering Roots',
  'gi:plant-roots',
  'The grove still knows its own.',
  [{ on: 'afterHand', when: playedAs('defend'), effect: per(cardOfSuit(Suit.lupa), heal(1)) }],
);

export const WATCHFUL_DEAD = aura(
  'watchful_dead',
  'The Watchful Dead',
  'gi:coffin',
  'They were hung high so that they could see. They cheer, and they mourn.',
  together({ on: 'death' }, gain('strength', 2), markCards('hexed', 1)),
);

export const RISING_HEAT = aura('rising_heat', 'Rising Heat', 'gi:volcano', 'Everything here wants to burn.', [
  { on: 'damageHand', when: ofElement(Suit.apoy), effect: multiplyDamage(1.25) },
  { on: 'turnStart', when: everyNthTurn(3), effect: markCards('burning', 1) },
]);

export const BLOOD_MOON = aura('blood_moon', 'Blood Moon', 'gi:evil-moon', 'Under this light, everybody is hungry.', [
  { on: 'combatStart', effect: to('foes', gain('fury', 1)) },
  { on: 'death', effect: heal(0.03, 'health') },
]);

export const THE_TOLL = aura(
  'the_toll',
  'The Toll',
  'gi:crossed-chains',
  'In Kasanaan, even second thoughts are paid for.',
  together({ on: 'discard' }, loseHp(0.02), gain('strength', 1)),
);

export const KILLING_FROST = aura(
  'killing_frost',
  'Killing Frost',
  'gi:snowflake-2',
  'Fingers go numb, and walls build themselves.',
  [
    { on: 'turnStart', when: everyNthTurn(2), effect: markCards('frozen', 1) },
    { on: 'defend', effect: multiplyBlock(1.25) },
  ],
);

export const GLAMOUR = aura(
  'glamour',
  'Glamour',
  'gi:domino-mask',
  'Half of the city is not there, and the rest is better than it looks.',
  [
    { on: 'afterHand', when: fiveCards, effect: veilDraws(1) },
    { on: 'turnStart', effect: markCards('blessed', 1) },
  ],
);

export const TURNING_TIDE = aura(
  'turning_tide',
  'Turning Tide',
  'gi:big-wave',
  'The sea carries whoever moves with it.',
  [
    { on: 'damageHand', when: changedHand, effect: multiplyDamage(1.25) },
    { on: 'afterHand', when: repeatedHand, effect: gain('frail', 1) },
  ],
);

export const FALLING_STARS = aura(
  'falling_stars',
  'Falling Stars',
  'gi:meteor-impact',
  'What is left of the sky comes down on everyone alike.',
  together({ on: 'turnEnd', when: everyNthTurn(3) }, to('foes', damage(0.04, 'bossHealth')), loseHp(0.05)),
);

export const NOTHING_ENDS = aura(
  'nothing_ends',
  'Nothing Ends',
  'gi:ouroboros',
  'No wound stays open here, and no wall comes down.',
  [
    { on: 'combatStart', effect: gain('steadfast', 1) },
    { on: 'combatStart', effect: to('foes', gain('regeneration', 8)) },
  ],
);
