import type { Icon } from '../rules/catalog.ts';
import type { Effect } from '../rules/effects.ts';
import {
  discards,
  gain,
  ginto,
  heal,
  inflict,
  loseHp,
  markCards,
  masterFavourite,
  maxHp,
  train,
  veilDraws,
} from '../rules/effects.ts';
import type { Rule } from '../rules/triggers.ts';
import type { Aura } from './aura.ts';
import { aura } from './aura.ts';
import type { Choice } from './events.ts';

/** The rest area's permanent upgrades. She may take one. */
export const UPGRADES: readonly Choice[] = [
  { id: 'vitality', label: 'Vitality', icon: 'gi:heart-beats', effects: [maxHp(6)] },
  { id: 'strength', label: 'Strength', icon: 'gi:muscle-up', effects: [train('strength', 1)] },
  { id: 'dexterity', label: 'Dexterity', icon: 'gi:acrobatic', effects: [train('dexterity', 4)] },
];

/** A reward now, for a price that is paid in the next boss fight. */
export interface Pact {
  readonly reward: readonly Effect[];
  readonly price: Aura;
}

function pact(id: string, name: string, icon: Icon, lore: string, reward: Effect, ...rules: Rule[]): Pact {
  return { reward: [reward], price: aura(id, name, icon, lore, rules) };
}

/** A price is paid ten levels after it is agreed, so it must not be in amounts that grow with the level. */
export const PACTS: readonly Pact[] = [
  pact('pact_of_gold', 'Pact of Gold', 'gi:gold-stack', "It was the tyrant's, and he has noticed.", ginto(40), {
    on: 'combatStart',
    effect: inflict('fury', 3),
  }),
  pact('pact_of_skill', 'Pact of Skill', 'gi:scroll-quill', 'A master needs no second try.', masterFavourite(2), {
    on: 'combatStart',
    effect: discards(-2),
  }),
  pact(
    'pact_of_blood',
    'Pact of Blood',
    'gi:chalice-drops',
    'A sandugo is sealed in a cup that both sides fill.',
    maxHp(14),
    { on: 'combatStart', effect: gain('poison', 8) },
  ),
  pact('pact_of_iron', 'Pact of Iron', 'gi:anvil', 'The edge is tempered in your own hand.', train('strength', 2), {
    on: 'turnStart',
    effect: markCards('hexed', 2),
  }),
  pact(
    'pact_of_night',
    'Pact of Night',
    'gi:sight-disabled',
    'Learn it so well that you could play it blind.',
    masterFavourite(2),
    { on: 'afterHand', effect: veilDraws(2) },
  ),
];

/** What the Demon Prince offers in the middle of a fight. */
export const BARGAINS: readonly Choice[] = [
  { id: 'blood', label: 'Blood for Steel', icon: 'gi:bloody-sword', effects: [loseHp(0.12), gain('strength', 4)] },
  {
    id: 'glory',
    label: 'One Great Blow',
    icon: 'gi:fulguro-punch',
    effects: [gain('focus', 1), gain('vulnerable', 2)],
  },
  { id: 'gold', label: 'Easy Money', icon: 'gi:cash', effects: [ginto(25), gain('weak', 2)] },
  { id: 'years', label: 'A Few of Your Years', icon: 'gi:sands-of-time', effects: [maxHp(-6), heal(0.3, 'health')] },
  { id: 'luck', label: 'Borrowed Luck', icon: 'gi:card-joker', effects: [discards(2), markCards('hexed', 3)] },
];
