import { isTarget } from '../../rules/conditions.ts';
import { damage, gain, inflict, markCards, swallowRelic } from '../../rules/effects.ts';
import { FLOOR_COUNT } from '../../rules/levels.ts';
import type { Rulebook } from '../../rules/triggers.ts';
import { rulebook } from '../../rules/triggers.ts';
import type { Creature, NamedTrait } from './creature.ts';
import { guard } from './creature.ts';

/** What bosses come back with, below the last floor. */
export const RETURNING_TRAITS: readonly NamedTrait[] = [
  { name: 'Armoured', rules: [{ on: 'turnStart', effect: guard(2) }] },
  { name: 'Spiteful', rules: [{ on: 'hit', when: isTarget, effect: damage(0.3, 'power') }] },
  { name: 'Wrathful', rules: [{ on: 'turnStart', effect: gain('fury', 1) }] },
  { name: 'Deathless', rules: [{ on: 'combatStart', effect: gain('undying', 1) }] },
  { name: 'Hexing', rules: [{ on: 'turnStart', effect: markCards('hexed', 2) }] },
  { name: 'Jealous', rules: [{ on: 'discard', effect: inflict('weak', 1) }] },
  { name: 'Ravenous', rules: [{ on: 'transform', effect: swallowRelic() }] },
];

/** Shares no factor with the number of traits, so that stepping by it never gives a boss one twice. */
const STRIDE = 3;

/** One more for each time that the ten floors have come round. */
export function returningTraits(floor: number): NamedTrait[] {
  const laps = Math.floor((floor - 1) / FLOOR_COUNT);
  return Array.from({ length: laps }, (_, lap) => RETURNING_TRAITS[(floor + STRIDE * lap) % RETURNING_TRAITS.length]);
}

const rulebooks = new Map<string, Rulebook>();

export function returnedRulebook({ id, traits }: Creature, floor: number): Rulebook {
  if (floor <= FLOOR_COUNT) return traits;
  const key = `${id} ${floor}`;
  const book =
    rulebooks.get(key) ?? rulebook([...traits.rules, ...returningTraits(floor).flatMap(({ rules }) => rules)]);
  rulebooks.set(key, book);
  return book;
}
