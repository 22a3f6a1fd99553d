import { HAND_SIZE, NO_ELEMENT } from '../rules/cards.ts';
import { bitsOf } from '../rules/catalog.ts';
import type { Command } from '../rules/commands.ts';
import type { FightMetrics } from '../rules/difficulty.ts';
import type { ChangeKind, Effect } from '../rules/effects.ts';
import type { Action, Reading } from '../rules/poker.ts';
import { FIGHTER_CELLS, NOBODY } from './entities.ts';

/** Work that one system leaves for another, one bit each, in the order of the schedule. A command is done when none is set. */
export const Step = bitsOf([
  'command',
  'advance',
  'edit',
  'choose',
  'enemiesAct',
  'telegraph',
  'relics',
  'traits',
  'commit',
  'score',
  'outcome',
  'rally',
  'spoils',
  'leave',
  'arrive',
  'enter',
]);

/** Changes that the round or the run itself asks for, and content cannot. */
export type ChoreKind = 'announce' | 'upkeep' | 'fade' | 'spendStun' | 'rage' | 'calm' | 'rescale' | 'revive' | 'slay';

export interface Change {
  kind: ChangeKind | ChoreKind;
  source: number;
  target: number;
  amount: number;
  effect: Effect | null;
}

/** What one relic or card did to the hand, for the breakdown and the notices. */
export interface Credit {
  readonly source: number;
  readonly effect: Effect;
  readonly amount: number;
}

/** A hand on its way through scoring. */
export interface Play extends Reading {
  action: Action;
  target: number;
  /** The hero's cards when she played, and one bit for each that she chose. */
  cards: Uint16Array;
  selection: number;
  /** Those of the chosen cards that score: not the frozen or the silenced. */
  scoring: number;
  /** The face-up cards that she did not choose. */
  held: number;
  wilds: number;
  bends: number;
  /** One bit for each card that scores again, and by position how many more times. */
  repeated: number;
  readonly repeats: Uint8Array;
  allowsFiveOfAKind: boolean;
  rowsRaised: number;
  natural: number;
  hand: number;
  flatBonus: number;
  multiplier: number;
  credits: Credit[] | null;
}

export function createPlay(): Play {
  return {
    size: 0,
    points: 0,
    shape: 0,
    ranks: 0,
    matchingPairs: 0,
    suitCounts: 0,
    largestSuit: 0,
    element: NO_ELEMENT,
    action: 'attack',
    target: NOBODY,
    cards: new Uint16Array(HAND_SIZE),
    selection: 0,
    scoring: 0,
    held: 0,
    wilds: 0,
    bends: 0,
    repeated: 0,
    repeats: new Uint8Array(HAND_SIZE),
    allowsFiveOfAKind: false,
    rowsRaised: 0,
    natural: 0,
    hand: 0,
    flatBonus: 0,
    multiplier: 1,
    credits: null,
  };
}

/** Triggers in the order raised. A subject narrows one to a single relic or enemy. */
export interface TriggerQueue {
  count: number;
  readonly triggers: number[];
  readonly subjects: number[];
}

/** Everything in flight during one command. It is empty whenever the game awaits input, so it is never copied. */
export interface Pending {
  steps: number;
  command: Command | null;
  readonly play: Play;
  handIsPending: boolean;
  /** By enemy: what the pending hand deals to it. */
  readonly handDamage: Float64Array;
  readonly forRelics: TriggerQueue;
  readonly forTraits: TriggerQueue;
  /** Reused, so only the first `changeCount` mean anything. */
  readonly changes: Change[];
  changeCount: number;
  dodgePercent: number;
  dodgeSource: number;
  simulatedFight: FightMetrics | null;
}

export function createPending(): Pending {
  return {
    steps: 0,
    command: null,
    play: createPlay(),
    handIsPending: false,
    handDamage: new Float64Array(FIGHTER_CELLS),
    forRelics: { count: 0, triggers: [], subjects: [] },
    forTraits: { count: 0, triggers: [], subjects: [] },
    changes: [],
    changeCount: 0,
    dodgePercent: 0,
    dodgeSource: NOBODY,
    simulatedFight: null,
  };
}

export function clearPending(pending: Pending): void {
  pending.steps = 0;
  pending.handIsPending = false;
  pending.forRelics.count = 0;
  pending.forTraits.count = 0;
  pending.changeCount = 0;
  pending.dodgePercent = 0;
  pending.simulatedFight = null;
}
