import type { BendId } from './bent-hands.ts';
import { Bend } from './bent-hands.ts';
import type { Named } from './catalog.ts';
import type { CardGroup, Counter } from './counters.ts';
import type { MarkId } from './marks.ts';
import { Mark } from './marks.ts';
import { Status, type StatusId } from './statuses.ts';

/** These shape the pending hand or hit, and change nothing by themselves. */
export type ModifierKind =
  | 'addDamage'
  | 'addBlock'
  | 'multiply'
  | 'compound'
  | 'multiplyBlock'
  | 'raiseHand'
  | 'allowFiveOfAKind'
  | 'bend'
  | 'wild'
  | 'retrigger'
  | 'mirror'
  | 'dodge';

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
  | 'dismiss'
  | 'purge'
  | 'raiseFallen'
  | 'mark'
  | 'veil'
  | 'silence'
  | 'swallow'
  | 'bargain'
  | 'grow'
  | 'wither'
  | 'train'
  | 'master'
  | 'brew';

/**
 * What an amount is measured in. `grace` and `vigor` grow with the level; `power` is the owner's damage
 * stat; `health` is the recipient's max HP; `bossHealth` is a boss's HP at this level.
 */
export type Unit = 'flat' | 'grace' | 'vigor' | 'power' | 'health' | 'bossHealth';

export type Recipient = 'self' | 'foe' | 'foes' | 'allies';

/** How the interpreter treats an effect: queued, or applied to the flat bonus, the multiplier, the reading or the dodge. */
export const Role = { change: 0, bonus: 1, factor: 2, reading: 3, dodge: 4 } as const;

const ROLES: Partial<Record<Effect['kind'], number>> = {
  addDamage: Role.bonus,
  addBlock: Role.bonus,
  multiply: Role.factor,
  compound: Role.factor,
  multiplyBlock: Role.factor,
  raiseHand: Role.reading,
  allowFiveOfAKind: Role.reading,
  bend: Role.reading,
  wild: Role.reading,
  retrigger: Role.reading,
  dodge: Role.dodge,
};

/** Relics, potions, enchantments, events and enemy moves all speak in effects. One shape keeps the interpreter fast. */
export interface Effect {
  readonly kind: ModifierKind | ChangeKind;
  readonly role: number;
  readonly amount: number;
  readonly unit: Unit;
  readonly to: Recipient;
  readonly per: Counter | null;
  readonly status: number;
  /** The code of a mark, or the bit of a bend. */
  readonly variant: number;
  /** The cards that turn wild or score again. Null means the enchanted card that holds the rule. */
  readonly cards: CardGroup | null;
  readonly hits: number;
  readonly pierces: boolean;
  /** What each hit of a strike also does, unless it is dodged. */
  readonly rider: Effect | null;
  readonly creature: Named | null;
}

function effect(kind: Effect['kind'], amount: number, details: Partial<Effect> = {}): Effect {
  return {
    kind,
    role: ROLES[kind] ?? Role.change,
    amount,
    unit: details.unit ?? 'flat',
    to: details.to ?? 'self',
    per: details.per ?? null,
    status: details.status ?? 0,
    variant: details.variant ?? 0,
    cards: details.cards ?? null,
    hits: details.hits ?? 1,
    pierces: details.pierces ?? false,
    rider: details.rider ?? null,
    creature: details.creature ?? null,
  };
}

export const addDamage = (amount: number): Effect => effect('addDamage', amount);
export const addBlock = (amount: number): Effect => effect('addBlock', amount);
export const multiplyDamage = (factor: number): Effect => effect('multiply', factor);
/** With a counter, `multiplyDamage` adds its bonus once for each count, and this multiplies once for each. */
export const compoundDamage = (factor: number): Effect => effect('compound', factor);
export const multiplyBlock = (factor: number): Effect => effect('multiplyBlock', factor);
export const bend = (way: BendId): Effect => effect('bend', 1, { variant: Bend[way] });
export const makeWild = (cards: CardGroup | null = null): Effect => effect('wild', 1, { cards });
export const retrigger = (times: number, cards: CardGroup | null = null): Effect =>
  effect('retrigger', times, { cards });
export const mirrorFirstRelic = (): Effect => effect('mirror', 1);
export const raiseHandBy = (rows: number): Effect => effect('raiseHand', rows);
export const allowFiveOfAKind = (): Effect => effect('allowFiveOfAKind', 1);
export const dodgePercent = (percent: number): Effect => effect('dodge', percent);

/** An enemy's attack, as a multiple of its damage stat for each hit. */
export const strike = (share: number, details: Partial<Pick<Effect, 'hits' | 'pierces' | 'rider'>> = {}): Effect =>
  effect('strike', share, { ...details, unit: 'power', to: 'foe' });
export const damage = (amount: number, unit: Unit): Effect => effect('damage', amount, { unit, to: 'foe' });
/** A price paid as a share of max HP. It never kills. */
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
export const raiseFallen = (): Effect => effect('raiseFallen', 1);
/** Takes away the foe's Strength and Dexterity. */
export const purge = (): Effect => effect('purge', 1, { to: 'foe' });

// Whoever holds one of these, it is the hero's cards and relics that it touches.
export const markCards = (mark: MarkId, cards: number): Effect => effect('mark', cards, { variant: Mark[mark] });
export const veilDraws = (cards: number): Effect => effect('veil', cards);
export const silenceElement = (): Effect => effect('silence', 1);
export const swallowRelic = (): Effect => effect('swallow', 1);
export const offerBargains = (count: number): Effect => effect('bargain', count);

// These last beyond the fight.
export const grow = (notches: number): Effect => effect('grow', notches);
export const wither = (): Effect => effect('wither', 1);
export const train = (status: StatusId, stacks: number): Effect => effect('train', stacks, { status: Status[status] });
export const masterFavourite = (levels: number): Effect => effect('master', levels);
export const brewPotion = (): Effect => effect('brew', 1);

export const to = (recipient: Recipient, base: Effect): Effect =>
  effect(base.kind, base.amount, { ...base, to: recipient });
export const per = (counter: Counter, base: Effect): Effect =>
  effect(base.kind, base.amount, { ...base, per: counter });
