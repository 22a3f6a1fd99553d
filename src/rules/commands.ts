import type { FightMetrics } from './difficulty.ts';
import type { DifficultyRules } from './difficulty-rules.ts';
import type { Action } from './poker.ts';

export type Edit =
  | { readonly kind: 'grantRelic' | 'grantPotion'; readonly id: string }
  | { readonly kind: 'jump'; readonly level: number }
  | { readonly kind: 'setPps'; readonly pps: number }
  | { readonly kind: 'setDifficultyRules'; readonly rules: DifficultyRules }
  | { readonly kind: 'simulateFight'; readonly metrics: FightMetrics }
  | { readonly kind: 'addGinto'; readonly amount: number }
  | { readonly kind: 'heal' | 'winFight' };

/**
 * Everything that a player can do, as plain data. `cards` has one bit for each position in the hand. `target` is a
 * place in the enemy line, and defaults to the front.
 */
export type Command =
  | { readonly kind: 'play'; readonly cards: number; readonly action: Action; readonly target?: number }
  | { readonly kind: 'discard'; readonly cards: number }
  | { readonly kind: 'potion'; readonly slot: number; readonly target?: number }
  | { readonly kind: 'travel'; readonly lane: number }
  /** A deck change names a `card` of the deck. With full slots, a relic or potion names the slot to `replace`. */
  | { readonly kind: 'take'; readonly offer: number; readonly card?: number; readonly replace?: number }
  | { readonly kind: 'sell'; readonly item: 'relic' | 'potion'; readonly slot: number }
  | { readonly kind: 'reroll' }
  | { readonly kind: 'reward'; readonly potion: 'healing' | 'damage' }
  | { readonly kind: 'leave' }
  | { readonly kind: 'debug'; readonly edit: Edit };

export type CommandOf<Kind extends Command['kind']> = Extract<Command, { kind: Kind }>;
