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

/** For a field that will hold fractions. One that started as a whole number would change its object's shape later. */
const NOUGHT = -0;

/** A hand on its way through scoring. */
export class Play implements Reading {
  size = 0;
  points = 0;
  shape = 0;
  ranks = 0;
  matchingPairs = 0;
  suitCounts = 0;
  largestSuit = 0;
  element: number = NO_ELEMENT;
  action: Action = 'attack';
  target = NOBODY;
  /** The hero's cards when she played, and one bit for each that she chose. */
  cards: Uint16Array = new Uint16Array(HAND_SIZE);
  selection = 0;
  /** Those of the chosen cards that score: not the frozen or the silenced. */
  scoring = 0;
  /** The face-up cards that she did not choose. */
  held = 0;
  wilds = 0;
  bends = 0;
  /** One bit for each card that scores again, and by position how many more times. */
  repeated = 0;
  readonly repeats = new Uint8Array(HAND_SIZE);
  allowsFiveOfAKind = false;
  rowsRaised = 0;
  natural = 0;
  hand = 0;
  flatBonus = NOUGHT;
  multiplier = NOUGHT;
  credits: Credit[] | null = null;
}

/** Triggers in the order raised. A subject narrows one to a single relic or enemy. */
export class TriggerQueue {
  count = 0;
  readonly triggers: number[] = [];
  readonly subjects: number[] = [];
}

/** Everything in flight during one command. It is empty whenever the game awaits input, so it is never copied. */
export class Pending {
  steps = 0;
  command: Command | null = null;
  readonly play = new Play();
  handIsPending = false;
  /** By enemy: what the pending hand deals to it. */
  readonly handDamage = new Float64Array(FIGHTER_CELLS);
  readonly forRelics = new TriggerQueue();
  readonly forTraits = new TriggerQueue();
  /** Reused, so only the first `changeCount` mean anything. */
  readonly changes: Change[] = [];
  changeCount = 0;
  dodgePercent = NOUGHT;
  dodgeSource = NOBODY;
  simulatedFight: FightMetrics | null = null;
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
