import type { Named } from './catalog.ts';
import { Status, type StatusId } from './statuses.ts';

/** These shape the pending hand or hit, and change nothing by themselves. */
export type ModifierKind = 'addDamage' | 'addBlock' | 'multiply' | 'raiseHand' | 'allowFiveOfAKind' | 'dodge';

/** These are queued, and the Damage system commits them. */
export type ChangeKind =
  | 'strike'
  | 'damage'
  | 'loseHp'
  | 'heal'
  | 'block'
  | 'status'
  | 'cleanse'
  | 'maxHp'
  | 'ginto'
  | 'steal'
  | 'discards'
  | 'charges'
  | 'summon'
  | 'dismiss';

/**
 * What an amount is measured in. `grace`, `vigor` and `might` grow with the level; `power` is the owner's damage
 * stat; `health` is the recipient's max HP; `bossHealth` is a boss's HP at this level.
 */
export type Unit = 'flat' | 'grace' | 'vigor' | 'might' | 'power' | 'health' | 'bossHealth';

export type Recipient = 'self' | 'foe' | 'foes' | 'allies';

export type Counter =
  | { readonly of: 'cardsPlayed' | 'cardsHeld' | 'largestSuit'; readonly suit: null }
  | { readonly of: 'suitPlayed'; readonly suit: number };

/** Relics, potions, enchantments, events and enemy moves all speak in effects. One shape keeps the interpreter fast. */
export interface Effect {
  readonly kind: ModifierKind | ChangeKind;
  readonly amount: number;
  readonly unit: Unit;
  readonly to: Recipient;
  readonly per: Counter | null;
  readonly status: number;
  readonly hits: number;
  readonly pierces: boolean;
  /** What each hit of a strike also does, unless it is dodged. */
  readonly rider: Effect | null;
  readonly creature: Named | null;
}

function effect(kind: Effect['kind'], amount: number, details: Partial<Effect> = {}): Effect {
  return {
    kind,
    amount,
    unit: details.unit ?? 'flat',
    to: details.to ?? 'self',
    per: details.per ?? null,
    status: details.status ?? 0,
    hits: details.hits ?? 1,
    pierces: details.pierces ?? false,
    rider: details.rider ?? null,
    creature: details.creature ?? null,
  };
}

export const addDamage = (amount: number): Effect => effect('addDamage', amount);
export const addBlock = (amount: number): Effect => effect('addBlock', amount);
export const multiplyDamage = (factor: number): Effect => effect('multiply', factor);
export const raiseHandBy = (rows: number): Effect => effect('raiseHand', rows);
export const allowFiveOfAKind = (): Effect => effect('allowFiveOfAKind', 1);
export const dodgePercent = (percent: number): Effect => effect('dodge', percent);

/** An enemy's attack, as a multiple of its damage stat for each hit. */
export const strike = (share: number, details: Partial<Pick<Effect, 'hits' | 'pierces' | 'rider'>> = {}): Effect =>
  effect('strike', share, { ...details, unit: 'power', to: 'foe' });
export const damage = (amount: number, unit: Unit): Effect => effect('damage', amount, { unit, to: 'foe' });
/** A price paid in HP. It never kills. */
export const loseHp = (share: number): Effect => effect('loseHp', share, { unit: 'health' });
export const heal = (amount: number, unit: Unit = 'grace'): Effect => effect('heal', amount, { unit });
export const block = (amount: number, unit: Unit = 'grace'): Effect => effect('block', amount, { unit });
export const gain = (status: StatusId, stacks: number): Effect => effect('status', stacks, { status: Status[status] });
export const inflict = (status: StatusId, stacks: number): Effect => to('foe', gain(status, stacks));
export const cleanse = (): Effect => effect('cleanse', 1);
export const maxHp = (amount: number): Effect => effect('maxHp', amount, { unit: 'vigor' });
export const ginto = (amount: number): Effect => effect('ginto', amount);
export const steal = (amount: number): Effect => effect('steal', amount, { to: 'foe' });
export const discards = (amount: number): Effect => effect('discards', amount);
export const charges = (amount: number): Effect => effect('charges', amount);
export const summon = (creature: Named): Effect => effect('summon', 1, { creature });
export const dismissMinions = (): Effect => effect('dismiss', 1);

export const to = (recipient: Recipient, base: Effect): Effect =>
  effect(base.kind, base.amount, { ...base, to: recipient });
export const per = (counter: Counter, base: Effect): Effect =>
  effect(base.kind, base.amount, { ...base, per: counter });

export const cardPlayed: Counter = { of: 'cardsPlayed', suit: null };
export const cardHeld: Counter = { of: 'cardsHeld', suit: null };
export const cardOfElement: Counter = { of: 'largestSuit', suit: null };
export const cardOfSuit = (suit: number): Counter => ({ of: 'suitPlayed', suit });
