import { NO_ELEMENT, Suit, type SuitId } from '../../rules/cards.ts';
import { block, type Effect, gain, heal, strike } from '../../rules/effects.ts';
import { type Rule, type Rulebook, rulebook } from '../../rules/triggers.ts';

export interface Move {
  readonly name: string;
  readonly effects: readonly Effect[];
  /** The same move with its tricks dropped, for the gentlest AI. */
  readonly plainEffects: readonly Effect[];
  /** A wind-up promises the next move in the pattern, whatever the AI would prefer. */
  readonly windsUp: boolean;
}

function withoutTricks(effect: Effect): Effect[] {
  if (effect.kind === 'strike') return [strike(effect.amount, { hits: effect.hits })];
  return effect.kind === 'block' ? [effect] : [];
}

export function move(name: string, ...effects: Effect[]): Move {
  return { name, effects, plainEffects: effects.flatMap(withoutTricks), windsUp: false };
}

export function windUp(name: string, ...effects: Effect[]): Move {
  return Object.assign(move(name, ...effects), { windsUp: true });
}

/** Block and healing, as multiples of the creature's damage stat. */
export const guard = (share: number): Effect => block(share, 'power');
export const mend = (share: number): Effect => heal(share, 'power');

/** A guard that lasts until it is broken. */
export const armour = (share: number): Effect[] => [gain('steadfast', 1), guard(share)];

export type Rank = 'dummy' | 'minion' | 'monster' | 'elite' | 'boss';

/** Rules that are announced by name. */
export interface NamedTrait {
  readonly name: string;
  readonly rules: readonly Rule[];
}

interface CreatureEntry {
  readonly name: string;
  readonly element?: SuitId;
  readonly lore: string;
  /** Over one pattern, its strikes average exactly its damage stat. */
  readonly pattern: readonly Move[];
  /** A boss's pattern from half HP on. */
  readonly secondPattern?: readonly Move[];
  /** The rule with which a boss attacks the hero's strategy. */
  readonly signature?: NamedTrait;
  readonly traits?: readonly Rule[];
}

export interface Creature {
  readonly id: string;
  readonly name: string;
  readonly rank: Rank;
  readonly element: number;
  readonly lore: string;
  /** Both patterns, end to end. */
  readonly moves: readonly Move[];
  /** By phase: one bit for each of its moves. */
  readonly patterns: readonly [number, number];
  readonly signature: NamedTrait | null;
  /** Its other rules. */
  readonly habits: readonly Rule[];
  /** The signature and the habits together. */
  readonly traits: Rulebook;
}

/** The same creature with more rules. Every creature is made here, so that all share one shape. */
export function withHabits(creature: Omit<Creature, 'traits'>, more: readonly Rule[]): Creature {
  const { id, name, rank, element, lore, moves, patterns, signature } = creature;
  const habits = [...creature.habits, ...more];
  const traits = rulebook([...(signature?.rules ?? []), ...habits]);
  return { id, name, rank, element, lore, moves, patterns, signature, habits, traits };
}

function creatureOfRank(rank: Rank): (id: string, entry: CreatureEntry) => Creature {
  return (id, { name, element, lore, pattern, secondPattern = [], signature = null, traits = [] }) => {
    const first = (1 << pattern.length) - 1;
    const second = ((1 << secondPattern.length) - 1) << pattern.length;
    const moves = [...pattern, ...secondPattern];
    const suit = element ? Suit[element] : NO_ELEMENT;
    return withHabits(
      { id, name, rank, element: suit, lore, moves, patterns: [first, second || first], signature, habits: [] },
      traits,
    );
  };
}

export const minion = creatureOfRank('minion');
export const monster = creatureOfRank('monster');
export const elite = creatureOfRank('elite');
export const boss = creatureOfRank('boss');

/** What a scenario fights when it names no creature. */
export const DUMMY = creatureOfRank('dummy')('dummy', {
  name: 'Dummy',
  lore: 'Straw, twine and patience.',
  pattern: [move('Swing', strike(1))],
});
